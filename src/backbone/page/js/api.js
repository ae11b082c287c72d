/** Calling the service's operations. */

import { send } from "./connection.js";
import { _ } from "./language.js";

/** @import { Failure, Operations } from "./types.js" */
/** @typedef {Failure["kind"] | "offline"} Kind */

const PATIENCE_MS = 20_000;

export class Failed extends Error {
  /**
   * @param {Kind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/**
 * @param {unknown} error
 * @param {Kind[]} kinds
 * @returns {error is Failed}
 */
export function failedAs(error, ...kinds) {
  return error instanceof Failed && kinds.includes(error.kind);
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"]} request
 * @param {{signal?: AbortSignal, keepalive?: boolean}} how with a signal, it waits for any time
 * @returns {Promise<Operations[Name]["answer"]>}
 */
export async function call(name, request, how = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  const answer = await send(name, request, { signal: patience.signal, ...how })
    .catch(() => {
      throw new Failed("offline", _("Backbone isn't answering."));
    })
    .finally(() => clearTimeout(timer));
  if (answer.failure) throw new Failed(answer.failure.kind, answer.failure.message);
  return answer.result;
}
