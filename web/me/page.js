// The pages on what the server keeps of a visitor.

import { mountCopying, on } from "../layout/dom.js";
import { say } from "../layout/messages.js";
import { progressOf, watch } from "./saved.js";
import { dropUnsent, stored, unsentNames } from "./unsent.js";

mountCopying(document.body);

on(document.body, "submit", "[data-confirm]", (form, event) => {
  if (!confirm(form.dataset.confirm)) return event.preventDefault();
  if (form.dataset.clears === undefined) return;
  for (const name of unsentNames()) dropUnsent(name);
  stored(() => sessionStorage.clear()); // it has the moves of lessons that are under way
});

const sign = document.getElementById("unsent");
let behind = progressOf("").waiting;
watch(() => {
  const { waiting, problem } = progressOf("");
  // The page's counts were made before the server had everything.
  if (sign && behind && !waiting) location.reload();
  behind = waiting;
  sign?.toggleAttribute("hidden", !problem);
  sign?.replaceChildren(say("me.unsent", { reason: problem }));
});
