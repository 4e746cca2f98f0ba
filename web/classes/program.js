// The page that shows a student the command for their own program.

import { byId, mountCopying } from "../layout/dom.js";

mountCopying(byId("program"));
