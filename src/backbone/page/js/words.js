/** Cards, piles and times in words. */

import { _, formatDay, ngettext, pgettext } from "./language.js";

/** @import { Pile, View } from "./types.js" */

export const [RANKS, SUITS] = ["A23456789TJQK", "CSHD"];
/** The face of a real card that the player hasn't named. */
export const UNKNOWN = "??";

/**
 * A rank as the corner of a card shows it.
 * @param {string} rank like "T"
 */
export function rankMark(rank) {
  const letters = {
    A: pgettext("letter for ace", "A"),
    J: pgettext("letter for jack", "J"),
    Q: pgettext("letter for queen", "Q"),
    K: pgettext("letter for king", "K"),
  };
  return { ...letters, T: "10" }[rank] ?? rank;
}

/** As in "10♥". @param {string} face */
export function cardMark([rank, suit]) {
  return rankMark(rank) + ("♣♠♥♦"[SUITS.indexOf(suit)] ?? "");
}

/** @param {...(string | number | false | null | undefined)} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}

/**
 * A card by itself, with no article: "jack of hearts".
 * @param {string} face
 */
export function cardName(face) {
  if (face === UNKNOWN) return _("unknown card");
  const [rank, suit] = face;
  return _("{rank} of {suit}", {
    rank: { A: _("ace"), T: "10", J: _("jack"), Q: _("queen"), K: _("king") }[rank] ?? rank,
    suit: suitName(suit),
  });
}

/** @param {string} suit */
export const suitName = (suit) =>
  ({ C: _("clubs"), S: _("spades"), H: _("hearts") })[suit] ?? _("diamonds");

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.floor(seconds);
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(whole)}`;
}

/** @param {{name: string, deal: string | null, day?: string | null}} game */
export function gameTitle({ name: game, deal, day }) {
  if (!day) return deal ? _("{game}, deal {deal}", { game, deal }) : game;
  return _("{game}, daily deal of {day}", { game, day: formatDay(day, { dateStyle: "medium" }) });
}

/** @param {Pile} pile */
export function pileSize(pile) {
  return pile.hidden + pile.cards.length;
}

/** @param {Pile} pile */
export function pileWords(pile) {
  const { title, place } = pile;
  if (place) return _("{pile}: empty, {takes}", { pile: title, takes: place.words });
  const [top, size] = [pile.cards.at(-1), pileSize(pile)];
  if (!top) {
    return ngettext("{pile}: {count} card, face down", "{pile}: {count} cards, face down", size, {
      pile: title,
    });
  }
  const facts = [cardName(top[1])];
  if (size > 1 || pile.builds) facts.push(ngettext("{count} card", "{count} cards", size));
  if (pile.builds) facts.push(pile.builds > 0 ? _("builds up") : _("builds down"));
  return `${title}: ${facts.join(", ")}`;
}

/** @param {View} view */
export function directionWords(view) {
  return [_("down"), _("up or down"), _("up")][view.direction + 1];
}

/**
 * What a screen reader hears when one position gives way to another.
 * @param {View} before
 * @param {View} after
 */
export function changeWords(before, after) {
  const sentences = [];
  const uncovered = [];
  for (const [at, pile] of after.piles.entries()) {
    const earlier = before.piles[at];
    const top = pile.cards.at(-1);
    if (top?.[0] === earlier.cards.at(-1)?.[0]) continue;
    if (top && pileSize(pile) > pileSize(earlier)) {
      // Translators: as in "Jack of hearts to a foundation."
      sentences.push(capital(_("{card} {onto}.", { card: cardName(top[1]), onto: pile.onto })));
    } else if (top) {
      uncovered.push(_("{pile}: now the {card}.", { pile: pile.title, card: cardName(top[1]) }));
    } else {
      uncovered.push(_("{pile}: now empty.", { pile: pile.title }));
    }
  }
  sentences.push(...uncovered);
  const { round, rounds, direction, score } = after;
  if (round !== before.round) sentences.push(_("Round {round} of {rounds}.", { round, rounds }));
  if (direction !== before.direction) {
    sentences.push(_("Foundations build {direction}.", { direction: directionWords(after) }));
  }
  if (score !== before.score) sentences.push(_("Score {score}.", { score }));
  return sentences.join(" ");
}
