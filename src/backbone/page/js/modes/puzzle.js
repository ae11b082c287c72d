/** Finding a better move with the cards themselves. Nothing that is tried changes a game. */

import { _ } from "../language.js";
import { editLine, editMode, enter, momentOf, perform, request, returnTo } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { takeOverButton } from "../view/playback.js";
import { paragraph, spoken } from "../view/speech.js";
import { sentences } from "../words.js";
import { critiqueMarks, critiqueWords } from "./advice.js";

/** @import { Child, Line, Mode, Move, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Critique, Tried } from "../types.js" */
/** @typedef {Mode & {line: Line, critique: Critique, tried?: Tried, isOver?: boolean}} Own */

/**
 * @param {State} state
 * @param {{id: number, revision: number, seconds: number}} game
 * @param {Critique} critique
 */
export function pose(state, { id, revision, seconds }, critique) {
  const at = critique.moves_before;
  const line = { id, revision, seconds, own: at, moves: [], at, earliest: at };
  return enter(state, { kind: "puzzle", show, line, critique });
}

/** @type {(state: State, critique: Critique) => Child} */
export const clue = (state, critique) =>
  critique.clue.length > 0 && paragraph(state, critique.clue);

/** @type {(tried?: Tried) => boolean} */
export const isWrong = (tried) => Boolean(tried && !["right", "harmless"].includes(tried.outcome));

/** A try that is no miss, yet isn't played, gets neither a tick nor a cross. @param {Tried} tried */
export const triedHeading = (tried) =>
  h("h3", { class: isWrong(tried) ? "wrong" : tried.moves.length ? "right" : "" }, tried.words);

/** Without this, a player reaches for Undo after a wrong try. */
export const notMade = () => _("That move was not made. The cards lie as before.");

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
  const { line, critique, tried, isOver = false } = own;
  const question = _("Find the better move");
  const isAtStart = line.at === line.own; // The clue and the marks say where cards lay then.
  /** @type {Step} */
  const tell = (later) =>
    editMode(editLine(reveal(later, critique), { moves: [], at: line.own }), {
      isOver: true,
      tried: undefined,
    });
  /** @type {Step} */
  const leave = (later) => returnTo(later, own.parent);
  const advice = isWrong(tried) ? notMade() : _("Make your move with the cards.");
  return {
    panel: {
      title: question,
      body: [
        tried && triedHeading(tried),
        critiqueWords(state, critique, isOver),
        !isOver && isAtStart && clue(state, critique),
      ],
      foot: [
        row(
          button(_("Back to the review"), leave, isOver && "primary"),
          button(_("Tell me"), !isOver && tell),
          takeOverButton(state, _("Play on from here"), false),
        ),
      ],
    },
    caption: isOver ? "" : state.tasks[0]?.isOptional ? _("The coach is thinking…") : advice,
    speech: sentences(tried?.words ?? question, isOver && spoken(critique.speech)),
    marks: isAtStart ? critiqueMarks(critique, isOver) : {},
    move: isOver ? undefined : (later, move) => attempt(later, own, move),
    hidesVerdict: true,
  };
}
