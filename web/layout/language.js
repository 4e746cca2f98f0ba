// What every page does for its reader's language. It is a classic script, so that it runs before the page's modules.
{
  // The key that ends an input method's composition is not for the page. Safari sends it after the composition has
  // ended, with only its keyCode to tell. Android gives that code to most keys, but not to an Enter that submits.
  addEventListener(
    "keydown",
    (event) => {
      const inEditor = event.target instanceof HTMLElement && event.target.isContentEditable; // which sees to itself
      if (inEditor || !(event.isComposing || event.keyCode === 229)) return;
      event.stopImmediatePropagation();
      if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
    },
    { capture: true },
  );

  // The server has remembered the choice. An address that is passed on must not make it for somebody else.
  const address = new URL(location.href);
  if (address.searchParams.has("lang") && !("ownLanguage" in document.documentElement.dataset)) {
    address.search = address.search.replace(/[?&]lang=[^&]*/g, "").replace(/^&/, "");
    history.replaceState(null, "", address);
  }

  const carry = () => import("./carry.js");
  try {
    if (sessionStorage.getItem("carried")) carry().then(({ arrive }) => arrive());
  } catch {
    // A frame on another site may have no storage, and has no switch either.
  }

  const menu = document.getElementById("language");
  addEventListener("keydown", ({ key }) => key === "Escape" && menu?.removeAttribute("open"));
  addEventListener("click", (event) => {
    const pressed = event.target instanceof Element ? event.target : null;
    if (!menu?.contains(pressed)) return menu?.removeAttribute("open");
    const link = pressed?.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // Scripts may have changed the page's address since its links were written.
    const to = new URL(link.getAttribute("href")?.startsWith("?") ? location.href : link.href);
    const query = to.search.slice(1).split("&");
    to.search = [...query.filter((pair) => pair && !pair.startsWith("lang=")), `lang=${link.hreflang}`].join("&");
    carry().then(({ leave }) => leave(to.href));
  });
}
