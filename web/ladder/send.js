// Hands a message to the phone's own list of chat programs.

import { byId, on } from "../layout/dom.js";

/**
 * Makes each button with data-send share the field that it names. They stay hidden where the browser cannot share,
 * which includes every page on plain HTTP.
 * @param {HTMLElement} root
 */
export function mountSending(root) {
  root.classList.toggle("can-send", "share" in navigator);
  on(root, "click", "[data-send]", (button) => {
    const { value } = /** @type {HTMLTextAreaElement} */ (byId(button.dataset.send ?? ""));
    navigator.share({ text: value }).catch(() => {}); // it also fails when the visitor closes the list
  });
}
