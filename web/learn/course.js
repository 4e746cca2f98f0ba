// The pages that list lessons and steps.

import { byId, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { forgetProgress } from "./progress.js";

on(document.body, "click", "#learn-forget", () => {
  if (!confirm(say("learn.forget.confirm"))) return;
  forgetProgress();
  byId("learn-kept").textContent = say("learn.forget.done");
});
