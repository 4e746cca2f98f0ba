// The changes that the server has not confirmed. They wait in local storage, and so outlive the page.

/** @typedef {{value: string, base: number}} Change a value as JSON, and the revision that it was made from */

const PREFIX = "unsent:";

/** An item's name. Earlier releases kept the item itself in local storage under that key. */
const NAME = /^(learn:\/learn\/|bot\.[\w-]+(\.earlier|\.language)?$)/;

/** The changes that local storage has refused. @type {Map<string, Change>} */
const inMemory = new Map();

/**
 * Runs something on a store. Where the browser refuses storage, it gives undefined.
 * @template T
 * @param {() => T} use
 */
export function stored(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** The names of the items that have a change. */
export function unsentNames() {
  const keys = stored(() => Object.keys(localStorage)) ?? [];
  const names = keys.map((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : key));
  return [...new Set([...inMemory.keys(), ...names.filter((name) => NAME.test(name))])];
}

/**
 * @param {string} name
 * @returns {Change | undefined}
 */
export function unsent(name) {
  return inMemory.get(name) ?? stored(() => JSON.parse(localStorage.getItem(PREFIX + name) ?? "")) ?? carriedOver(name);
}

/**
 * What an earlier release kept: a bot's code as it was typed, and everything else as JSON.
 * @param {string} name
 */
function carriedOver(name) {
  const old = stored(() => localStorage.getItem(name));
  if (typeof old !== "string") return undefined;
  const value = /^bot\.[^.]+$/.test(name) ? JSON.stringify(old) : stored(() => JSON.stringify(JSON.parse(old)));
  return value === undefined ? undefined : { value, base: 0 };
}

/**
 * Keeps a change in place of any earlier one to its item.
 * @param {string} name
 * @param {Change} change
 */
export function keepUnsent(name, change) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(change));
    localStorage.removeItem(name);
    inMemory.delete(name);
  } catch {
    inMemory.set(name, change);
  }
}

/** @param {string} name */
export function dropUnsent(name) {
  inMemory.delete(name);
  for (const key of [name, PREFIX + name]) stored(() => localStorage.removeItem(key));
}

/** Whether closing the page now would lose a change. */
export const atRisk = () => inMemory.size > 0;
