/** Highlights: the chosen cards, their targets and copies, and what the coach points out. */

import { html, svg } from "../dom.js";
import { _ } from "../language.js";
import { CARD_HEIGHT } from "./geometry.js";
import { cardOnTable, felt, pileButton, restingPlaces, shown, shownPile, unit } from "./table.js";

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Marks
 * @property {string | null} [move] a suggested move, like "w-t3" or "draw"
 * @property {string[]} [sequel] the moves that follow it, which are numbered from 2
 * @property {string | null} [played] a move drawn as "You played"
 * @property {string | null} [better] a move drawn as "Better"
 * @property {string[]} [piles] to point at, without saying where their cards go
 * @property {number[]} [cards] the ids of cards that the words speak of
 * @property {Record<string, string>} [tags] a word or a figure to write on each of these piles
 */

const CURVE = 0.15;
const CLASSES = ["selected", "target", "twin", "hinted", "aimed", "noted"];

/** @type {Marks} */
let marked = {};

export function clearMarks() {
  marked = {};
  eraseDrawings();
  for (const element of felt.querySelectorAll(CLASSES.map((name) => `.${name}`).join())) {
    element.classList.remove(...CLASSES);
  }
  felt.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
}

function eraseDrawings() {
  for (const drawing of felt.querySelectorAll(".drawing")) drawing.remove();
}

/**
 * @param {string} source
 * @param {number} count how many of its cards are chosen
 * @param {string[]} targets
 */
export function markChoice(source, count, targets) {
  clearMarks();
  const chosen = shownPile(source).cards.slice(-count);
  for (const [id] of chosen) cardOnTable(id).classList.add("selected");
  for (const name of targets) pileButton(name).classList.add("target");
  pileButton(source).setAttribute("aria-pressed", "true");
  for (const { id } of copiesOf(chosen[0])) cardOnTable(id).classList.add("twin");
}

/** @param {import("../types.js").Pile["cards"][number]} card */
export function copiesOf([ownId, ownFace]) {
  return shown.piles.flatMap((pile) =>
    pile.cards
      .filter(([id, face]) => face === ownFace && id !== ownId)
      .map(([id]) => ({ id, pile })),
  );
}

/** Add marks to the table. Choosing a card, or any change of position, clears them. @param {Marks} marks */
export function mark(marks) {
  marked = { ...marked, ...marks };
  for (const id of marks.cards ?? []) cardOnTable(id)?.classList.add("noted");
  for (const name of marks.piles ?? []) pileButton(name).classList.add("hinted");
  if (marks.move) {
    const [source, target = source] = pilesOf(marks.move);
    pileButton(source).classList.add("hinted");
    pileButton(target).classList.add("target");
  }
  drawMarks();
}

/** Arrows and tags are drawn in pixels, so they must be drawn again when the table changes size. */
export function drawMarks() {
  eraseDrawings();
  const { move, sequel = [], played, better, tags = {} } = marked;
  drawSequel(sequel);
  if (move?.includes("-")) drawMove(move, "suggested");
  if (played) drawMove(played, "played", `✕ ${_("You played")}`);
  if (better) drawMove(better, "better", `✓ ${_("Better")}`);
  for (const [name, words] of Object.entries(tags)) drawTag(centre(name), words, "plain");
}

/** The piles that a move leaves and reaches, or the stock alone. @param {string} move */
export function pilesOf(move) {
  return move.includes("-") ? move.split("-") : [shown.piles[0].name];
}

/** @param {string} name */
export function centre(name) {
  const { x, y } = restingPlaces(name).slice(-1)[0];
  return { x: x + unit / 2, y: y + (unit * CARD_HEIGHT) / 2 };
}

/**
 * @param {string} move
 * @param {"suggested" | "sequel" | "played" | "better"} style
 * @param {string} [words]
 */
function drawMove(move, style, words) {
  const [from, to] = pilesOf(move).map(centre);
  // The two moves of a review may share a pile, so one tag goes above its end and one below.
  const [end, side] = [to ?? from, style === "played" ? 1 : -1];
  const d = to ? arrowPath(from, to, style === "played" ? -CURVE : CURVE) : framePath(from);
  const attributes = { class: `drawing arrow ${style}`, "aria-hidden": "true" };
  felt.append(svg("svg", { ...attributes, "data-move": move }, ...[d, d].map(pathOf)));
  if (words) drawTag({ x: end.x, y: end.y + side * unit * 0.55 }, words, style);
}

/** Moves between the same two piles share an arrow. @param {string[]} moves */
function drawSequel(moves) {
  for (const move of new Set(moves)) {
    const numbers = moves.flatMap((each, at) => (each === move ? at + 2 : []));
    const [from, to] = pilesOf(move).map(centre);
    drawMove(move, "sequel");
    const bend = bendOf(from, to, CURVE / 2); // a curve's middle is half way to its control point
    drawTag(bend, numbers.join(", "), "sequel");
  }
}

/** @param {string} d */
function pathOf(d) {
  return svg("path", { d });
}

/**
 * @param {Point} middle
 * @param {string} words
 * @param {string} style
 */
function drawTag({ x, y }, words, style) {
  const tag = html("div", { class: `drawing tag ${style}`, "aria-hidden": "true" }, words);
  felt.append(tag);
  const left = Math.min(x - tag.offsetWidth / 2, felt.clientWidth - tag.offsetWidth);
  tag.style.left = `${Math.max(0, left)}px`;
  tag.style.top = `${y - tag.offsetHeight / 2}px`;
}

/** @param {Point} middle of a card */
function framePath({ x, y }) {
  const height = unit * CARD_HEIGHT;
  return `M${x - unit / 2} ${y - height / 2}h${unit}v${height}h${-unit}z`;
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} curve
 */
function bendOf(from, to, curve) {
  return {
    x: (from.x + to.x) / 2 + (to.y - from.y) * curve,
    y: (from.y + to.y) / 2 - (to.x - from.x) * curve,
  };
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} curve
 */
function arrowPath(from, to, curve) {
  const bend = bendOf(from, to, curve);
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - Math.cos(heading + turn) * unit * 0.3} ${to.y - Math.sin(heading + turn) * unit * 0.3}`;
  const tip = `${to.x} ${to.y}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.5)}L${tip}L${barb(-0.5)}`;
}
