// Applies the visitor's choice of light or dark. It is a classic script, so that it runs before the first paint.
{
  const root = document.documentElement;
  try {
    const chosen = localStorage.getItem("theme");
    if (chosen) root.dataset.theme = chosen;
  } catch {
    // A frame on another site may have no storage, and then follows the system.
  }

  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#theme"))) return;
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    const next = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    root.dataset.theme = next;
    // Going back to the system's theme also goes back to following it.
    if (next === system) localStorage.removeItem("theme");
    else localStorage.setItem("theme", next);
  });
}
