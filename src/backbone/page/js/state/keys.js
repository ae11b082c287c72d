/** Playing by keys. `dialogs/keys.js` lists them for the player. */

import { openKeys } from "../dialogs/keys.js";
import { openMenu } from "../dialogs/menu.js";
import { openPicker } from "../dialogs/picker.js";
import { _, ngettext } from "../language.js";
import { toggleCoach } from "../modes/coach.js";
import { askWhy } from "../modes/why.js";
import { cardName, directionWords, sentences } from "../words.js";
import {
  finish,
  lookAt,
  mayMoveCards,
  pickUp,
  putBack,
  sendHome,
  targetsOf,
  turnStock,
  withCards,
} from "./cards.js";
import { newDeal } from "./dealing.js";
import { redo, undo } from "./game.js";
import { askHint, toggleVerdict } from "./help.js";
import { stepBy } from "./line.js";
import { describe } from "./screen.js";
import { announce, emit, legal, pileOf, say, shown } from "./state.js";
import { close } from "./update.js";

/** @import { Event, State, Step, StepWith } from "../model.js" */
/** @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "repeat">} Key */

/** Any other key that is held down acts once. */
const REPEATING = /^([urt]|ctrl .|arrow.*)$/;

/**
 * A key that types no Latin letter counts as the one in its place on an English keyboard.
 * @param {Key} event
 */
function nameOf({ key, code, shiftKey }) {
  if (/^[ -~]+$/.test(key) && key !== "Dead" && key !== "Process") return key.toLowerCase();
  return code === "Slash" && shiftKey ? "?" : (/^Key(.)$/.exec(code)?.[1].toLowerCase() ?? "");
}

/**
 * @param {State} state
 * @param {Key} event
 * @param {() => string | undefined} focused gives the pile or the day that has the focus
 * @returns {Event | undefined}
 */
export function keyEvent(state, event, focused) {
  // Ctrl and Alt together are AltGr, which some keyboards need for a sign.
  const isCommand = (event.ctrlKey && !event.altKey) || event.metaKey;
  const name = (isCommand ? "ctrl " : "") + nameOf(event);
  if ((event.altKey && !event.ctrlKey) || (event.repeat && !REPEATING.test(name))) return;
  if (name === "escape" && (state.dialog || (state.mode.parent && !state.choice))) {
    return { now: close };
  }
  /** @type {(by: number, way: string) => Step} */
  const arrow = (by, way) => (later) =>
    by && !mayMoveCards(later) ? stepBy(later, by) : emit(later, "focus", way);
  /** @type {Record<string, Step>} */
  const steps = {
    "ctrl z": event.shiftKey ? redo : undo,
    "ctrl y": redo,
    u: undo,
    r: redo,
    e: finish,
    h: askHint,
    w: askWhy,
    o: toggleVerdict,
    c: toggleCoach,
    i: readFacts,
    escape: putBack,
    n: newDeal,
    g: openPicker,
    m: openMenu,
    "?": openKeys,
    arrowleft: arrow(-1, "←"),
    arrowright: arrow(1, "→"),
    arrowup: arrow(0, "↑"),
    arrowdown: arrow(0, "↓"),
    "+": holdMore(1),
    "=": holdMore(1),
    "-": holdMore(-1),
    d: withCards(turnStock),
    a: withCards(listMoves),
    t: withCards((later) => focusNext(later, focused())),
    l: (later) => lookAt(focused())(later),
    f: withCards((later) => {
      const source = later.choice?.source ?? focused();
      if (source) return sendHome(later, source);
      return say(later, _("First go to a card, with T or the arrow keys."));
    }),
  };
  const { keys } = describe(state).sheet ?? {};
  const day = focused();
  if (day && keys?.[name]) return { step: (later) => keys[name](later, day) };
  if (state.dialog || !Object.hasOwn(steps, name)) return;
  return { step: (later) => (later.dialog ? later : steps[name](later)) };
}

/**
 * The chosen card's next target or, with none chosen, the next card that can move.
 * @type {StepWith<string | undefined>}
 */
function focusNext(state, from = "") {
  const { choice } = state;
  const sources = shown(state)
    .piles.map((pile) => pile.name)
    .filter((name) => legal(state).shifts.some(([source]) => source === name));
  const names = choice ? targetsOf(state, choice) : sources;
  if (names.length) return emit(state, "focus", names[(names.indexOf(from) + 1) % names.length]);
  return say(state, choice ? _("That card has no move.") : _("No card can move."));
}

/** @type {(by: number) => Step} */
const holdMore = (by) =>
  withCards((state) => {
    if (!state.choice) return state;
    const { source, count } = state.choice;
    const most = pileOf(state, source).cards.length;
    return pickUp(state, { source, count: Math.min(Math.max(1, count + by), most) });
  });

/** @type {Step} */
function listMoves(state) {
  const lines = shown(state).piles.flatMap(({ name, title, cards }) => {
    const places = targetsOf(state, { source: name, count: 1 }).map(
      (to) => pileOf(state, to).title,
    );
    if (!places.length) return [];
    const parts = { pile: title, card: cardName(cards[cards.length - 1][1]) };
    return _("{pile}: {card}. Possible places: {places}.", { ...parts, places: places.join("; ") });
  });
  const count = ngettext("{count} card can move.", "{count} cards can move.", lines.length);
  const turn = legal(state).stock_move;
  const stock = turn && (turn === "draw" ? _("You can draw.") : _("You can redeal."));
  const told = say(state, lines.length ? count : _("No card can move."));
  return announce(told, sentences(...lines, stock));
}

/** @type {Step} */
function readFacts(state) {
  const view = shown(state);
  const { score, card_count: total, round, rounds, piles, base_rank: rank } = view;
  const facts = sentences(
    _("Score {score} of {total}. Round {round} of {rounds}.", { score, total, round, rounds }),
    ngettext("{count} card in the stock.", "{count} cards in the stock.", piles[0].hidden),
    rank && _("Base rank {rank}, {direction}.", { rank, direction: directionWords(view) }),
  );
  return say(state, facts);
}
