// A page on which a match is only looked at: the embedded one, and two matches side by side.

import { Connection } from "../layout/connection.js";
import { byId } from "../layout/dom.js";
import { mountTable } from "./table.js";

const page = byId("match");
const table = await mountTable({});

if (page.dataset.parting) table.chart.mark([{ ply: Number(page.dataset.parting), kind: "parting" }]);
if (!("over" in page.dataset)) {
  /** @type {import("../layout/connection.js").Listener<import("./table.js").Push>} */
  const listener = { push: table.receive, answer() {}, state() {} };
  new Connection(table.url, listener, "spectator");
}
await table.start();
