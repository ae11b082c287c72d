/** Watching the solver or the fair player play the game in hand. */

import { html, pill } from "../dom.js";
import { say } from "../messages.js";
import { act, inTurn, onTable, table } from "../session.js";
import { markMove } from "../table/marks.js";
import { autoplay, closeTransport, isReplaying, openTransport } from "../transport.js";
import { counted } from "../words.js";
import { ask } from "./ask.js";

/** @typedef {{move: string, words: string}} Step */

let isOwnMove = false;
// Anyone else's move, from an undo to another window's, leaves the line behind.
onTable(() => isOwnMove || isReplaying() || closeTransport());

export async function watchSolver() {
  say("The solver is looking for a win…");
  const answer = await ask("line");
  if (!answer) return;
  if (answer.verdict === "unwinnable") return say("There is no win from here. Try a rescue.");
  if (answer.verdict === "unknown") return say("The solver found no win, nor a proof against one.");
  const first = table.move_count;
  await watch("The solver, who sees every card", async () => {
    const left = answer.moves.slice(table.move_count - first);
    return left.length ? { move: left[0], words: `${counted(left.length, "move")} to win.` } : null;
  });
}

export function watchFairPlayer() {
  return watch("The fair player, who sees no hidden card", async () => {
    const answer = await ask("hint");
    if (answer && !answer.move) say("The fair player finds no way forward, and resigns.");
    return answer?.move ? { move: answer.move, words: `Next: ${answer.action}.` } : null;
  });
}

/**
 * @param {string} who
 * @param {() => Promise<Step | null>} next
 */
async function watch(who, next) {
  if (table.state === "won") return say("The game is won.");
  let isOpen = true;
  /** @type {Promise<Step | null>} */
  let upcoming;
  /** @type {Promise<boolean>} */
  let steps = Promise.resolve(true);

  async function preview() {
    const coming = table.state === "won" ? null : await next();
    if (!isOpen) return null;
    if (!coming) closeTransport();
    else {
      markMove(coming.move);
      say(coming.words);
    }
    return coming;
  }

  async function advance() {
    const coming = await upcoming;
    let isDone = false;
    await inTurn(async () => {
      if (!coming || !isOpen) return;
      isOwnMove = true;
      try {
        isDone = await act("move", { move: coming.move, exact: true });
      } finally {
        isOwnMove = false;
      }
    });
    if (isDone) upcoming = preview();
    return isDone;
  }

  function step() {
    steps = steps.then(advance);
    return steps;
  }

  const player = autoplay(step);
  function onClose() {
    isOpen = false;
    player.pause();
  }
  function stepOnce() {
    player.pause();
    step();
  }
  openTransport(
    { isReplay: false, onClose },
    html("b", {}, who),
    html(
      "div",
      { class: "row" },
      player.toggle,
      pill("Step", stepOnce),
      player.speed,
      pill("Take over", closeTransport, true),
    ),
  );
  upcoming = preview();
}
