/** The page's end of the table's worker. */

import { connectCoach } from "./coach.js";
import { SiteFailure } from "./failures.js";
import { startWorker } from "./lifeline.js";

/** @typedef {{id: number, name: string, request: string, language: string, isOpening: boolean}} Call */
/** @typedef {{answer: string, unsaved?: string}} Reply `unsaved` says why nothing is being kept */
/**
 * @typedef {object} Status
 * @property {"starting" | "running" | "stopped"} stage
 * @property {{arrived: number, total: number}} [progress] in bytes, if anything is downloaded
 * @property {{kind?: string, message: string}} [why] it stopped
 */

/** @type {Map<number, {call: Call, resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
const open = new Map();
let lastId = 0;
/** @type {ReturnType<typeof startWorker> | undefined} */
let worker;
/** @type {Status} */
let status = { stage: "starting" };
/** @type {(status: Status) => void} */
let listener = () => {};
let onCoachLoaded = () => {};

/** @type {Promise<void>} */
export const coachLoaded = new Promise((resolve) => {
  onCoachLoaded = resolve;
});

/** @param {(status: Status) => void} onChange called at once, too */
export function watchStatus(onChange) {
  listener = onChange;
  listener(status);
}

/**
 * Run an operation. While there is no worker, it waits for `start`.
 * @param {Omit<Call, "id">} asked
 * @returns {Promise<Reply>}
 */
export function ask(asked) {
  lastId += 1;
  const call = { ...asked, id: lastId };
  worker?.post({ call });
  return new Promise((resolve, reject) => open.set(call.id, { call, resolve, reject }));
}

export function isBusy() {
  return open.size > 0;
}

/** Calls left open are sent again. A move names the revision that it saw, so none is made twice. */
export function start() {
  if (worker) return;
  if (typeof DecompressionStream === "undefined" || typeof WebAssembly === "undefined") {
    return become({ stage: "stopped", why: { kind: "old", message: "" } });
  }
  become({ stage: "starting" });
  const tellCoach = connectCoach((answer) => worker?.post({ coach: { answer } }), onCoachLoaded);
  worker = startWorker(
    new URL("table-worker.js", import.meta.url),
    ({ progress, coach, reply }) => {
      if (progress) become({ stage: "starting", progress });
      else if (coach) tellCoach(coach.message);
      else deliver(reply);
    },
    (why) => {
      worker = undefined;
      tellCoach();
      if (status.stage === "running") start();
      else become({ stage: "stopped", why });
    },
  );
  for (const { call } of open.values()) worker.post({ call });
}

/** @param {Reply & {id: number, error?: {kind?: "full" | "unsaved", message: string}}} reply */
function deliver({ id, error, ...reply }) {
  const waiting = open.get(id);
  open.delete(id);
  if (status.stage !== "running") become({ stage: "running" });
  if (!error) waiting?.resolve(reply);
  else if (error.kind) waiting?.reject(new SiteFailure(error.kind, error.message));
  else waiting?.reject(new Error(error.message));
}

/** @param {Status} next */
function become(next) {
  status = next;
  listener(status);
}
