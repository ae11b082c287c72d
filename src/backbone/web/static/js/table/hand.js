/** Choosing cards and sending them somewhere: the one path that taps, drags and keys share. */

import { announce, say } from "../messages.js";
import { act, table } from "../session.js";
import { settings } from "../settings.js";
import { sound } from "../sounds.js";
import { capital, cardName, pileSize } from "../words.js";
import { clearMarks, copiesOf, markChoice } from "./marks.js";
import { shownPile } from "./table.js";

/** @typedef {{source: string, count: number}} Choice the top `count` cards of a pile */

const DOUBLE_TAP_MS = 550;
const BOUNCE_MS = 300;

/** @type {Choice | null} */
export let choice = null;
let lastTap = { pile: "", time: 0, did: "" };
/** @type {(() => void)[]} */
const listeners = [];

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

/**
 * How many cards would go to a target. Taking hold of the wrong card of a run is forgiven.
 * @param {Choice} from
 * @param {string} target
 */
function countFor({ source, count }, target) {
  const counts = table.shifts.filter(([a, , b]) => a === source && b === target).map(([, n]) => n);
  return counts.length === 1 && !shownPile(target).place ? counts[0] : count;
}

/** @param {Choice} from */
export function targetsOf(from) {
  return table.shifts
    .filter(([source, count, target]) => source === from.source && count === countFor(from, target))
    .map(([, , target]) => target);
}

/**
 * @param {Choice} from
 * @param {string} target
 */
export function send(from, target) {
  choose(null);
  return attempt({ move: `${from.source}-${target}`, count: countFor(from, target) });
}

/** @param {object} details */
async function attempt(details) {
  const isDone = await act("move", details);
  if (!isDone) sound("refusal");
  return isDone;
}

export function turnStock() {
  choose(null);
  // With neither move legal, the likelier one is tried for the sake of its refusal.
  return attempt({ move: table.stock_move ?? (pileSize(table.piles[0]) ? "draw" : "redeal") });
}

/** @param {string} source */
export async function sendHome(source) {
  const from = { source, count: 1 };
  if (table.home[source]) return send(from, table.home[source]);
  if (table.choices.includes(source)) {
    choose(from);
    say("This choice is yours to make: pick the foundation.");
  } else {
    choose(null);
    say("That card can't go to a foundation now.", "refusal");
  }
  return false;
}

/**
 * @param {string} name
 * @param {number} count how deep in the pile the tapped card lies
 * @param {number | null} time when, or null for a key, which has no double tap
 */
export async function tap(name, count, time) {
  const pile = shownPile(name);
  const gap = time !== null && lastTap.pile === name ? time - lastTap.time : Infinity;
  const previous = lastTap.did;
  lastTap = { pile: name, time: time ?? -Infinity, did: "" };

  if (pile.kind === "stock") return turnStock();
  if (previous === "one tap" && gap < BOUNCE_MS) return;
  if (previous === "choose" && gap < DOUBLE_TAP_MS) return sendHome(name);
  if (choice && choice.source !== name) {
    if (!(await send(choice, name))) lastTap.did = pile.cards.length ? "choose" : "";
  } else if (choice?.count === count) {
    choose(null);
    say("");
    announce("Put back.");
  } else if (!pile.cards.length) {
    say(`${capital(pile.label)}: ${pile.place?.words ?? "face down, and not in play"}.`);
  } else if (settings.one_tap && count === 1 && table.only[name]) {
    lastTap.did = "one tap";
    await send({ source: name, count }, table.only[name]);
  } else {
    lastTap.did = "choose";
    pickUp({ source: name, count });
  }
}

/** @param {Choice} from */
export function pickUp(from) {
  choose(from);
  const card = shownPile(from.source).cards.slice(-from.count)[0];
  const targets = targetsOf(from).map((name) => shownPile(name).label);
  const name = capital(cardName(card[1])) + (from.count > 1 ? ` and ${from.count - 1} more` : "");
  say(targets.length ? `${name}: choose where it goes.` : `${name}: no move just now.`);
  if (targets.length) announce(`It can go to ${targets.join(", ")}.`);
  for (const { pile } of copiesOf(card)) announce(`A copy is in ${pile.label}.`);
}
