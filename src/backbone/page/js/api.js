/** Calling the service's operations. */

import { send } from "./connection.js";
import { _ } from "./language.js";

/** @import { Failure, Operations } from "./types.js" */

const TIMEOUT_MS = 20_000;

export class Failed extends Error {
  /**
   * @param {Failure["kind"] | "offline"} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"]} request
 * @param {{signal?: AbortSignal}} how with a signal, it waits for any time
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export async function call(name, request, how = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const answer = await send(name, request, { signal: timeout.signal, ...how })
    .catch(() => {
      throw new Failed("offline", _("Backbone isn't answering."));
    })
    .finally(() => clearTimeout(timer));
  if (answer.failure) throw new Failed(answer.failure.kind, answer.failure.message);
  return answer.result;
}
