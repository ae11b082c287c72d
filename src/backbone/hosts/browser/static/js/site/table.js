/** The page's end of the table's worker. */

import { language } from "../language.js";
import { connectCoach } from "./coach.js";
import { SiteFailure } from "./failures.js";
import { startWorker } from "./heartbeat.js";

/** @import { Failure } from "../types.js" */
/** @import { Unsaved } from "./storage.js" */

/** @typedef {{id: number, name: string, request: string, language: string, isOpening: boolean}} Call */
/** @typedef {{unsaved?: Unsaved, store: string}} Keeping how the worker's games are kept */
/** @typedef {{result?: any, failure?: Failure} & Keeping} Reply */
/**
 * @typedef {object} Status
 * @property {"starting" | "running" | "stopped"} stage
 * @property {{arrived: number, total: number}} [progress] in bytes, if anything is downloaded
 * @property {{kind?: string, message: string}} [why] it stopped
 */

class TableWorker {
  /** @type {Map<number, {call: Call, resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
  #open = new Map();
  #lastId = 0;
  /** @type {ReturnType<typeof startWorker> | undefined} */
  #worker;
  /** @type {Status} */
  #status = { stage: "starting" };
  /** @type {(status: Status) => void} */
  #listener = () => {};
  #onCoachLoaded = () => {};
  /** @type {Promise<void>} */
  coachLoaded = new Promise((resolve) => {
    this.#onCoachLoaded = resolve;
  });

  /** When the first game was shown, or 0 until then. */
  openedAt = 0;

  /** Called whenever the last open call has been answered. */
  onIdle = () => {};

  get isBusy() {
    return this.#open.size > 0;
  }

  /** @param {(status: Status) => void} onChange called at once, too */
  watch(onChange) {
    this.#listener = onChange;
    onChange(this.#status);
  }

  /**
   * Run an operation. While there is no worker, it waits for `start`.
   * @param {string} name
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  ask(name, request = {}) {
    const asked = { name, request: JSON.stringify(request), language: language() };
    const call = { ...asked, isOpening: !this.openedAt, id: ++this.#lastId };
    this.#worker?.post({ call });
    return new Promise((resolve, reject) => this.#open.set(call.id, { call, resolve, reject }));
  }

  /**
   * Calls left open are sent again. A move names the revision that it saw, so none is made twice.
   */
  start() {
    if (this.#worker) return;
    const isOld = typeof DecompressionStream === "undefined";
    if (isOld || typeof WebAssembly === "undefined") {
      const why = { kind: isOld ? "old" : "switched off", message: "There is no WebAssembly." };
      return this.#become({ stage: "stopped", why });
    }
    this.#become({ stage: "starting" });
    const tellCoach = connectCoach(
      (answer) => this.#worker?.post({ coach: { answer } }),
      this.#onCoachLoaded,
    );
    this.#worker = startWorker(
      new URL("table-worker.js", import.meta.url),
      ({ progress, coach, reply }) => {
        if (progress) this.#become({ stage: "starting", progress });
        else if (coach) tellCoach(coach.message);
        else this.#deliver(reply);
      },
      (why) => {
        this.#worker = undefined;
        tellCoach();
        if (this.#status.stage === "running") this.start();
        else this.#become({ stage: "stopped", why });
      },
    );
    for (const { call } of this.#open.values()) this.#worker.post({ call });
  }

  /** @param {Keeping & {id: number, answer: string, error?: {kind?: "full", message: string}}} reply */
  #deliver({ id, error, answer, ...keeping }) {
    const waiting = this.#open.get(id);
    this.#open.delete(id);
    if (this.#status.stage !== "running") this.#become({ stage: "running" });
    if (!error) waiting?.resolve({ ...JSON.parse(answer), ...keeping });
    else if (error.kind) waiting?.reject(new SiteFailure(error.kind, error.message));
    else waiting?.reject(new Error(error.message));
    // Later, as the answer may lead straight to another call.
    setTimeout(() => this.isBusy || this.onIdle());
  }

  /** @param {Status} status */
  #become(status) {
    this.#status = status;
    this.#listener(status);
  }
}

export const tableWorker = new TableWorker();
