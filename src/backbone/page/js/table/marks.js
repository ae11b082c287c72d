/** Highlights: the chosen cards, their targets and twins, and what the coach points out. */

import { create } from "../browser/patch.js";
import { h } from "../view/parts.js";
import { CARD_HEIGHT } from "./geometry.js";

/** @import { Marks } from "../model.js" */
/** @import { TableView } from "./table.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{source: string, cards: number[], targets: string[], twins: number[]}} PickedUp */

const CURVE = 0.15;
const MOST_MENTIONED = 4; // with more, none stands out; the rest light when their chips are touched
// `hinted` is where a suggested move starts, `drop-target` the target under a dragged card, `mentioned` a
// card that the coach names, and `lit` one whose chip was touched.
const CLASSES = ["selected", "target", "twin", "hinted", "drop-target", "mentioned", "lit"];

/** @type {(table: TableView, marks: Marks, pickedUp: PickedUp | null) => void} */
export function drawMarks(
  table,
  { move, sequel = [], played, better, piles, cards, lit },
  pickedUp,
) {
  const { element } = table;
  for (const mark of element.querySelectorAll(".move-mark")) mark.remove();
  for (const marked of element.querySelectorAll(CLASSES.map((name) => `.${name}`).join())) {
    marked.classList.remove(...CLASSES);
  }
  element.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
  if (pickedUp) table.pileButton(pickedUp.source).setAttribute("aria-pressed", "true");

  const [source, target = source] = move ? pilesOf(table, move) : [];
  const cardsByClass = {
    selected: pickedUp?.cards,
    twin: pickedUp?.twins,
    mentioned: cards?.slice(0, MOST_MENTIONED),
    lit,
  };
  for (const [style, ids = []] of Object.entries(cardsByClass)) {
    for (const id of ids) table.cards.get(id)?.classList.add(style);
  }
  const pilesByClass = {
    hinted: [source, ...(piles ?? [])],
    target: [target, ...(pickedUp?.targets ?? [])],
  };
  for (const [style, names] of Object.entries(pilesByClass)) {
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

/** @type {(table: TableView, move: string, style: string, label?: string) => void} */
function drawMove(table, move, style, label) {
  const [{ element, cardWidth }, curve] = [table, style === "played" ? -CURVE : CURVE];
  const [from, to] = pilesOf(table, move).map((name) => table.centre(name));
  const d = to ? arrowPath(from, to, curve, cardWidth) : outlinePath(from, cardWidth);
  const attributes = { class: style, "aria-hidden": "true" };
  const paths = [h("path", { d }), h("path", { d })];
  element.append(
    create(
      h(
        "svg.move-mark.arrow",
        { ...attributes, class: to ? style : `${style} frame`, "data-move": move },
        paths,
      ),
    ),
  );
  // A curve's middle is half way to its control point.
  const { x, y } = to ? controlPoint(from, to, curve / 2) : from;
  const place = `left: ${x}px; top: ${y}px`;
  if (label)
    element.append(create(h("div.move-mark.move-label", { ...attributes, style: place }, label)));
}

/** @type {(middle: Point, cardWidth: number) => string} */
function outlinePath({ x, y }, cardWidth) {
  const height = cardWidth * CARD_HEIGHT;
  return `M${x - cardWidth / 2} ${y - height / 2}h${cardWidth}v${height}h${-cardWidth}z`;
}

/** @type {(from: Point, to: Point, curve: number) => Point} */
const controlPoint = (from, to, curve) => ({
  x: (from.x + to.x) / 2 + (to.y - from.y) * curve,
  y: (from.y + to.y) / 2 - (to.x - from.x) * curve,
});

/** @type {(from: Point, to: Point, curve: number, cardWidth: number) => string} */
function arrowPath(from, to, curve, cardWidth) {
  const control = controlPoint(from, to, curve);
  const heading = Math.atan2(to.y - control.y, to.x - control.x);
  const headCorner = (/** @type {number} */ turn) =>
    `${to.x - Math.cos(heading + turn) * cardWidth * 0.3} ${to.y - Math.sin(heading + turn) * cardWidth * 0.3}`;
  const tip = `${to.x} ${to.y}`;
  return `M${from.x} ${from.y}Q${control.x} ${control.y} ${tip}M${headCorner(0.5)}L${tip}L${headCorner(-0.5)}`;
}
