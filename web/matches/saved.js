// A replay that was saved as one page. It is bundled into that page, which also holds every frame.

import "../layout/checked.js";
import "../layout/theme.js";
import { unzlibSync } from "../../static/vendor/fflate/fflate.min.js";
import { byId } from "../layout/dom.js";
import { Frames } from "../table/frames.js";
import { startFitted } from "./fitted.js";
import { mountTable } from "./table.js";

/** @import { Frame } from "../table/frames.js" */

/** @param {string} base64 */
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/** A short address for the picture, if the game has one. The first frame holds its only copy. */
function pictureAddress() {
  const png = document.querySelector("#stage image")?.getAttribute("href")?.split(",")[1];
  return png ? URL.createObjectURL(new Blob([bytesOf(png)], { type: "image/png" })) : "";
}

const picture = pictureAddress();
const lines = new TextDecoder().decode(unzlibSync(bytesOf(byId("frames").dataset.frames ?? "")));
const known = new Frames("");
const truth = new Frames("");
for (const line of lines.trim().split("\n")) {
  /** @type {Frame} */
  const frame = JSON.parse(line);
  frame.html = frame.html.replaceAll('href="data:,"', `href="${picture}"`);
  (known.known.has(frame.ply) ? truth : known).known.set(frame.ply, frame);
}

const table = await mountTable({ frames: (perspective) => (perspective.includes("truth") ? truth : known) });
await startFitted(table, byId("player"));
