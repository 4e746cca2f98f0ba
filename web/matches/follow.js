// On the page of a class's match: takes the student back to the class as soon as the teacher moves on or pauses it.

import { Connection } from "../layout/connection.js";

/** @param {string} page the path of the class's own page */
export function followClass(page) {
  /** @type {string | undefined} */
  let heading;
  /** @type {import("../layout/connection.js").Listener<{parts: import("../classes/live.js").Part[]}>} */
  const listener = {
    push({ parts }) {
      const now = parts.find(({ id }) => id === "heading")?.html ?? heading;
      if (now !== (heading ?? now)) location.assign(page);
      heading = now;
      document.getElementById("to-class")?.setAttribute("data-following", "");
    },
    answer() {},
    state() {},
    // The match is closed to them too, and only the class's page can say why.
    gone: (code) => location.replace(code === "not-found" ? page.replace(/\/\w+$/, "?deleted") : page),
  };
  new Connection(`${page.replace(/\/join\/(\w+)$/, "/class/$1")}/student`, listener);
}
