/** Time spent on the game. It runs from the first move, and only while the page shows. */

import { post } from "./api.js";

/** @import { Table } from "./types.js" */

let gameId = 0;
let banked = 0;
let isUnderWay = false;
/** @type {number | null} */
let since = null;

export function elapsed() {
  return banked + (since === null ? 0 : (performance.now() - since) / 1000);
}

export function isRunning() {
  return since !== null;
}

function settle() {
  banked = elapsed();
  since = isUnderWay && !document.hidden ? performance.now() : null;
}

function save() {
  if (since === null) return;
  // If this is lost, only the time since the last move goes with it.
  post(`games/${gameId}/clock`, { seconds: elapsed() }, { keepalive: true }).catch(() => {});
}

/** @param {Table} table */
export function followClock(table) {
  const isSameGame = table.id === gameId;
  if (!isSameGame) save();
  banked = isSameGame && table.state !== "won" ? Math.max(elapsed(), table.seconds) : table.seconds;
  since = null;
  gameId = table.id;
  isUnderWay = table.state === "playing" && (table.can_undo || table.can_redo);
  settle();
}

document.addEventListener("visibilitychange", () => {
  save();
  settle();
});
window.addEventListener("pagehide", save);
