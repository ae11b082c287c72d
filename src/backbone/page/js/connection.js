/** How the page reaches the operations: through the server. The site has its own version. */

import { _, language } from "./language.js";

/** @import { Failure, Settings, Table } from "./types.js" */
/** @typedef {{signal: AbortSignal}} Sending */

/**
 * @typedef {object} Devices
 * @property {() => Promise<string | null>} link what another device opens to join, if it may
 * @property {() => string} code the address of that link's QR code
 * @property {() => Promise<unknown>} reset
 */

/**
 * Enough to draw the table, and any move on it that was made before the game was open.
 * @typedef {{table: Table, settings: Settings, move?: import("./model.js").Move}} CachedView
 */

/**
 * @typedef {object} Site
 * @property {() => CachedView | undefined} begin gives what to show until the game is open
 * @property {(view: CachedView, isOpen: boolean) => void} follow hears of each change
 * @property {import("./model.js").Step} openAbout
 */

/**
 * @param {string} path
 * @param {RequestInit} init
 */
async function fetchJson(path, init = {}) {
  const response = await fetch(path, init);
  const body = await response.json();
  if (response.ok) return body;
  const shutOut = _("This device is not joined. Scan the code that the computer shows.");
  return { failure: { kind: "invalid", message: response.status === 403 ? shutOut : body.error } };
}

/**
 * Rejects if nothing answers.
 * @param {string} name
 * @param {object} request
 * @param {Sending} sending
 * @returns {Promise<{result?: any, failure?: Failure}>}
 */
export function send(name, request, sending) {
  const init = { ...sending, method: "POST", body: JSON.stringify(request) };
  return fetchJson(`operations/${name}?language=${language()}`, init);
}

/** Null where there is no server for other devices to join. @type {Devices | null} */
export const devices = {
  link: async () => (await fetchJson("devices")).link,
  code: () => `devices/code.svg?at=${Date.now()}`,
  reset: () => fetchJson("devices/reset", { method: "POST" }),
};

/** Null unless the operations run inside this browser. @type {Site | null} */
export const site = null;
