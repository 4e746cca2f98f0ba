// The pages that list lessons and steps.

import { byId, on } from "../layout/dom.js";
import { forgetProgress } from "./progress.js";

on(document.body, "click", "#learn-forget", () => {
  if (!confirm("Forget which steps and puzzles were done in this browser?")) return;
  forgetProgress();
  byId("learn-kept").textContent = "Your progress is forgotten.";
});
