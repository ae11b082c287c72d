/** Watching a win, the coach's own game or a hint's plan go on from the position on show. */

import { _, ngettext } from "../language.js";
import { unlessWon } from "../state/help.js";
import { endOf, lineFromHere, seek } from "../state/line.js";
import { editLine, editMode, enter, isWon, momentOf } from "../state/state.js";
import { h, row } from "../view/parts.js";
import { playback, skipButton, takeOverButton } from "../view/playback.js";
import { paragraphs, plain, waiting } from "../view/speech.js";
import { playedMove } from "./replay.js";

/** @import { Ask, Line, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Critique, ExplainedStep, Hint, WinningLine } from "../types.js" */
/**
 * `steps` start at move `start`. `ending` says why no more will come.
 * @typedef {{source: "win" | "coach" | "plan", line: Line, start: number, steps: ExplainedStep[], ending?: string, isSkipping?: boolean}} Own
 */

/** @type {(state: State, source: Own["source"], steps?: ExplainedStep[], length?: number) => State} */
function watch(state, source, steps = [], length = 0) {
  const moves = steps.slice(0, length).map((step) => step.move);
  const line = lineFromHere(state, moves);
  return enter(state, { kind: "watch", show, line, source, steps, start: line.at });
}

export const watchWin = unlessWon((state) => watch(state, "win"));
export const watchCoach = unlessWon((state) => watch(state, "coach"));

/**
 * A last move that turns up a hidden card is left to the player.
 * @type {(state: State, plan: ExplainedStep[], turnsUp: boolean) => State}
 */
export const watchPlan = (state, plan, turnsUp) =>
  watch(state, "plan", plan, plan.length - Number(turnsUp));

/**
 * The line that a review prefers, from the position of the mistake.
 * @type {(state: State, line: Line, critique: Critique) => State}
 */
export function watchBetter(state, game, { moves_before: count, better_line: moves, speech }) {
  const told = { ...speech, line: [], cards: [] };
  const steps = moves.map((move) => ({ move, action: "", speech: told, routine: false }));
  const line = { ...game, own: count, moves, at: count, isPlaying: false };
  return enter(state, { kind: "watch", show, line, source: "plan", steps, start: count });
}

/**
 * Ask for the steps that are still to come. Gives the reason for any wait.
 * @type {(state: State, own: Own, ask: Ask) => string}
 */
function extend(state, own, ask) {
  const { source, line, start, steps, ending } = own;
  /** @type {StepWith<ExplainedStep[]>} */
  const add = (later, more) =>
    editLine(editMode(later, { steps: [...steps, ...more] }), {
      moves: [...line.moves, ...more.map((step) => step.move)],
    });
  /** @type {StepWith<WinningLine>} */
  const hearWin = (later, answer) =>
    answer.steps.length ? add(later, answer.steps) : editMode(later, { ending: noWin(answer) });
  /** @type {StepWith<Hint>} */
  const hearHint = (later, { plan: [step], speech }) => {
    if (!step) return editMode(later, { ending: plain(speech.line) });
    if (own.isSkipping && step.routine) return seek(add(later, [step]), line.at + 1);
    return editMode(add(later, [step]), { isSkipping: false });
  };
  if (ending || source === "plan") return "";
  if (source === "win") {
    return steps.length ? "" : ask("winning_line", momentOf(line, start), { done: hearWin }).delay;
  }
  const isDue = state.sight?.at === endOf(line) && line.at === endOf(line) && !isWon(state);
  return isDue ? ask("hint", momentOf(line), { done: hearHint, key: "watch" }).delay : "";
}

/** @param {WinningLine} answer */
function noWin({ never_winnable, verdict }) {
  if (never_winnable) return _("This deal could never be won.");
  return verdict === "unknown"
    ? _("The coach found no win, but can't rule one out.")
    : _("There is no win from here. A review shows whether there ever was one.");
}

/** @type {(own: Own, done: number) => string} */
function heading({ source, steps, line, start }, done) {
  const [number, count] = [done + 1, steps.length];
  if (source === "coach") return _("Move {number}", { number: start + number });
  if (source === "win")
    return ngettext("{count} move to win", "{count} moves to win", count - done);
  if (done === count) return _("That is the plan. Take over to keep its moves.");
  return start + done === endOf(line)
    ? _("The last move turns up a hidden card, so take over to make it.")
    : _("Step {number} of {count}", { number, count });
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, own, ask) {
  const { source, line, start, steps, ending } = own;
  const [delay, done] = [extend(state, own, ask), (state.sight?.at ?? start) - start];
  const step = steps[done];
  /** Makes the draw on show, and the routine ones after it. @type {Step} */
  const skip = (later) => {
    const next = steps.findIndex((each, at) => at > done && !each.routine);
    return seek(
      editMode(later, { isSkipping: next < 0 }),
      start + (next < 0 ? steps.length : next),
    );
  };
  const [title, note] = {
    win: [_("A win from here"), _("The coach has looked at every card.")],
    coach: [_("The coach plays"), _("The coach sees no hidden card, and can lose.")],
    plan: [_("Step by step"), ""],
  }[source];
  const news = isWon(state)
    ? _("That wins. Your own game is just as you left it.")
    : done >= 0 && (step || source === "plan" ? heading(own, done) : ending);
  return {
    panel: {
      isSplit: true,
      title,
      body: [
        news && h("h3", news),
        step ? paragraphs(state, step.speech) : waiting(delay),
        h("p.soft", note),
      ],
      foot: [
        playback(line, null, skipButton(_("Skip draws"), step && !step.move.includes("-") && skip)),
        row(takeOverButton(state, _("Take over"))),
      ],
    },
    speech: news || "",
    ...(done < 0 && playedMove(state, line)),
    ...(step && {
      caption: plain(step.speech.line),
      marks: { move: step.move, cards: step.speech.cards },
    }),
  };
}
