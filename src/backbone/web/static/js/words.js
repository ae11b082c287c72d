/** Cards, piles and times in words. */

/** @import { Pile, View } from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", S: "spades", H: "hearts", D: "diamonds" };

/** @param {string} face */
export function cardName(face) {
  return `${RANKS[face[0]] ?? face[0]} of ${SUITS[face[1]]}`;
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.floor(seconds);
  const two = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(whole)}`;
}

/** @param {Pile} pile */
export function pileSize(pile) {
  return pile.hidden + pile.cards.length;
}

/** @param {Pile} pile */
export function pileTitle(pile) {
  return capital(pile.label.replace(/^the /, ""));
}

/** @param {Pile} pile */
export function pileWords(pile) {
  if (pile.place) return `${pileTitle(pile)}: empty, ${pile.place.words}`;
  const top = pile.cards.at(-1);
  const size = counted(pileSize(pile), "card");
  if (!top) return `${pileTitle(pile)}: ${size}, face down`;
  const way = [", builds down", "", ", builds up"][pile.builds + 1];
  return `${pileTitle(pile)}: ${cardName(top[1])}${pileSize(pile) > 1 || way ? `, ${size}` : ""}${way}`;
}

/** @param {View} view */
export function directionWords(view) {
  return ["down", "up or down", "up"][view.direction + 1];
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
      sentences.push(`${capital(cardName(top[1]))} to ${pile.label}`);
    } else {
      uncovered.push(
        `${capital(pile.label)} ${top ? `shows the ${cardName(top[1])}` : "is empty"}`,
      );
    }
  }
  sentences.push(...uncovered);
  if (after.round !== before.round) sentences.push(`Round ${after.round} of ${after.rounds}`);
  if (after.direction !== before.direction) {
    sentences.push(`Foundations build ${directionWords(after)}`);
  }
  if (after.score !== before.score) sentences.push(`Score ${after.score}`);
  return sentences.map((sentence) => `${sentence}.`).join(" ");
}
