/** Choosing cards and sending them somewhere: the one path that taps, drags and keys share. */

import { failedAs } from "../api.js";
import { _, ngettext } from "../language.js";
import { movable, moveCards } from "../looking.js";
import { announce, say } from "../messages.js";
import { settings } from "../settings.js";
import { sound } from "../sounds.js";
import { capital, cardName, pileSize, pileTitle, pileWords } from "../words.js";
import { clearMarks, copiesOf, markChoice } from "./marks.js";
import { restingPlaces, shown, shownPile } from "./table.js";

/** @import { Choice, Intent, Scene } from "./gestures.js" */

const BUILT_ON = ["row", "outer row"];

/** @type {Choice | null} */
export let choice = null;
/** @type {(() => void)[]} */
const listeners = [];

let isWeighing = false;

/** While moves are compared, a tap picks a card up even if it has just one. @param {boolean} is */
export function weighMoves(is) {
  isWeighing = is;
}

/** @param {() => void} listener */
export function onChoice(listener) {
  listeners.push(listener);
}

/** @param {Choice | null} next */
export function choose(next) {
  choice = next;
  if (next) markChoice(next.source, next.count, targetsOf(next));
  else clearMarks();
  for (const listener of listeners) listener();
}

export function putBack() {
  if (choice) announce(_("Put back."));
  say("");
  choose(null);
}

/**
 * How many cards would go to a target. Taking hold of the wrong card of a run is forgiven.
 * @param {Choice} from
 * @param {string} target
 */
function countFor({ source, count }, target) {
  const counts = movable()
    .shifts.filter(([a, , b]) => a === source && b === target)
    .map(([, n]) => n);
  return counts.length === 1 && !shownPile(target).place ? counts[0] : count;
}

/** @param {Choice} from */
export function targetsOf(from) {
  return movable()
    .shifts.filter(
      ([source, count, target]) => source === from.source && count === countFor(from, target),
    )
    .map(([, , target]) => target);
}

/**
 * @param {Parameters<typeof moveCards>[0]} action
 * @returns {Promise<string>} the rule that refused it, if one did
 */
async function attempt(action) {
  try {
    await moveCards(action);
    return "";
  } catch (error) {
    if (!failedAs(error, "refusal")) throw error;
    return error.message;
  }
}

/** @param {string} refusal */
function refuse(refusal) {
  if (!refusal) return;
  say(refusal, "refusal");
  sound("refusal");
}

/**
 * @param {Choice} from
 * @param {string} target
 */
function shift(from, target) {
  choose(null);
  const move = `${from.source}-${target}`;
  return attempt({ action: "move", move, count: countFor(from, target) });
}

/**
 * @param {Choice} from
 * @param {string} target
 */
export async function send(from, target) {
  refuse(await shift(from, target));
}

/** With neither move legal, the likelier one, which is tried for the sake of its refusal. */
function stockMove() {
  return movable().stock_move ?? (pileSize(shown.piles[0]) ? "draw" : "redeal");
}

export async function turnStock() {
  choose(null);
  refuse(await attempt({ action: "move", move: stockMove() }));
}

/** @param {string} source */
export async function sendHome(source) {
  if (movable().choices.includes(source)) {
    choose({ source, count: 1 });
    return say(_("This choice is yours to make: pick the foundation."));
  }
  choose(null);
  refuse(await attempt({ action: "home", move: source }));
}

/**
 * @param {string | undefined} name the tapped pile, if any
 * @returns {Scene}
 */
export function sceneAt(name = "") {
  const pile = shownPile(name);
  const places = pile ? restingPlaces(name) : [];
  // A tap on a fan with cards tucked in is how the player asks to look through it.
  const isFan = places.some(({ x, y }) => x !== places[0].x || y !== places[0].y);
  const isTucked = isFan && places.some((lie) => lie.buried);
  const isFixed = pile?.kind === "foundation" && !movable().shifts.some(([from]) => from === name);
  return {
    chosen: choice,
    turns: pile?.kind === "stock" ? (movable().stock_move === "redeal" ? "redeal" : "draw") : null,
    takesChosen: Boolean(choice && targetsOf(choice).includes(name)),
    canBeChosen: Boolean(pile?.cards.length) && !(isFixed && choice),
    canGoHome: name in movable().home,
    playsAtOnce: settings.one_tap && name in movable().only && !isTucked && !isWeighing,
  };
}

/**
 * @param {Intent} intent
 * @param {Choice} on what was tapped
 */
export function carryOut(intent, on) {
  switch (intent) {
    case "draw":
    case "redeal":
      return turnStock();
    case "hold redeal":
      return say(_("That was the last card. To redeal, wait a moment and tap again."));
    case "choose":
      return pickUp(on);
    case "change mind":
      return changeMind(on);
    case "put back":
      return putBack();
    case "send":
      return choice && send(choice, on.source);
    case "play":
      return send(on, movable().only[on.source]);
    case "home":
      return sendHome(on.source);
    case "buried":
      pickUp(on);
      return refuse(_("Only the top card of a pile can go to a foundation."));
    case "describe":
      return say(pileWords(shownPile(on.source)));
  }
}

/** A row may have been meant as the target after all, so its rule is given too. @param {Choice} on */
async function changeMind(on) {
  const mayBeMeant = choice && BUILT_ON.includes(shownPile(on.source).kind);
  pickUp(on, choice && mayBeMeant ? await shift(choice, on.source) : "");
}

/**
 * @param {Choice} from
 * @param {string} preface
 */
export function pickUp(from, preface = "") {
  choose(from);
  const held = shownPile(from.source).cards.slice(-from.count)[0];
  const targets = targetsOf(from).map((name) => pileTitle(shownPile(name)));
  const name = capital(cardName(held[1]));
  const more = from.count - 1;
  const cards = more
    ? ngettext("{card} and {count} more card", "{card} and {count} more cards", more, {
        card: name,
      })
    : name;
  const advice = targets.length
    ? _("{cards}: choose where it goes.", { cards })
    : _("{cards}: no move just now.", { cards });
  say(`${preface} ${advice}`.trim());
  if (targets.length) announce(_("Possible places: {places}.", { places: targets.join("; ") }));
  for (const { pile } of copiesOf(held)) {
    announce(_("The same card also lies here: {place}.", { place: pileTitle(pile) }));
  }
}
