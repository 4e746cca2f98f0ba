// A position in a frame on somebody else's page, where each reader plays a game of their own.

import { byId } from "../layout/dom.js";
import { mountGuide } from "../table/guide.js";
import { startFitted } from "./fitted.js";
import { mountTurns } from "./turns.js";

const page = byId("match");
const restart = byId("restart");

const { player, start } = await mountTurns({
  keys: null,
  shown() {
    restart.hidden = player.shown === Number(page.dataset.ply);
    restart.classList.toggle("primary", player.atEnd);
  },
});
mountGuide(page, byId("stage"), () => true);
restart.addEventListener("click", () => location.reload());
await startFitted({ start }, byId("foot"));
