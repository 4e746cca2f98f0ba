// The pages that list lessons and steps.

import { byId, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { forgetLessons } from "../me/saved.js";
import "./progress.js";

on(document.body, "click", "#learn-forget", async () => {
  if (!confirm(say("learn.forget.confirm"))) return;
  byId("learn-kept").textContent = await forgetLessons().then(
    () => say("learn.forget.done"),
    (error) => error.message,
  );
});
