/** Highlights: the chosen cards, their targets and twins, and what the coach points out. */

import { create } from "../browser/patch.js";
import { h } from "../view/parts.js";
import { CARD_HEIGHT } from "./geometry.js";

/** @import { Marks } from "../model.js" */
/** @import { TableView } from "./table.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{source: string, cards: number[], targets: string[], twins: number[]}} Held */

const CURVE = 0.15;
const MOST_NOTED = 4; // with more, none stands out; the rest light when their chips are touched
// `hinted` is where a suggested move starts, `aimed` the target under a dragged card, `noted` a
// card that the coach names, and `lit` one whose chip was touched.
const CLASSES = ["selected", "target", "twin", "hinted", "aimed", "noted", "lit"];

/** @type {(table: TableView, marks: Marks, held: Held | null) => void} */
export function drawMarks(table, { move, sequel = [], played, better, piles, cards, lit }, held) {
  const { felt } = table;
  for (const drawing of felt.querySelectorAll(".drawing")) drawing.remove();
  for (const element of felt.querySelectorAll(CLASSES.map((name) => `.${name}`).join())) {
    element.classList.remove(...CLASSES);
  }
  felt.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
  if (held) table.pileButton(held.source).setAttribute("aria-pressed", "true");

  const [source, target = source] = move ? pilesOf(table, move) : [];
  const ofCards = {
    selected: held?.cards,
    twin: held?.twins,
    noted: cards?.slice(0, MOST_NOTED),
    lit,
  };
  for (const [style, ids = []] of Object.entries(ofCards)) {
    for (const id of ids) table.cards.get(id)?.classList.add(style);
  }
  const ofPiles = {
    hinted: [source, ...(piles ?? [])],
    target: [target, ...(held?.targets ?? [])],
  };
  for (const [style, names] of Object.entries(ofPiles)) {
    for (const name of names.filter(Boolean)) table.pileButton(name).classList.add(style);
  }
  // Moves between the same two piles share an arrow.
  for (const each of new Set(sequel)) {
    const numbers = sequel.flatMap((other, at) => (other === each ? at + 2 : []));
    drawMove(table, each, "sequel", numbers.join(", "));
  }
  if (move?.includes("-")) drawMove(table, move, "suggested");
  if (played) drawMove(table, played, "played", "✕");
  if (better) drawMove(table, better, "better", "✓");
}

/**
 * The piles that a move leaves and reaches, or the stock alone.
 * @type {(table: TableView, move: string) => string[]}
 */
const pilesOf = ({ view }, move) => (move.includes("-") ? move.split("-") : [view.piles[0].name]);

/** @type {(table: TableView, move: string, style: string, sign?: string) => void} */
function drawMove(table, move, style, sign) {
  const [{ felt, unit }, curve] = [table, style === "played" ? -CURVE : CURVE];
  const [from, to] = pilesOf(table, move).map((name) => table.centre(name));
  const d = to ? arrowPath(from, to, curve, unit) : framePath(from, unit);
  const attributes = { class: style, "aria-hidden": "true" };
  const paths = [h("path", { d }), h("path", { d })];
  felt.append(
    create(
      h(
        "svg.drawing.arrow",
        { ...attributes, class: to ? style : `${style} frame`, "data-move": move },
        paths,
      ),
    ),
  );
  // A curve's middle is half way to its control point.
  const { x, y } = to ? bendOf(from, to, curve / 2) : from;
  const place = `left: ${x}px; top: ${y}px`;
  if (sign) felt.append(create(h("div.drawing.tag", { ...attributes, style: place }, sign)));
}

/** @type {(middle: Point, unit: number) => string} */
function framePath({ x, y }, unit) {
  const height = unit * CARD_HEIGHT;
  return `M${x - unit / 2} ${y - height / 2}h${unit}v${height}h${-unit}z`;
}

/** @type {(from: Point, to: Point, curve: number) => Point} */
const bendOf = (from, to, curve) => ({
  x: (from.x + to.x) / 2 + (to.y - from.y) * curve,
  y: (from.y + to.y) / 2 - (to.x - from.x) * curve,
});

/** @type {(from: Point, to: Point, curve: number, unit: number) => string} */
function arrowPath(from, to, curve, unit) {
  const bend = bendOf(from, to, curve);
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - Math.cos(heading + turn) * unit * 0.3} ${to.y - Math.sin(heading + turn) * unit * 0.3}`;
  const tip = `${to.x} ${to.y}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.5)}L${tip}L${barb(-0.5)}`;
}
