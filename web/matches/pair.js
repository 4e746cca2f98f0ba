// The page of two matches side by side.

import { byId } from "../layout/dom.js";
import { startFitted } from "./fitted.js";
import { mountTable } from "./table.js";

const { parting } = byId("match").dataset;
const table = await mountTable({});

if (parting) table.chart.mark([{ ply: Number(parting), kind: "parting" }]);
await startFitted(table, byId("player"));
