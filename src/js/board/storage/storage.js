// JSON in the browser's storage, which may be full or forbidden. All tabs share local storage.
// Session storage is one tab's own, outlasts a reload, and has room of its own.

/** @typedef {"localStorage" | "sessionStorage"} Area Naming a forbidden one throws. */

const PREFIX = "tzaar.";

/**
 * @template T
 * @param {Area} area
 * @param {(storage: Storage) => T} use
 */
function attempt(area, use) {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 */
export const read = (area, key) =>
  attempt(area, (storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null")) ?? undefined;

/**
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value undefined removes the key
 * @returns {boolean} whether there was room
 */
export const write = (area, key, value) => !!attempt(area, (storage) => {
  if (value === undefined) storage.removeItem(PREFIX + key);
  else storage.setItem(PREFIX + key, JSON.stringify(value));
  return true;
});

/**
 * What follows a prefix, in each key of local storage that has it.
 * @param {string} prefix
 */
export const keysAfter = (prefix) => (attempt("localStorage", Object.keys) ?? [])
  .filter((key) => key.startsWith(PREFIX + prefix))
  .map((key) => key.slice((PREFIX + prefix).length));

/** @param {string} name */
export const setting = (name) => read("localStorage", name);

/**
 * @param {string} name
 * @param {unknown} value
 */
export const keepSetting = (name, value) => write("localStorage", name, value);

/** A decimal number of 64 bits, so it also serves as the engine's seed. */
export const randomId = () => `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
