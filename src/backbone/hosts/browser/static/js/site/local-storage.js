/** Small things that this browser remembers for the site. Nothing depends on their being kept. */

import { ROOT } from "./built.js";

/** @param {string} name */
export function readLocal(name) {
  try {
    return JSON.parse(localStorage.getItem(`${ROOT} ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeLocal(name, value) {
  try {
    localStorage.setItem(`${ROOT} ${name}`, JSON.stringify(value));
  } catch {
    // Storage is full or blocked, and the player has been told.
  }
}
