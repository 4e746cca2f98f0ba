// Finds a syntax error and its place, which browsers do not tell about code that is given to eval.

/**
 * The first mistake in a bot's code, if it has one. The line counts from 1.
 * @param {string} code
 * @returns {{message: string, line: number} | undefined}
 */
export function syntaxError(code) {
  try {
    acorn.parse(code, { ecmaVersion: "latest", strict: true, allowHashBang: false });
  } catch (error) {
    const { message, pos, raisedAt, loc } = /** @type {AcornError} */ (error);
    return {
      line: loc.line,
      message: `SyntaxError: ${plainly(message.replace(/ \(\d+:\d+\)$/, ""), code.slice(pos, raisedAt))}`,
    };
  }
}

/**
 * @param {string} message the parser's
 * @param {string} token what it stopped at
 */
function plainly(message, token) {
  if (message.includes("sourceType")) return "A bot is one plain file, with no import or export.";
  if (message !== "Unexpected token") return `${message}.`;
  if (token === "") return "The code ends too soon. Is a closing bracket missing?";
  return `Unexpected ${token.slice(0, 40)} here. Is something missing before it?`;
}
