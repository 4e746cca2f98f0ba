// On the platter, a schnitzel stands for itself and all those before it. On the number line, a ruler gives a rough
// amount and a field the exact one. Amounts are BigInts, since they run past what a Number holds exactly.

import { on } from "../../layout/dom.js";
import { say } from "../../layout/messages.js";
import { wholeNumber } from "../../layout/plain.js";
import { pointThenPress } from "../../table/pointing.js";

/** @param {bigint} amount */
const written = (amount) => amount.toLocaleString(document.documentElement.lang);

/** @param {import("../../table/stage.js").Table} table */
export function mount({ stage }) {
  mountPlatter(stage);
  mountLine(stage);
}

/** @param {HTMLElement} stage */
function mountPlatter(stage) {
  const piece = ".schnitzel-piece[data-move]";
  pointThenPress(stage, {
    piece,
    area: ".schnitzel-platter",
    button: ".schnitzel-take",
    show(amount) {
      const chosen = stage.querySelector(`${piece}[role=button][data-move="${amount}"]`);
      stage.querySelectorAll(piece).forEach((each, i) => {
        each.classList.toggle("lifted", i < Number(amount));
        each.classList.toggle("chosen", each === chosen);
      });
      return chosen;
    },
  });
}

/** @param {HTMLElement} stage */
function mountLine(stage) {
  const line = ".schnitzel-line";

  /** The line as it is drawn now. */
  function read() {
    /** @param {string} name */
    const number = (name) => BigInt(stage.querySelector(line)?.getAttribute(`data-${name}`) ?? 0);
    /** @param {string} selector */
    const input = (selector) => /** @type {HTMLInputElement} */ (stage.querySelector(`${line} ${selector}`));
    const [ruler, field] = [input("[type=range]"), input("form input")];
    const typed = wholeNumber(field.value);
    return { left: number("left"), least: number("least"), most: number("most"), ruler, field, typed };
  }

  /**
   * Says what the typed amount leaves.
   * @param {boolean} slide whether the ruler should follow it
   */
  function reflect(slide) {
    const { left, least, most, ruler, typed } = read();
    const allowed = typed !== undefined && least <= typed && typed <= most;
    const leaves = allowed ? say("schnitzel.leaves", { amount: written(left - typed) }) : say("schnitzel.outside");
    stage.querySelector(`${line} output`)?.replaceChildren(leaves);
    if (!allowed) return;
    ruler.setAttribute("aria-valuetext", written(typed));
    if (slide && most > least) ruler.value = String(((typed - least) * BigInt(ruler.max)) / (most - least));
  }

  on(stage, "input", `${line} [type=range]`, () => {
    const { least, most, ruler, field } = read();
    if (most > least) field.value = String(least + ((most - least) * BigInt(ruler.value)) / BigInt(ruler.max));
    reflect(false);
  });
  on(stage, "input", `${line} form input`, () => reflect(true));
  on(stage, "click", `${line} [data-step]`, (button) => {
    const { least, most, field, typed } = read();
    const next = (typed ?? least) + BigInt(button.dataset.step ?? 0);
    field.value = String(next < least ? least : next > most ? most : next);
    reflect(true);
  });
  stage.addEventListener("frame", () => stage.querySelector(line) && reflect(true));
}
