// What the browser's code says, in the page's language. The page loads MESSAGES, which the server makes of the files
// in each folder's messages/.

const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
const numbers = new Intl.NumberFormat(language);

/**
 * Writes a message. The argument called count chooses among its plural forms. A number has its thousands set apart, so
 * pass a string for one that must not.
 * @param {string} id the name of the folder that has the message, a dot, and its id there
 * @param {Record<string, string | number>} [args]
 */
export function say(id, args = {}) {
  const forms = MESSAGES[id] ?? { other: `[${id}]` };
  const form = (typeof args.count === "number" && forms[plurals.select(args.count)]) || forms.other;
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    const value = args[name] ?? "";
    return typeof value === "number" ? numbers.format(value) : value;
  });
}
