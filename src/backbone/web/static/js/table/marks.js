/** Highlights: the chosen cards, their targets and copies, and a suggested move. */

import { svg } from "../dom.js";
import { CARD_HEIGHT } from "./geometry.js";
import { cardOnTable, felt, pileButton, restingPlaces, shown, shownPile, unit } from "./table.js";

const MARKS = ["selected", "target", "twin", "hinted", "aimed"];

/** @type {string | null} */
let markedMove = null;

export function clearMarks() {
  markedMove = null;
  felt.querySelector(".arrow")?.remove();
  for (const element of felt.querySelectorAll(MARKS.map((mark) => `.${mark}`).join())) {
    element.classList.remove(...MARKS);
  }
  felt.querySelector("[aria-pressed]")?.removeAttribute("aria-pressed");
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

/** @param {string} move like "w-t3" or "draw" */
export function markMove(move) {
  clearMarks();
  markedMove = move;
  const [source, target] = move.includes("-") ? move.split("-") : [shown.piles[0].name];
  pileButton(source).classList.add("hinted");
  pileButton(target ?? source).classList.add("target");
  if (!target) return;
  const d = arrowPath(centre(source), centre(target));
  felt.append(
    svg("svg", { class: "arrow", "aria-hidden": "true" }, svg("path", { d }), svg("path", { d })),
  );
}

/** The arrow is drawn in pixels, so it must be drawn again when the table changes size. */
export function remarkMove() {
  if (markedMove) markMove(markedMove);
}

/** @param {string} name */
export function centre(name) {
  const { x, y } = restingPlaces(name).slice(-1)[0];
  return { x: x + unit / 2, y: y + (unit * CARD_HEIGHT) / 2 };
}

/**
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
function arrowPath(from, to) {
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * 0.15,
    y: (from.y + to.y) / 2 - (to.x - from.x) * 0.15,
  };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (/** @type {number} */ turn) =>
    `${to.x - Math.cos(heading + turn) * unit * 0.3} ${to.y - Math.sin(heading + turn) * unit * 0.3}`;
  const tip = `${to.x} ${to.y}`;
  return `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${tip}M${barb(0.5)}L${tip}L${barb(-0.5)}`;
}
