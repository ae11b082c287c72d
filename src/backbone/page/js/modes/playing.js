/** The mode beneath all others: the game in play and, in a guided game, its next step. */

import { _ } from "../language.js";
import { act, adopt } from "../state/game.js";
import { editMode, request, say } from "../state/state.js";
import { button, meter, row } from "../view/parts.js";
import { paragraph } from "../view/speech.js";
import { sentences } from "../words.js";
import { openCourse } from "./course.js";
import { showRealTable } from "./real-table.js";

/** @import { Ask, Mode, Scene, State, Step } from "../model.js" */
/** @import { Half } from "../view/card-picker.js" */

/** @returns {Mode} */
export const playing = () => ({ kind: "playing", show });

/** @type {(state: State, mode: {isAnswered?: boolean, half?: Half}, ask: Ask) => Scene} */
function show(state, { isAnswered, half = {} }, ask) {
  const { guided: step, real, id, revision } = state.table;
  if (real) return showRealTable(state, real, half, ask);
  if (!step) return {};
  const { stage, done, steps, move, action } = step;
  const isAsking = stage === "question" && !isAnswered;
  /** @type {Step} */
  const answer = (later) => say(editMode({ ...later, choice: null }, { isAnswered: true }), action);
  /** @type {Step} */
  const leave = (later) =>
    request(later, "leave_guided", { id, revision }, (last, left) =>
      say(adopt(last, left), _("The game is yours now. You can find the guide again under Coach.")),
    );
  /** @type {Step} */
  const rejoin = (later) => request(later, "rejoin_guided", { id, revision }, adopt);
  /** @type {Step} */
  const play = (later) => act(later, { action: "move", move: move ?? "" });
  const forward = isAsking
    ? button(_("Show me"), answer, "primary")
    : button(_("Play this move"), play);
  const main = {
    astray: button(_("Go back"), rejoin, "primary"),
    over: button(_("Play on"), leave, "primary"),
    question: forward,
    step: forward,
  }[stage];
  const other =
    stage === "over"
      ? button(_("Lessons"), (later) => openCourse(leave(later)))
      : button(_("End guide"), leave);
  const label = _("{done} of {steps} steps done", { done, steps });
  return {
    panel: {
      isSplit: true,
      title: _("Guided first game"),
      body: [
        meter(done, steps, label),
        paragraph(state, step.words),
        !isAsking && paragraph(state, action, "action"),
      ],
      foot: [row(main, other)],
    },
    speech: sentences(step.words, !isAsking && action),
    marks: isAsking ? {} : { move, cards: step.cards },
    hint: move ? answer : undefined,
  };
}
