/**
 * Looking at a line: a replay, a review, a shown win or the fair player's game. Nothing that is
 * saved changes until the player takes over, and every control acts on what is shown.
 */

import { call, failedAs } from "./api.js";
import { holdClock } from "./clock.js";
import { takeOver } from "./dealing.js";
import { byId, fill } from "./dom.js";
import { _ } from "./language.js";
import { say } from "./messages.js";
import { act, report, table } from "./session.js";
import { transportControls } from "./transport.js";

/** @import { Child } from "./dom.js" */
/** @import { Marks } from "./table/marks.js" */
/** @import { Moment, Moves, Sight, View } from "./types.js" */

/**
 * What a line says of one moment.
 * @typedef {object} Caption
 * @property {string} words
 * @property {Marks} [marks]
 * @property {typeof act} [attempt] lets the player move a card, and hears the move in place of the game
 */

/**
 * The first `own` moves of a stored game, and then `moves`.
 * @typedef {object} Line
 * @property {number} id
 * @property {number} revision
 * @property {number} own
 * @property {string[]} moves
 * @property {number} seconds on the game's clock
 * @property {Child} heading
 * @property {Element} [chart] of a replay, over its slider
 * @property {Child[]} [tools] its own buttons
 * @property {boolean} [isWordy] its captions need more lines on a phone
 * @property {boolean} [isStill] there is nothing to step through
 * @property {(moment: Moment) => Promise<string | null>} [extend] finds one more move
 * @property {(at: number, sight: Sight) => Caption} caption
 */

/** @typedef {Caption & {line: Line, at: number, view: View, moves: Moves}} Looking */

const strip = byId("transport");
/** What is on show in place of the game in play. @type {Looking | null} */
export let looking = null;
/** @type {{line: Line, wanted: number, controls: ReturnType<typeof transportControls>} | null} */
let open = null;
/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener hears of each step, and of the end */
export function onLooking(listener) {
  listeners.push(listener);
}

/**
 * @param {Line} line
 * @param {number} at
 */
function momentOf({ id, revision, own, moves }, at) {
  return { id, revision, count: Math.min(at, own), line: moves.slice(0, Math.max(0, at - own)) };
}

/** The moment that is on show, looking or not. */
export function here() {
  if (looking) return momentOf(looking.line, looking.at);
  return { id: table.id, revision: table.revision, count: table.move_count, line: [] };
}

export function isLooking() {
  return open !== null;
}

/** The moves that are open to the player, in the position on show. */
export function movable() {
  return looking?.moves ?? table;
}

/** @type {typeof act} */
export function moveCards(action) {
  return (looking?.attempt ?? act)(action);
}

export function mayMoveCards() {
  if (looking?.attempt) return true;
  if (open) say(_("You are only looking. To move the cards, play on from here or close this."));
  return !open;
}

/** @param {number} by */
export function canStep(by) {
  if (!looking) return false;
  return by < 0 ? looking.at > 0 : looking.at < looking.line.own + looking.line.moves.length;
}

/**
 * @param {Line} line
 * @param {number} at how many moves to show at first
 */
export function startLooking(line, at) {
  open?.controls.pause();
  const controls = transportControls(line, {
    seek,
    step: (by) => seek((open?.wanted ?? 0) + by),
    takeOver: () => takeOver(here()).catch(report),
    close: stopLooking,
  });
  open = { line, wanted: at, controls };
  holdClock(true);
  fill(strip, ...controls.elements);
  strip.hidden = false;
  document.body.dataset.looking = line.isWordy ? "wordy" : "";
  controls.focus();
  return seek(at);
}

/** A step that the player asks for, which pauses the playing. @param {number} by */
export function stepBy(by) {
  open?.controls.pause();
  return seek((open?.wanted ?? 0) + by);
}

/**
 * @param {number} wanted
 * @returns {Promise<boolean>} whether there is more to see
 */
export async function seek(wanted) {
  const own = open;
  if (!own) return false;
  const { line } = own;
  const end = () => line.own + line.moves.length;
  const at = Math.max(0, Math.min(wanted, end()));
  const isWanted = () => open === own && own.wanted === at;
  own.wanted = at;
  try {
    const sight = await call("look", momentOf(line, at));
    const isWon = sight.view.score === sight.view.card_count;
    const present = () => {
      const caption = line.caption(at, sight);
      looking = { ...caption, line, at, view: sight.view, moves: sight.moves };
      own.controls.show(at, end(), isWon);
      for (const listener of listeners) listener();
      say(caption.words);
    };
    if (isWanted()) present();
    if (isWanted() && at === end() && line.extend && !isWon) {
      const move = await line.extend(momentOf(line, at));
      if (move && at === end()) line.moves.push(move);
      if (move && isWanted()) present();
    }
    return open === own && own.wanted < end();
  } catch (error) {
    if (failedAs(error, "stale") || !looking) stopLooking();
    await report(error);
    return false;
  }
}

/** Leaves it to the caller to draw the game in play. */
export function endLooking() {
  if (!open) return false;
  open.controls.pause();
  open = looking = null;
  holdClock(false);
  strip.hidden = true;
  strip.replaceChildren();
  document.body.removeAttribute("data-looking");
  return true;
}

export function stopLooking() {
  if (!endLooking()) return;
  for (const listener of listeners) listener();
  say(_("Back to your game."));
}
