/** Gives each open panel or dialog an entry in the browser's history, so that Back closes it. */

import { close } from "../state/update.js";

/** @import { App } from "../app.js" */
/** @import { State } from "../model.js" */

/** @param {State} state */
const depthOf = ({ mode, dialog }) => Number(Boolean(mode.parent)) + Number(Boolean(dialog));

export class History {
  #isGoingBack = false;

  /** @param {App} app */
  constructor(app) {
    addEventListener("popstate", () => {
      const wasOurs = this.#isGoingBack;
      this.#isGoingBack = !wasOurs; // so that closing one of two adds no entry
      while (!wasOurs && depthOf(app.state) > (history.state?.depth ?? 0)) {
        app.dispatch({ now: close });
      }
      this.#isGoingBack = false;
      this.follow(app.state);
    });
  }

  /** @param {State} state */
  follow(state) {
    if (!state.isOpen || this.#isGoingBack) return;
    const [{ id }, wanted] = [state.table, depthOf(state)];
    let depth = history.state?.depth ?? 0;
    // A reload then returns to this tab's game, and a bookmark doesn't pin one deal.
    const ending = () => (depth === wanted && state.dialog?.fragment) || "";
    const entry = () =>
      /** @type {const} */ ([{ ...history.state, id, depth }, "", location.pathname + ending()]);
    if (history.state?.id !== id || location.search + location.hash !== ending()) {
      history.replaceState(...entry());
    }
    while (depth < wanted) {
      depth += 1;
      history.pushState(...entry());
    }
    this.#isGoingBack = depth > wanted;
    if (this.#isGoingBack) history.go(wanted - depth);
  }
}
