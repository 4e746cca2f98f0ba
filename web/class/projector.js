// The projector's page, which only looks.

import { goLive, timer } from "./live.js";
import { Tables } from "./tables.js";

const tables = new Tables();
goLive("projector", { timer, table: (part) => tables.show(part) });
