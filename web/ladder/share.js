// The pages that have a message to send to friends.

import { mountCopying } from "../layout/dom.js";
import { mountSending } from "./send.js";

mountCopying(document.body);
mountSending(document.body);
