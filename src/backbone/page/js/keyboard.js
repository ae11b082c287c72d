/** Playing by keys. `panels/keys.js` lists them for the player. */

import { run } from "./commands.js";
import { openCoachMenu, openMainMenu } from "./controls.js";
import { dismissEnding } from "./ending.js";
import { _, ngettext } from "./language.js";
import { isLooking, looking, mayMoveCards, movable, stepBy, stopLooking } from "./looking.js";
import { announce, say } from "./messages.js";
import { lookThrough } from "./panels/look.js";
import { isPanelOpen } from "./panels/panel.js";
import { inTurn } from "./session.js";
import { choice, pickUp, putBack, sendHome, targetsOf, turnStock } from "./table/hand.js";
import { centre } from "./table/marks.js";
import { pileButton, shown, shownPile } from "./table/table.js";
import { cardName, directionWords, pileTitle } from "./words.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
// Any other key that is held down acts once.
const REPEATING = ["u", "r", "t"];

/** @param {() => unknown} action */
function withCards(action) {
  return () => mayMoveCards() && inTurn(action);
}

/** @type {Record<string, () => unknown>} */
const KEYS = {
  d: withCards(turnStock),
  f: withCards(sendFocusedHome),
  t: withCards(focusNext),
  a: withCards(listMoves),
  "+": withCards(() => changeCount(1)),
  "=": withCards(() => changeCount(1)),
  "-": withCards(() => changeCount(-1)),
  l: () => lookThrough(shownPile(focusedPile() ?? choice?.source ?? shown.piles[1].name)),
  i: () => inTurn(readFacts),
  escape: () => (isLooking() ? stopLooking() : dismissEnding() || inTurn(putBack)),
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
  if (event.repeat && !REPEATING.includes(key) && !(key in ARROWS)) return null;
  const target = /** @type {Element} */ (event.target);
  if (target.matches("select") && key !== "escape") return null;
  if (!(key in ARROWS)) return KEYS[key];
  const [right, down] = ARROWS[key];
  if (target.matches("input")) return null;
  return isLooking() && !looking?.attempt && right
    ? () => stepBy(right)
    : () => focusToward(right, down);
}

function focusedPile() {
  return /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.pile;
}

function sendFocusedHome() {
  const source = choice?.source ?? focusedPile();
  return source ? sendHome(source) : say(_("First go to a card, with T or the arrow keys."));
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
  const sources = shown.piles
    .map((pile) => pile.name)
    .filter((name) => movable().shifts.some(([source]) => source === name));
  const names = choice ? targetsOf(choice) : sources;
  if (!names.length) return say(choice ? _("That card has no move.") : _("No card can move."));
  pileButton(names[(names.indexOf(focusedPile() ?? "") + 1) % names.length]).focus();
}

/** @param {number} by */
function changeCount(by) {
  if (!choice) return;
  const count = Math.min(Math.max(1, choice.count + by), shownPile(choice.source).cards.length);
  pickUp({ source: choice.source, count });
}

function listMoves() {
  const lines = shown.piles.flatMap((pile) => {
    const top = pile.cards.at(-1);
    const targets = targetsOf({ source: pile.name, count: 1 }).map(shownPile).map(pileTitle);
    if (!top || !targets.length) return [];
    const parts = { pile: pileTitle(pile), card: cardName(top[1]), places: targets.join("; ") };
    return _("{pile}: {card}. Possible places: {places}.", parts);
  });
  const count = ngettext("{count} card can move.", "{count} cards can move.", lines.length);
  say(lines.length ? count : _("No card can move."));
  if (movable().stock_move) {
    lines.push(movable().stock_move === "draw" ? _("You can draw.") : _("You can redeal."));
  }
  if (lines.length) announce(lines.join(" "));
}

function readFacts() {
  const { score, card_count: total, round, rounds, piles, base_rank: rank } = shown;
  const facts = [
    _("Score {score} of {total}. Round {round} of {rounds}.", { score, total, round, rounds }),
    ngettext("{count} card in the stock.", "{count} cards in the stock.", piles[0].hidden),
    rank && _("Base rank {rank}, {direction}.", { rank, direction: directionWords(shown) }),
  ];
  say(facts.filter(Boolean).join(" "));
}
