// Keeps a part of a page on the screen, whatever game and text it holds.

const HALVINGS = 6;
/** The pixels that are left free at the foot of the screen. */
const MARGIN = 8;

/**
 * Sets an element's --fit to the largest value up to 1 at which it ends on the first screen. The style sheets say what
 * shrinks with it. If no size will do, the element keeps its full size and the page scrolls.
 * @param {HTMLElement} element
 * @param {Element} [last] the part of it that must be in sight, if not all
 * @param {{reserved?: number, smallest?: number}} [limits] the pixels below it that something else needs, and the least --fit
 * @returns {boolean} whether it fits
 */
export function fit(element, last = element, { reserved = 0, smallest = 0.5 } = {}) {
  const scrolled = scrollY;
  /** @param {number} size */
  const fitsAt = (size) => {
    element.style.setProperty("--fit", String(size));
    const bottom = scrollY + last.getBoundingClientRect().top + last.scrollHeight;
    return bottom + reserved <= document.documentElement.clientHeight - MARGIN;
  };
  let size = 1;
  if (!fitsAt(size) && fitsAt(smallest)) {
    size = smallest;
    for (let i = 1; i <= HALVINGS; i++) {
      const larger = size + (1 - smallest) / 2 ** i;
      if (fitsAt(larger)) size = larger;
    }
  }
  const fits = fitsAt(size);
  // The page was shorter for a moment, which may have scrolled it.
  if (scrollY !== scrolled) scrollTo(0, scrolled);
  return fits;
}
