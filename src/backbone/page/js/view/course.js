/** The parts that lessons and practice share: a theme's row, a set's marks, a position's answer. */

import { _ } from "../language.js";
import { editMode, request } from "../state/state.js";
import { icon } from "./icons.js";
import { button, control, h, section } from "./parts.js";
import { paragraphs } from "./speech.js";

/** @import { Child, Marks, State, Step } from "../model.js" */
/** @import { Course, Critique, Shipped, ThemeView } from "../types.js" */
/** @import { Action } from "./parts.js" */

/** A large button with a round sign, a name and a line under it.
 * @type {(sign: Child, name: string, about: string, on: Action, style?: string | false) => Child}
 */
export const topic = (sign, name, about, on, style) =>
  control(
    name,
    on,
    { class: `topic ${style || ""}` },
    h("span.sign", { "aria-hidden": "true" }, sign),
    h("span.words", h("b", name), " ", about && h("span.soft", about)),
    icon("right"),
  );

/** @type {(theme: ThemeView, at: number, about: string, on: Action) => Child} */
export const themeTopic = ({ title, is_mastered }, at, about, on) =>
  topic(is_mastered ? "✓" : String(at + 1), title, about, on, is_mastered && "mastered");

/** Buttons that put another family's course into the open mode. @type {(course: Course) => Child} */
export function otherGames({ family, families }) {
  /** @type {(game: string) => Step} */
  const change = (game) => (state) =>
    request(state, "course", { game }, (later, course) => editMode(later, { game, course }));
  const buttons = families.map(([id, name]) => id !== family && button(name, change(id)));
  return section(_("Other games"), h("div.pills", buttons));
}

/**
 * A mark for each position of a set: right, missed, the present one, or still to come.
 * @type {(count: number, results: boolean[], at?: number) => Child}
 */
export function setMarks(count, results, at) {
  const label =
    at === undefined
      ? _("Right at the first try: {right} of {count}.", {
          right: results.filter(Boolean).length,
          count,
        })
      : _("Position {number} of {count}", { number: at + 1, count });
  const marks = Array.from({ length: count }, (_none, each) => {
    if (each < results.length) return results[each] ? h("i.hit", "✓") : h("i.miss", "✕");
    return h("i", { class: each === at && "present" }, String(each + 1));
  });
  return h("span.set", { role: "img", "aria-label": label }, marks);
}

/** @type {(rule: {title: string, sentence: string}, heading?: string) => Child} */
export const ruleCard = ({ title, sentence }, heading = title) =>
  h("p.rule", h("b", heading), " ", sentence);

/**
 * The best move and the tempting one, each with its reason, and how often each won.
 * @type {(state: State, critique: Critique, shipped: Shipped) => Child[]}
 */
export function answerWords(state, { speech }, { wins, playouts, source }) {
  const bar = (/** @type {number} */ won, /** @type {number} */ at) =>
    h(
      "div",
      { class: at ? "worse" : "best", style: `--won: ${(100 * won) / playouts}%` },
      h("dt", at ? `✕ ${_("The other move")}` : `✓ ${_("The best move")}`),
      h("dd", _("won {won} of {count}", { won, count: playouts })),
    );
  return [
    paragraphs(state, speech, ["better action", "played action"]),
    h("dl.playouts", wins.map(bar)),
    h("p.soft.source", source),
  ];
}

/** @type {(critique: Critique, shipped: Shipped) => Marks} */
export const answerMarks = ({ better, speech }, { rival }) => ({
  better,
  played: rival,
  cards: speech.cards,
});
