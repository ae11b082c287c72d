/** Time spent on the game. It runs from the first move, and only near this player's own input. */

import { call } from "./api.js";

/** @import { Table } from "./types.js" */

const IDLE_MS = 60_000;

/** @type {Table | undefined} */
let game;
let banked = 0;
/** The stretch of time that is not yet banked. */
let [since, until] = [0, 0];
let isHeld = false;
/** @type {(() => void)[]} */
const listeners = [];

function isTimed() {
  return Boolean(game?.timed) && game?.state === "playing" && !isHeld;
}

export function elapsed() {
  return banked + (isTimed() ? Math.max(0, Math.min(performance.now(), until) - since) / 1000 : 0);
}

export function isRunning() {
  return isTimed() && performance.now() < until;
}

/** @param {() => void} listener hears when it starts or stops */
export function onClock(listener) {
  listeners.push(listener);
}

/** @param {() => void} change */
function rebank(change) {
  banked = elapsed();
  since = performance.now();
  change();
  for (const listener of listeners) listener();
}

/** Until the player's next input. */
export function stopClock() {
  rebank(() => {
    until = 0;
  });
}

/** While the player is looking at something else, or can't play. @param {boolean} held */
export function holdClock(held) {
  rebank(() => {
    isHeld = held;
  });
}

/** If this is lost, only the last few seconds go with it. */
export async function saveClock() {
  if (!game || elapsed() < game.seconds + 1) return;
  await call("check_in", { id: game.id, seconds: elapsed() }, { keepalive: true }).catch(() => {});
}

/**
 * @param {Table} table
 * @param {boolean} isOwnMove if not, the stored time stands: another device has been keeping it
 */
export function followClock(table, isOwnMove) {
  rebank(() => {
    banked = isOwnMove && table.timed ? Math.max(banked, table.seconds) : table.seconds;
    game = table;
  });
}

export function startClock() {
  for (const input of ["pointerdown", "keydown", "click"]) {
    const wake = () =>
      rebank(() => {
        until = since + IDLE_MS;
      });
    window.addEventListener(input, wake, true);
  }
  document.addEventListener("visibilitychange", () => {
    stopClock();
    saveClock();
  });
  window.addEventListener("pagehide", saveClock);
}
