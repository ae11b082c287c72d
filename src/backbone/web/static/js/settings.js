/** The player's settings, which the server keeps. */

import { get, post } from "./api.js";

/** @import { Settings } from "./types.js" */

export const settings = /** @type {Settings} */ ({});

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onSettings(listener) {
  listeners.push(listener);
}

/** @param {Partial<Settings>} values */
function apply(values) {
  Object.assign(settings, values);
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.fourColours = String(settings.four_colours);
  for (const listener of listeners) listener();
}

export async function loadSettings() {
  apply(await get("settings"));
}

/** @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  apply(changes);
  await post("settings", changes);
}
