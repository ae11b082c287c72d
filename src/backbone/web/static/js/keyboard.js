/** Playing by keys. `panels/keys.js` lists them for the player. */

import { openCoachMenu, openMainMenu, run } from "./commands.js";
import { announce, say } from "./messages.js";
import { lookThrough } from "./panels/look.js";
import { isPanelOpen } from "./panels/panel.js";
import { inTurn, table } from "./session.js";
import { choice, choose, pickUp, sendHome, targetsOf, turnStock } from "./table/hand.js";
import { centre } from "./table/marks.js";
import { pileButton, shown, shownPile } from "./table/table.js";
import { closeTransport, leaveTransport } from "./transport.js";
import { cardName, directionWords } from "./words.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

/** @param {() => unknown} action */
function withCards(action) {
  return () => leaveTransport() && inTurn(action);
}

/** @type {Record<string, () => unknown>} */
const KEYS = {
  d: withCards(turnStock),
  f: withCards(() => sendHome(choice?.source ?? focusedPile() ?? "")),
  t: withCards(focusNext),
  a: withCards(listMoves),
  "+": withCards(() => changeCount(1)),
  "=": withCards(() => changeCount(1)),
  "-": withCards(() => changeCount(-1)),
  l: () => lookThrough(shownPile(focusedPile() ?? choice?.source ?? shown.piles[1].name)),
  i: () => inTurn(readFacts),
  escape: () => {
    closeTransport();
    inTurn(() => choose(null));
  },
  u: run.undo,
  r: run.redo,
  e: run.finish,
  h: run.hint,
  o: run.outlook,
  n: run.newDeal,
  g: run.chooseGame,
  c: openCoachMenu,
  m: openMainMenu,
  "?": run.keys,
};

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    const action = isPanelOpen() || event.altKey ? null : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** @param {KeyboardEvent} event */
function actionFor(event) {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? run.redo : run.undo;
    return key === "y" ? run.redo : null;
  }
  if (/** @type {Element} */ (event.target).matches("input, select") && key !== "escape")
    return null;
  return key in ARROWS ? () => focusToward(...ARROWS[key]) : KEYS[key];
}

function focusedPile() {
  return /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.pile;
}

/**
 * @param {number} right
 * @param {number} down
 */
function focusToward(right, down) {
  const from = focusedPile();
  if (!from) return pileButton(shown.piles[0].name).focus();
  const here = centre(from);
  const costs = shown.piles.map(({ name }) => {
    const [x, y] = [centre(name).x - here.x, centre(name).y - here.y];
    const ahead = x * right + y * down;
    return ahead > 1 ? ahead + 2 * Math.abs(x * down + y * right) : Infinity;
  });
  const least = Math.min(...costs);
  if (least < Infinity) pileButton(shown.piles[costs.indexOf(least)].name).focus();
}

/** The chosen card's next target or, with none chosen, the next card that can move. */
function focusNext() {
  const movable = shown.piles
    .map((pile) => pile.name)
    .filter((name) => table.shifts.some(([source]) => source === name));
  const names = choice ? targetsOf(choice) : movable;
  if (!names.length) return announce(choice ? "It has no move." : "No card can move.");
  pileButton(names[(names.indexOf(focusedPile() ?? "") + 1) % names.length]).focus();
}

/** @param {number} by */
function changeCount(by) {
  if (!choice) return;
  const count = Math.min(Math.max(1, choice.count + by), shownPile(choice.source).cards.length);
  pickUp({ source: choice.source, count });
}

function listMoves() {
  const lines = shown.piles.flatMap(({ name, label, cards }) => {
    const targets = cards.length ? targetsOf({ source: name, count: 1 }) : [];
    const where = targets.map((target) => shownPile(target).label).join(" or ");
    return where ? `${cardName(cards[cards.length - 1][1])}, ${label}, to ${where}` : [];
  });
  const all = [...lines, ...(table.stock_move ? [table.stock_move] : [])];
  say(all.length ? `${lines.length} of the cards can move.` : "No move is legal.");
  if (all.length) announce(`${all.join("; ")}.`);
}

function readFacts() {
  const base = shown.base_rank ? ` Base rank ${shown.base_rank}, ${directionWords(shown)}.` : "";
  const { score, card_count, round, rounds, piles } = shown;
  say(
    `Score ${score} of ${card_count}. Round ${round} of ${rounds}. ${piles[0].hidden} in the stock.${base}`,
  );
}
