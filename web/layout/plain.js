// Reads typed text as games/plain does, for what a board shows before a move is sent.

/**
 * Turns an input method's full-width signs and other spaces into plain ones. Normalizing the whole text would read 10² as 102.
 * @param {string} text
 */
export function plainText(text) {
  return text
    .replace(/[！-～]/g, (sign) => sign.normalize("NFKC"))
    .replace(/[、､]/g, ",")
    .replace(/[ー−–]/g, "-")
    .replace(/\s/g, " ")
    .trim();
}

/**
 * The whole number that a text holds, which may have commas or spaces between its thousands.
 * @param {string} text
 */
export function wholeNumber(text) {
  const plain = plainText(text);
  return /^\+?(\d+|[1-9]\d{0,2}((,\d{3})+|( \d{3})+))$/.test(plain) ? BigInt(plain.replace(/[, ]/g, "")) : undefined;
}
