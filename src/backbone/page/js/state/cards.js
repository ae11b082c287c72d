/** Picking cards up and sending them somewhere: the one path that taps, drags and keys share. */

import { lookThrough } from "../dialogs/pile.js";
import { _, ngettext } from "../language.js";
import { DOUBLE_TAP_MS, isDouble, meaning } from "../table/gestures.js";
import { capital, cardName, pileSize, pileWords, sentences } from "../words.js";
import { moveEarly } from "./early.js";
import { act, report } from "./game.js";
import { describe } from "./screen.js";
import { announce, legal, pileOf, refuse, say, shown } from "./state.js";

/** @import { Ask, Input, Move, State, Step, StepWith } from "../model.js" */
/** @import { Choice, Tap, Target } from "../table/gestures.js" */

/** A tap on one of these may have been meant for the card in hand, so its rule is given. */
const MAY_TAKE_CARDS = ["row", "outer row", "helper", "field", "reserve"];

/** @type {(state: State) => boolean} */
export const mayMoveCards = (state) => !state.mode.line || Boolean(describe(state).scene.move);

/** Makes a step say why it can't be taken in a replay. @type {(step: Step) => Step} */
export function withCards(step) {
  return (state, value) =>
    mayMoveCards(state)
      ? step(state, value)
      : say(state, _("You are only looking. To move the cards, play on from here or close this."));
}

/** @type {StepWith<Move>} */
function moveCards(state, move) {
  const make = describe(state).scene.move ?? (state.isOpen ? act : moveEarly);
  return make({ ...state, choice: null }, move);
}

/**
 * Taking hold of the wrong card of a run is forgiven.
 * @type {(state: State, from: Choice, target: string) => number}
 */
function countFor(state, { source, count }, target) {
  const shifts = legal(state).shifts.filter(([from, , to]) => from === source && to === target);
  return shifts.length === 1 && !pileOf(state, target).place ? shifts[0][1] : count;
}

/** @type {(state: State, from: Choice) => string[]} */
export const targetsOf = (state, from) =>
  legal(state)
    .shifts.filter(([at, count, to]) => at === from.source && count === countFor(state, from, to))
    .map(([, , target]) => target);

/** @type {(state: State, from: Choice, target: string) => Move} */
const shift = (state, from, target) => ({
  action: "move",
  move: `${from.source}-${target}`,
  count: countFor(state, from, target),
});

/**
 * With neither move legal, it tries the likelier one for the sake of its refusal.
 * @type {(state: State) => State}
 */
export function turnStock(state) {
  const move = legal(state).stock_move ?? (pileSize(shown(state).piles[0]) ? "draw" : "redeal");
  return moveCards(state, { action: "move", move });
}

/** @type {StepWith<string>} */
export const sendHome = (state, source) =>
  legal(state).choices.includes(source)
    ? say(
        { ...state, choice: { source, count: 1 } },
        _("This choice is yours to make: pick the foundation."),
      )
    : moveCards(state, { action: "home", move: source });

export const finish = withCards((state) =>
  state.table.state === "won" ? state : moveCards(state, { action: "finish" }),
);

/** @type {(state: State) => State} */
export function putBack(state) {
  const next = { ...state, choice: null, message: null, lit: {} };
  return state.choice ? announce(next, _("Put back.")) : { ...next, help: "" };
}

/**
 * The other cards on show that have the same face.
 * @type {(state: State, card: [number, string]) => {id: number, title: string}[]}
 */
export const twinsOf = (state, [ownId, ownFace]) =>
  shown(state).piles.flatMap(({ cards, title }) =>
    cards.filter(([id, face]) => face === ownFace && id !== ownId).map(([id]) => ({ id, title })),
  );

/** @type {(state: State, choice: Choice, preface?: string) => State} */
export function pickUp(state, choice, preface = "") {
  const [held] = pileOf(state, choice.source).cards.slice(-choice.count);
  const places = targetsOf(state, choice).map((name) => pileOf(state, name).title);
  const [card, more] = [capital(cardName(held[1])), choice.count - 1];
  const cards = more
    ? ngettext("{card} and {count} more card", "{card} and {count} more cards", more, { card })
    : card;
  const advice = places.length
    ? _("{cards}: choose where it goes.", { cards })
    : _("{cards}: no move just now.", { cards });
  const spoken = sentences(
    places.length && _("Possible places: {places}.", { places: places.join("; ") }),
    ...twinsOf(state, held).map(({ title }) =>
      _("The same card also lies here: {place}.", { place: title }),
    ),
  );
  return announce(say({ ...state, choice, lit: {} }, sentences(preface, advice)), spoken);
}

/** @type {(state: State, tap: Tap) => Target} */
function targetOf(state, { on, isTucked }) {
  const [name, { choice }, moves] = [on?.source ?? "", state, legal(state)];
  const pile = pileOf(state, name);
  // With the moves being compared, a tap picks a card up even if it has just one.
  const mayPlay = state.settings.one_tap && !isTucked && state.mode.kind !== "compare";
  return {
    chosen: choice,
    turns: pile?.kind === "stock" ? (moves.stock_move === "redeal" ? "redeal" : "draw") : null,
    dealsMany: shown(state).piles.filter(({ kind }) => kind === "waste").length > 1,
    takesChosen: Boolean(choice && targetsOf(state, choice).includes(name)),
    canBeChosen:
      Boolean(pile?.cards.length) &&
      !(pile.kind === "foundation" && choice && choice.source !== name),
    canGoHome: name in moves.home,
    playsAtOnce: mayPlay && name in moves.only,
  };
}

/**
 * Whether the next tap can't be read until it is known if a second follows: alone it would put the
 * chosen card on the very one that a double tap would send home.
 * @type {(state: State, ask?: Ask) => boolean}
 */
export function mustWait(state, ask) {
  const [input, next] = state.inputs;
  if (!input || next || !("tap" in input) || input.isSingle || !input.touch) return false;
  const { takesChosen, canGoHome } = targetOf(state, input.tap);
  if (!takesChosen || !canGoHome) return false;
  ask?.after(`second tap ${state.touches}`, DOUBLE_TAP_MS, (later) => ({
    ...later,
    inputs: [{ ...input, isSingle: true }],
  }));
  return true;
}

/** @type {(state: State, tap: Tap, next?: Input) => State} */
export const tapCards = (state, tap, next) =>
  withCards(() => {
    const pile = pileOf(state, tap.on?.source ?? "");
    // Earlier taps may have shortened the pile since this one was made.
    const count = Math.min(tap.on?.count ?? 1, pile?.cards.length || 1);
    const on = pile ? { source: pile.name, count } : null;
    const taken = on && describe(state).scene.tap?.(state, on);
    if (taken) return taken;
    const target = targetOf(state, tap);
    target.isDoubled = target.canGoHome && next && "tap" in next && isDouble(tap, next.tap);
    const intent = meaning({ ...tap, on }, target, state.lastTap);
    const drewAt = intent.startsWith("draw") ? tap.time : (state.lastTap?.drewAt ?? 0);
    const later = { ...state, lastTap: { tap, intent, drewAt } };
    if (intent === "put back") return putBack(later);
    return on ? obey(later, intent, on) : later;
  })(state);

/** @type {(state: State, intent: ReturnType<typeof meaning>, on: Choice) => State} */
function obey(state, intent, on) {
  const [pile, chosen] = [pileOf(state, on.source), state.choice ?? on];
  switch (intent) {
    case "draw":
    case "draw again":
    case "redeal":
      return turnStock(state);
    case "draw both": {
      /** @type {Step} */
      const step = (later) => (legal(later).stock_move === "draw" ? turnStock(later) : later);
      return turnStock({ ...state, inputs: [{ step }, ...state.inputs] });
    }
    case "hold redeal":
      return say(state, _("That was the last card. To redeal, wait a moment and tap again."));
    case "hold draw":
      return say(state, _("To deal more cards, wait a moment and tap again."));
    case "choose":
      return pickUp(state, on);
    case "change mind":
      if (!MAY_TAKE_CARDS.includes(pile.kind) || describe(state).scene.move || !state.isOpen) {
        return pickUp(state, on);
      }
      return act(state, shift(state, chosen, on.source), {
        failed: (later, failure) =>
          failure.kind === "refusal" ? pickUp(later, on, failure.message) : report(later, failure),
      });
    case "send":
      return moveCards(state, shift(state, chosen, on.source));
    case "play":
      return moveCards(state, shift(state, on, legal(state).only[on.source]));
    case "home":
      return sendHome(state, on.source);
    case "buried":
      return refuse(pickUp(state, on), _("Only the top card of a pile can go to a foundation."));
    case "describe":
      return say(state, pileWords(pile));
    default:
      return state;
  }
}

/**
 * Cards that are being dragged, if an undo or another window has not moved them meanwhile.
 * @param {Choice} from
 * @param {number} id of the deepest of them
 * @param {(targets: string[]) => string | null} [aim] finds the pile that they were let go over
 * @returns {Step}
 */
export const drag = (from, id, aim) => (state) => {
  if (pileOf(state, from.source)?.cards.at(-from.count)?.[0] !== id) return state;
  const held = { ...state, choice: from, lastTap: null };
  if (!aim) return held;
  const target = aim(targetsOf(state, from));
  if (target) return moveCards(held, shift(state, from, target));
  const words = _("The card went back. To move it, let go over one of the marked places.");
  return say({ ...held, choice: null }, words);
};

/** @type {(name?: string) => Step} */
export const lookAt = (name) => (state) =>
  lookThrough(state, pileOf(state, name ?? state.choice?.source ?? shown(state).piles[1].name));
