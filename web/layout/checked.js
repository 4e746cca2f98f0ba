// Stands in for :has(:checked) in a browser without :has(). Whatever holds a chosen input or option lists it in
// data-checked, as "=value" and as "name=value". static/lower.go makes the style sheets look there too.
if (!CSS.supports("selector(:has(*))")) {
  const mark = () => {
    /** @type {Map<Element, string>} */
    const marks = new Map();
    for (const chosen of document.querySelectorAll(":checked")) {
      const name = chosen.closest("input, select")?.getAttribute("name") ?? "";
      const value = chosen.getAttribute("value") ?? "";
      for (let holder = chosen.parentElement; holder; holder = holder.parentElement)
        marks.set(holder, `${marks.get(holder) ?? ""} =${value} ${name}=${value}`);
    }
    for (const holder of document.querySelectorAll("[data-checked]"))
      if (!marks.has(holder)) holder.removeAttribute("data-checked");
    for (const [holder, list] of marks)
      if (holder.getAttribute("data-checked") !== list) holder.setAttribute("data-checked", list);
  };
  mark();
  addEventListener("change", mark);
  addEventListener("pageshow", mark);
  // A redraw takes the marks away.
  new MutationObserver(mark).observe(document, {
    subtree: true,
    childList: true,
    attributeFilter: ["checked", "selected", "data-checked"],
  });
}
