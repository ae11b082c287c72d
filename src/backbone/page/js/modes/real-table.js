/** A table of real cards: the question that the service asks about it, or else the coach's hint. */

import { _, pgettext } from "../language.js";
import { openGame } from "../state/dealing.js";
import { act, adopt, undo } from "../state/game.js";
import { hintFor } from "../state/help.js";
import { pileOf, request, say } from "../state/state.js";
import { cardPicker } from "../view/card-picker.js";
import { button, control, h, meter } from "../view/parts.js";
import { spoken, waiting, wholeSpeech } from "../view/speech.js";
import { sentences, UNKNOWN } from "../words.js";
import { toggleCoach } from "./coach.js";

/** @import { Ask, Child, Scene, State, Step } from "../model.js" */
/** @import { Answer, Asking } from "../types.js" */
/** @import { Half } from "../view/card-picker.js" */

/** @type {(action: Answer["action"], text?: string, number?: number) => Step} */
const answer = (action, text, number) => (state) => {
  const details = { revision: state.table.revision, action, text, number };
  return request(state, "answer_real_table", details, adopt);
};

/** @type {Step} */
const close = (state) =>
  openGame(state, "leave_real_table", {}, (later) =>
    say({ ...later, wayBack: null }, _("Your table is kept. To go on, choose Set up my table.")),
  );

/** @type {(state: State, asking: Asking, half: Half, ask: Ask) => Scene} */
export function showRealTable(state, asking, half, ask) {
  const panel = { kind: "real table", title: _("Real cards"), body: [], close };
  if (!state.isOpen) return { panel, tap: (same) => same };
  const stepBack = { class: "pill", repeats: true };
  const back = control(_("Undo"), state.table.can_undo && undo, stepBack);
  const scene =
    asking.kind === "nothing" ? advice(state, back, ask) : question(state, asking, half, back);
  // From one card to the next the keys stay the same elements, as a finger may be on one.
  const subject = asking.kind === "nothing" ? String(state.table.revision) : asking.kind;
  return {
    ...scene,
    panel: { ...panel, ...scene.panel, subject },
    hidesVerdict: true,
    tap(later, { source, count }) {
      const isUnknown = pileOf(later, source).cards.at(-1)?.[1] === UNKNOWN;
      if (asking.is_following) return isUnknown && !later.choice && answer("open", source)(later);
      // The blank where a card is being added is no card of the pile.
      const isBlank = asking.is_adding && source === asking.pile && count >= asking.depth;
      if (isBlank && count === asking.depth) return later;
      return answer("open", source, count - Number(isBlank))(later);
    },
  };
}

/** @type {(state: State, back: Child, ask: Ask) => Scene} */
function advice(state, back, ask) {
  const { table } = state;
  const ending = { won: _("You won!"), stuck: _("No useful moves remain"), playing: "" };
  const { result: hint, delay = "" } = ending[table.state] ? {} : hintFor(state, ask);
  const move = hint?.move;
  /** @type {Step} */
  const play = (later) => act(later, { action: "move", move: move ?? "" });
  const words = hint ? wholeSpeech(state, hint.speech) : waiting(delay);
  const note = table.piles.some(({ cards }) => cards.at(-1)?.[1] === UNKNOWN)
    ? _("The coach can't move a card with a question mark. Tap it to say which it is.")
    : _("For another move, make it on the screen as you do on your table.");
  return {
    panel: {
      title: _("The coach advises"),
      body: ending[table.state] ? [h("h3", ending[table.state])] : [words, h("p.soft", note)],
      foot: [
        h(
          "div.row.even",
          button(_("Play this move"), move ? play : null, "primary advised"),
          back,
          button(pgettext("button", "Correct"), answer("correct")),
          button(pgettext("button", "More"), toggleCoach),
        ),
      ],
    },
    speech: hint ? spoken(hint.speech) : ending[table.state],
    marks: { move, cards: hint?.speech.cards },
    hint: (later) => say(later, _("The coach's advice is in the panel.")),
  };
}

/** @type {(state: State, asking: Asking, half: Half, back: Child) => Scene} */
function question(state, asking, half, back) {
  const { kind, title, words, pile, depth, fault, doubts, progress } = asking;
  const card = pile && depth ? pileOf(state, pile).cards.at(-depth) : undefined;
  const controls = {
    card: () => cardPicker(asking.faces, half, (later, face) => answer("card", face)(later)),
    choice: () => choices(asking),
    count: () => counter(asking),
    check: () => [fault, ...doubts].map((it) => it && h("p.doubt", it)),
    nothing: () => null,
  }[kind]();
  const facts = asking.facts.map(([place, label]) =>
    control(label, answer("open", place), { class: "key" }),
  );
  return {
    panel: {
      title,
      body: [
        controls,
        h("p", { class: kind !== "check" && "soft" }, words),
        facts.length > 0 && h("div.answers.facts", facts),
      ],
      foot: [
        progress[0] < progress[1] && meter(...progress, _("Places entered")),
        h("div.row.even", back, ways(asking)),
      ],
    },
    speech: sentences(title, fault, ...doubts, words),
    marks: card ? { lit: [card[0]] } : { piles: pile ? [pile] : [] },
    hint: (later) => say(later, sentences(title, words)),
  };
}

/** The buttons that lead on from a question. @type {(asking: Asking) => Child[]} */
function ways({ kind, is_following: isFollowing, actions, skip, fault, progress }) {
  if (isFollowing) return [button(pgettext("button", "Correct"), answer("correct"))];
  if (kind === "check") return [button(_("Yes, advise me"), !fault && answer("start"), "primary")];
  const labels = {
    remove: pgettext("a card", "Remove"),
    add: pgettext("a card", "Add one"),
    "name more": _("Name more cards"),
  };
  const isSkippable = !actions.length && progress[0] < progress[1];
  return [
    isSkippable && button(_("Skip the rest"), answer("check"), "skipping"),
    actions.map((action) => button(labels[action], answer(action))),
    control(skip, answer("skip"), { key: "skip", class: "pill primary" }),
  ];
}

/** @type {(asking: Asking) => Child} */
function choices({ choices: all, value }) {
  const keys = all.map(([each, label]) =>
    control(label, answer("choose", "", each), {
      class: "key",
      "aria-pressed": String(each === value),
    }),
  );
  return h("div.answers", { class: all.length > 5 && "many" }, keys);
}

/** @type {(asking: Asking) => Child} */
function counter({ value, limits: [fewest, most] }) {
  const [count, stride] = [value ?? 0, most > 20 ? 10 : 5];
  const key = (/** @type {number} */ by) =>
    control(
      by > 0 ? `+${by}` : `−${-by}`,
      (by > 0 ? count < most : count > fewest) && answer("count", "", count + by),
      { class: "key", repeats: true },
    );
  return h("div.counter", key(-stride), key(-1), h("output", String(count)), key(1), key(stride));
}
