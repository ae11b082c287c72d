/** The player's settings, which the service keeps for all their devices. */

import { call } from "./api.js";

/** @import { Settings } from "./types.js" */

export const settings = /** @type {Settings} */ ({});
/** Rises as each change starts and ends, so that news from before one can be told. */
export let settingsChanges = 0;

/** @type {(() => void)[]} */
const listeners = [];
let unanswered = 0;

/** @param {() => void} listener */
export function onSettings(listener) {
  listeners.push(listener);
}

/** @param {Settings} values */
function apply(values) {
  if (JSON.stringify(values) === JSON.stringify(settings)) return;
  Object.assign(settings, values);
  document.documentElement.dataset.theme = settings.theme;
  document.documentElement.dataset.fourColours = String(settings.four_colours);
  for (const listener of listeners) listener();
}

/** @param {Settings} stored */
export function followSettings(stored) {
  if (!unanswered) apply(stored);
}

/** A change takes effect once it is saved. @param {Partial<Settings>} changes */
export async function changeSettings(changes) {
  settingsChanges += 1;
  unanswered += 1;
  try {
    apply(await call("change_settings", { changes }));
  } finally {
    settingsChanges += 1;
    unanswered -= 1;
  }
}
