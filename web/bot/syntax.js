// Finds a syntax error and its place, which browsers do not tell about code that is given to eval.

import { say } from "../layout/messages.js";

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
      message: plainly(message.replace(/ \(\d+:\d+\)$/, ""), code.slice(pos, raisedAt)),
    };
  }
}

/**
 * @param {string} message the parser's
 * @param {string} token what it stopped at
 */
function plainly(message, token) {
  if (message.includes("sourceType")) return say("bot.syntax.module");
  if (message !== "Unexpected token") return say("bot.syntax.other", { message });
  if (token === "") return say("bot.syntax.end");
  return say("bot.syntax.token", { token: token.slice(0, 40) });
}
