/**
 * The game in play. The page shows only what the server has saved, and inputs queue up, so
 * each one meets the position that the one before it left.
 */

import { get, isStale, Offline, post } from "./api.js";
import { elapsed, followClock } from "./clock.js";
import { say, warn } from "./messages.js";

/** @import { Table } from "./types.js" */
/** @typedef {{table: Table, order?: number[], notice?: string, remark?: string}} Answer */
/** @typedef {(table: Table, before: Table | undefined, order: number[]) => void} Listener */

const WATCH_MS = 4000;
const RECONNECT_MS = 1000;
const OFFLINE =
  "Backbone isn't answering. Your game is saved, and goes on when it is started again.";

/** @type {Table} */
export let table;

/** @type {Listener[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let notice = "";
let isOffline = false;
let watchTimer = 0;

/** @param {Listener} listener */
export function onTable(listener) {
  listeners.push(listener);
}

/** Take the server's word for the game. @param {Answer} answer */
export function adopt(answer) {
  const before = table;
  table = answer.table;
  notice = answer.notice ?? notice;
  isOffline = false;
  warn(notice);
  say("");
  // A reload then returns to this tab's game, and a bookmark doesn't pin one deal.
  if (before?.id !== table.id) history.replaceState({ id: table.id }, "", "/");
  followClock(table);
  for (const listener of listeners) listener(table, before, answer.order ?? []);
  if (answer.remark) say(answer.remark, "refusal");
}

/**
 * Run a job after those before it, and report its failure.
 * @param {() => unknown} job
 */
export function inTurn(job) {
  queue = queue.then(job).catch(report);
  return queue;
}

/** @param {unknown} error */
export async function report(error) {
  if (error instanceof Offline) {
    isOffline = true;
    warn(OFFLINE);
    watchServer();
  } else if (isStale(error)) {
    await catchUp().catch(report);
    say("This game had moved on in another window. The table has caught up.", "refusal");
  } else {
    say(error instanceof Error ? error.message : String(error), "refusal");
  }
}

/**
 * Show a stored game as it stands or, if it has gone, what replaced it.
 * @param {number} id
 */
export async function catchUp(id = table.id) {
  try {
    adopt(await get(`games/${id}`));
  } catch (error) {
    if (!isStale(error)) throw error;
    adopt(await post("open", table ? { game: table.game } : {}));
  }
}

/**
 * @param {string} action
 * @param {object} details
 * @returns {Promise<boolean>} whether it was done
 */
export async function act(action, details = {}) {
  const body = { action, revision: table.revision, seconds: elapsed(), ...details };
  const answer = await post(`games/${table.id}/act`, body);
  if (answer.refusal) say(answer.refusal, "refusal");
  else adopt(answer);
  return !answer.refusal;
}

/** Notice moves made elsewhere, a server that has gone, and one that is back. */
export function watchServer() {
  clearTimeout(watchTimer);
  watchTimer = setTimeout(checkServer, isOffline ? RECONNECT_MS : WATCH_MS);
}

async function checkServer() {
  if (!document.hidden) {
    const { id, revision } = table;
    try {
      const answer = await get(`games/${id}/revision`).catch((error) => {
        if (!isStale(error)) throw error;
      });
      if (isOffline || answer?.revision !== revision) {
        await inTurn(() => table.id === id && table.revision === revision && catchUp());
      }
    } catch (error) {
      await report(error);
    }
  }
  watchServer();
}
