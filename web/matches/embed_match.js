// A match in a frame on somebody else's page, where it is only looked at.

import { Connection } from "../layout/connection.js";
import { byId } from "../layout/dom.js";
import { playWhileSeen } from "./autoplay.js";
import { startFitted } from "./fitted.js";
import { mountTable } from "./table.js";

const page = byId("match");
const table = await mountTable({});
await startFitted(table, byId("player"), byId("foot"));

if (!("over" in page.dataset))
  new Connection(table.url, { push: table.receive, answer() {}, state() {} }, table.viewer);

// The reader came for the article, and may have asked that nothing should move unbidden.
const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
playWhileSeen(table.player, { autoplay: "autoplay" in page.dataset && !calm, loop: "loop" in page.dataset });
