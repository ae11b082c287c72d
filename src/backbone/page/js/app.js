/** Holds the one state, and runs the requests and timers that it needs. It touches no element. */

import { describe } from "./state/screen.js";
import { initialState } from "./state/state.js";
import { update } from "./state/update.js";

/** @import { call } from "./api.js" */
/** @import { Event, Need, State, Timer } from "./model.js" */

export class App {
  state = initialState();
  /** @type {Map<string, AbortController>} */
  #running = new Map();
  #host;

  /**
   * @param {object} host
   * @param {typeof call} host.call
   * @param {(state: State, before: State) => void} host.render
   */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Event} event */
  dispatch(event) {
    const before = this.state;
    this.state = update(before, event, performance.now(), new Date().toDateString());
    const { needs } = describe(this.state);
    for (const [id, controller] of this.#running) {
      if (needs.has(id)) continue;
      this.#running.delete(id);
      controller.abort();
    }
    for (const [id, need] of needs) if (!this.#running.has(id)) this.#start(id, need);
    this.#host.render(this.state, before);
  }

  /**
   * @param {string} id
   * @param {Need | Timer} need
   */
  async #start(id, need) {
    const controller = new AbortController();
    const { signal } = controller;
    this.#running.set(id, controller);
    const work =
      "ms" in need
        ? new Promise((resolve) => {
            const timer = setTimeout(resolve, need.ms);
            signal.onabort = () => clearTimeout(timer);
          })
        : need.run(this.#host.call, signal);
    const outcome = await work.then(
      (result) => ({ result }),
      (failure) => ({ failure }),
    );
    if (signal.aborted) return;
    this.#running.delete(id);
    this.dispatch({ need: id, ...outcome });
  }
}
