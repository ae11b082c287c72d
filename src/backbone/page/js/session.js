/**
 * The game in play. The page shows only what has been saved, and inputs queue up, so each one
 * meets the position that the one before it left.
 */

import { call, failedAs, messageOf } from "./api.js";
import { elapsed, followClock, stopClock } from "./clock.js";
import { _ } from "./language.js";
import { say, warn } from "./messages.js";
import { followSettings, settingsChanges } from "./settings.js";

/** @import { Action, Opened, Table } from "./types.js" */
/** @typedef {{before?: Table, order: number[], isSameGame: boolean}} Change */

const WATCH_MS = 4000;
const RECONNECT_MS = 1000;

/** @type {Table} */
export let table;

/** @type {((change: Change) => void)[]} */
const listeners = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let storage = { notice: "", saving: true };
let isOffline = false;
let watchTimer = 0;
let mayCatchUp = () => true;

/** @param {(change: Change) => void} listener */
export function onTable(listener) {
  listeners.push(listener);
}

/**
 * Take the service's word for the game.
 * @param {{table: Table, order?: number[]} | Opened} answer
 */
export function adopt(answer) {
  const before = table;
  const isOpened = "settings" in answer;
  table = answer.table;
  isOffline = false;
  if (isOpened) {
    storage = answer;
    followSettings(answer.settings);
  }
  warn(storage.notice);
  say("");
  // A reload then returns to this tab's game, and a bookmark doesn't pin one deal.
  if (before?.id !== table.id) history.replaceState({ id: table.id }, "", location.pathname);
  followClock(table, !isOpened);
  // A move in a past game is made in a new attempt, whose id differs.
  const isSameGame = Boolean(before) && (!isOpened || before.id === table.id);
  const order = isOpened ? [] : (answer.order ?? []);
  for (const listener of listeners) listener({ before, order, isSameGame });
  if (isOpened && answer.remark) say(answer.remark, "refusal");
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
  if (failedAs(error, "offline")) {
    isOffline = true;
    stopClock();
    warn(
      storage.saving
        ? _("Backbone isn't answering. Your game is saved, and goes on when it is started again.")
        : _("Backbone isn't answering, and this game could not be saved."),
    );
    checkInSoon();
  } else if (failedAs(error, "stale")) {
    await catchUp().catch(report);
    say(_("This game had moved on in another window. The table has caught up."), "refusal");
  } else {
    say(messageOf(error), "refusal");
  }
}

/** Show this window's game as it now stands or, if it has gone, the last one played. */
async function catchUp() {
  const { id } = table;
  adopt(await call("open_link", { id }));
  if (table.id !== id) say(_("That deal is no longer kept, so here is the game last played."));
}

/**
 * Rejects with the rule that refuses the action, if one does.
 * @param {Omit<Action, "id" | "revision">} action
 */
export async function act(action) {
  const { id, revision } = table;
  // Automatic play would take a guided game's moves away from the player.
  adopt(
    await call("act", {
      exact: Boolean(table.lesson),
      ...action,
      id,
      revision,
      seconds: elapsed(),
    }),
  );
}

/**
 * Keep saving the clock, and notice changes made elsewhere and a server that goes or comes back.
 * @param {() => boolean} isFree whether the table may be changed just now
 */
export function keepInTouch(isFree) {
  mayCatchUp = isFree;
  checkInSoon();
}

function checkInSoon() {
  clearTimeout(watchTimer);
  watchTimer = setTimeout(
    () => checkIn().catch(report).finally(checkInSoon),
    isOffline ? RECONNECT_MS : WATCH_MS,
  );
}

async function checkIn() {
  if (document.hidden || !table) return;
  const [asked, changes] = [table, settingsChanges];
  const news = await call("check_in", { id: asked.id, seconds: elapsed() });
  if (changes === settingsChanges) followSettings(news.settings);
  isOffline = false;
  warn(storage.notice);
  if (news.revision === asked.revision) return;
  await inTurn(() => {
    if (table !== asked || !mayCatchUp()) return;
    stopClock();
    return catchUp();
  });
}
