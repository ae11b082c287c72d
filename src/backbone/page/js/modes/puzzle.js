/** Finding a better move with the cards themselves. Nothing that is tried changes a game. */

import { _ } from "../language.js";
import { editLine, editMode, enter, momentOf, perform, request, returnTo } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { takeOverButton } from "../view/playback.js";
import { spoken } from "../view/speech.js";
import { sentences } from "../words.js";
import { critiqueMarks, critiqueWords } from "./advice.js";

/** @import { Line, Mode, Move, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Critique, Tried } from "../types.js" */
/** @typedef {Mode & {line: Line, critique: Critique, next?: Step, tried?: Tried, isOver?: boolean}} Own */

/**
 * @param {State} state
 * @param {{id: number, revision: number, seconds: number}} game
 * @param {Critique} critique
 * @param {Step} [next] poses another position. Without it, this one is part of a review.
 */
export function pose(state, { id, revision, seconds }, critique, next) {
  const line = { id, revision, seconds, own: critique.count, moves: [], at: critique.count };
  return enter(state, { kind: "puzzle", show, line, critique, next });
}

/** Give a mistake's answer away. @type {StepWith<Critique>} */
export const reveal = (state, { key }) =>
  request({ ...state, told: [...state.told, key] }, "show_answer", { key });

/** @type {(state: State, own: Own, move: Move) => State} */
export function attempt(state, { line, critique: { key } }, { action, move, count: cards }) {
  if (action === "undo" || action === "redo") return state;
  const moment = momentOf(line);
  return perform(state, {
    isOptional: true,
    async run(call, signal) {
      for (;;) {
        try {
          return await call("try_move", { ...moment, key, action, move, cards }, { signal });
        } catch (error) {
          if (/** @type {{kind: string}} */ (error).kind !== "preparing") throw error;
        }
      }
    },
    done(later, tried) {
      const isOver = tried.outcome === "right";
      const told = isOver ? [...later.told, key] : later.told;
      const next = editMode({ ...later, told, message: null }, { tried, isOver });
      if (!isOver && tried.outcome !== "harmless") return next;
      const moves = [...(moment.line ?? []), ...tried.moves];
      return editLine(next, { moves, at: line.own + moves.length });
    },
  });
}

/** @type {(state: State, own: Own) => Scene} */
function show(state, own) {
  const { line, critique, next, tried, isOver = false } = own;
  const question = critique.played ? _("Find the better move") : _("Find the best move");
  const isWrong = tried && !isOver && tried.outcome !== "harmless";
  const isBefore = line.at < line.own;
  /** @type {Step} */
  const tell = (later) =>
    editMode(editLine(reveal(later, critique), { moves: [], at: line.own }), {
      isOver: true,
      tried: undefined,
    });
  const leave = next ?? ((/** @type {State} */ later) => returnTo(later, own.parent));
  const advice = isBefore
    ? _("This is before the position in question.")
    : _("Make your move with the cards.");
  return {
    panel: {
      title: next ? _("Practice") : question,
      body: [
        tried
          ? h("h3", { class: isWrong ? "wrong" : "right" }, tried.words)
          : next && !isOver && h("h3", question),
        critique.played || isOver
          ? critiqueWords(state, critique, isOver)
          : h("p", _("One move is clearly best, on the cards that show.")),
      ],
      foot: [
        row(
          button(next ? _("Next position") : _("Back to the review"), leave, isOver && "primary"),
          button(_("Tell me"), !isOver && tell),
          takeOverButton(state, _("Play on from here"), false),
        ),
      ],
    },
    caption: isOver ? "" : state.tasks[0]?.isOptional ? _("The coach is thinking…") : advice,
    speech: sentences(tried?.words ?? question, isOver && spoken(critique.speech)),
    marks: line.at === line.own ? critiqueMarks(critique, isOver) : {},
    move: isOver || isBefore ? undefined : (later, move) => attempt(later, own, move),
    hidesVerdict: true,
  };
}
