// The projector's page, which only looks.

import { byId } from "../layout/dom.js";
import { fit } from "../table/fit.js";
import { goLive, timer } from "./live.js";
import { Tables } from "./tables.js";

/** The pixels above a featured game's chart. */
const CHART_GAP = 16;
/** How far a board may shrink for it. A browser without :has() gives the board less width, so it is taller. */
const SMALLEST_ABOVE_CHART = 0.35;

const tables = new Tables();

let frame = 0;

/** Nobody can scroll a wall. It is fitted once a frame at most, so that a slow computer does not fall behind. */
function fitScreen() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    const { offsetHeight } = byId("chart");
    const reserved = offsetHeight && offsetHeight + CHART_GAP;
    const smallest = reserved ? SMALLEST_ABOVE_CHART : undefined;
    for (const column of [byId("stage"), byId("side")]) fit(column, column, { reserved, smallest });
  });
}

goLive("projector", { timer, table: (part) => tables.show(part).then(fitScreen) }, fitScreen);
addEventListener("resize", fitScreen);
document.fonts.addEventListener("loadingdone", fitScreen);
