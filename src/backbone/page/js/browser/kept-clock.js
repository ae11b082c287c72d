/** The clock across a reload. It is saved only every few seconds, and not as the page closes. */

import { clockToKeep } from "../state/clock.js";

/** @import { App } from "../app.js" */
/** @import { KeptClock } from "../state/clock.js" */

const NAME = "Backbone's clock";

/** @type {(app: App) => KeptClock | undefined} Gives what this tab's last page kept. */
export function keepClock(app) {
  try {
    const storage = sessionStorage;
    addEventListener("pagehide", () => {
      app.dispatch({ now: (state) => state });
      if (app.state.isOpen) storage.setItem(NAME, JSON.stringify(clockToKeep(app.state)));
    });
    return JSON.parse(storage.getItem(NAME) ?? "null") ?? undefined;
  } catch {
    return undefined; // Storage is blocked.
  }
}
