/** Each move's chance of winning, written on the table for the card that is picked up. */

import { byId } from "../dom.js";
import { _, pgettext } from "../language.js";
import { here, isLooking } from "../looking.js";
import { announce, say } from "../messages.js";
import { choice, choose, weighMoves } from "../table/hand.js";
import { mark, pilesOf } from "../table/marks.js";
import { shownPile } from "../table/table.js";
import { pileWords } from "../words.js";
import { isWonAlready } from "./advice.js";
import { ask } from "./ask.js";

/** @import { Choice } from "../table/gestures.js" */
/** @import { Comparison } from "../types.js" */

/**
 * After a hint, a card that is picked up shows its chances. Compare moves also shows every card's.
 * @type {"off" | "held card" | "all"}
 */
let mode = "off";
/** @type {Promise<Comparison[] | null> | null} */
let asked = null;
/** @type {Choice | null} */
let lastChoice = null;

/** @param {typeof mode} next */
function setMode(next) {
  mode = next;
  weighMoves(mode === "all");
}

export function forgetChances() {
  setMode("off");
  asked = null;
}

export function offerChances() {
  setMode("held card");
}

/** One question serves the whole position. @param {boolean} isQuiet about a slow answer */
async function chances(isQuiet) {
  asked ??= ask("compare", here(), {
    tell: (delay, words) => (isQuiet && delay === "slow") || say(words),
  });
  const question = asked;
  const answer = await question;
  if (asked !== question) return null;
  if (!answer) asked = null;
  return answer;
}

export async function compare() {
  if (isWonAlready()) return;
  const compared = await chances(false);
  if (!compared) return;
  offerChances();
  choose(null);
  setMode("all");
  showAll(compared);
}

export async function compareOnChoice() {
  const [held, wasHolding] = [choice, lastChoice !== null];
  lastChoice = held;
  // With no card in hand, a tap on the felt or Escape puts the figures away.
  if (mode === "all" && !held && !wasHolding) offerChances();
  if (mode === "off" || (!held && mode !== "all")) return;
  const compared = await chances(true);
  if (!compared || choice !== held) return;
  if (held) showFor(held, compared);
  else if (mode === "all") showAll(compared, true);
}

/** @param {Comparison} each */
function figure({ chance, is_lost }) {
  return is_lost ? pgettext("in place of a chance", "lost") : chance;
}

/**
 * @param {Comparison[]} compared best first
 * @param {boolean} isAgain
 */
function showAll(compared, isAgain = false) {
  if (!compared.length) return say(_("No card can move."));
  /** @type {Record<string, string>} */
  const tags = {};
  for (const each of compared) tags[pilesOf(each.move)[0]] ??= figure(each);
  mark({ tags });
  if (isAgain) return;
  const about = _(
    "Each figure is the fair player's chance of winning after that card's best move.",
  );
  say(isLooking() ? about : `${about} ${_("Pick up a card to compare its moves.")}`);
  announce(
    Object.entries(tags)
      .map(([name, words]) => `${pileWords(shownPile(name))}: ${words}.`)
      .join(" "),
  );
}

/**
 * @param {Choice} held
 * @param {Comparison[]} compared
 */
function showFor({ source, count }, compared) {
  const own = compared.filter(({ move }) => count === 1 && move.startsWith(`${source}-`));
  if (!own.length) return;
  mark({ tags: Object.fromEntries(own.map((each) => [pilesOf(each.move)[1], figure(each)])) });
  if (document.querySelector(".dragged")) return;
  const places = new Set(own.map((each) => `${each.place}: ${figure(each)}`));
  const verdict =
    own[0] === compared[0]
      ? _("The figures are chances of winning, and this card has the best move.")
      : _("The figures are chances of winning. The best of all moves has {chance}.", {
          chance: figure(compared[0]),
        });
  // What was said on picking the card up may be a refusal, and must stay.
  say(`${byId("message").textContent} ${verdict}`);
  announce(`${[...places].join("; ")}.`);
}
