/** A set of practice positions, one after another. */

import { _ } from "../language.js";
import { takeOver } from "../state/dealing.js";
import {
  clear,
  editLine,
  editMode,
  enter,
  perform,
  refuse,
  request,
  shown,
} from "../state/state.js";
import { answerMarks, answerWords, ruleCard, setMarks } from "../view/course.js";
import { button, h, row } from "../view/parts.js";
import { paragraph, spoken } from "../view/speech.js";
import { sentences } from "../words.js";
import { critiqueMarks, critiqueWords } from "./advice.js";
import { attempt, isWrong, notMade, reveal, triedHeading } from "./puzzle.js";
import { showResult } from "./set-result.js";

/** @import { Ask, Child, Line, Mode, Move, Scene, State, Step } from "../model.js" */
/** @import { Exercise, Pick, Tried } from "../types.js" */
/** @typedef {{pick: Pick, keys: string[]}} Set */
/** @typedef {Mode & Set & Exercise & {line: Line, results: boolean[]}} Posed */
/** @typedef {Posed & {tried?: Tried, isOver?: boolean, isExplained?: boolean}} Own */

/** How long a right move stays on the table, before the position that the words speak of. */
const MOVE_SHOWN_MS = 1200;

/** @type {(exercise: Exercise) => Line} */
export const lineOf = ({ id, revision, critique: { moves_before: count } }) => ({
  id,
  revision,
  seconds: 0,
  own: count,
  moves: [],
  at: count,
  earliest: count,
});

/** @type {(pick: Pick) => Step} */
export const startSet = (pick) => (state) =>
  request(state, "pick_set", pick, (later, keys) => pose(later, { pick, keys }, 0));

/** @type {(state: State, set: Set, at: number) => State} */
function pose(state, { pick, keys }, at) {
  return perform(state, {
    async run(call) {
      const soFar = at ? await call("set_result", { keys: keys.slice(0, at) }) : null;
      const exercise = await call("pose_exercise", { key: keys[at] });
      return { ...exercise, results: soFar?.results ?? [] };
    },
    done: (later, posed) =>
      enter(later, { kind: "exercise", show, line: lineOf(posed), pick, keys, ...posed }),
  });
}

/** @type {(state: State, own: Own) => State} */
function goOn(state, own) {
  const { keys, results } = own;
  if (results.length + 1 < keys.length) return pose(state, own, results.length + 1);
  return request(state, "set_result", { keys }, (later, result) =>
    editMode(later, { show: showResult, result }),
  );
}

/** In "Up or down?" only a move that sets the direction is an answer.
 * @type {(state: State, own: Own, move: Move) => State}
 */
function answer(state, own, move) {
  const { up, down, others = [] } = own.shipped?.directions ?? {};
  const sources = [up, down, ...others].map((it) => it?.split("-")[0]);
  const isAnswer =
    move.action === "home"
      ? sources.includes(move.move)
      : [up, down, ...others].includes(move.move);
  return up && !isAnswer
    ? refuse(state, _("First choose the direction: up or down."))
    : attempt(state, own, move);
}

/** @type {(state: State, own: Own) => Child[]} */
function questionWords(state, own) {
  const { critique, shipped, pick, tried } = own;
  if (!shipped) return critiqueWords(state, critique, false);
  const isRuleKnown = pick.theme || tried?.outcome === "wrong";
  return [
    directionButtons(own),
    paragraph(state, tried?.objection ?? ""),
    isRuleKnown
      ? ruleCard(shipped.theme, shipped.directions ? _("To remember") : undefined)
      : h("p", _("The cards that show are all that you need.")),
  ];
}

/** @type {(own: Own) => Child} */
function directionButtons(own) {
  const { shipped, line } = own;
  if (!shipped?.directions) return null;
  /** @type {(move: string) => Step | false} */
  const choose = (move) =>
    line.at === line.own && ((later) => attempt(later, own, { action: "move", move }));
  const { up, down } = shipped.directions;
  return h(
    "div.pills",
    button(`↑ ${_("Build up")}`, choose(up)),
    button(`↓ ${_("Build down")}`, choose(down)),
  );
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, own, ask) {
  const { line, critique, shipped, keys, results, tried, isOver = false, isExplained } = own;
  const [at, isThere] = [results.length, line.at === line.own];
  const question = shipped?.directions
    ? _("Up or down?")
    : shipped
      ? _("Find the best move")
      : _("Find the better move");
  /** @type {Step} */
  const explain = (later) =>
    editMode(editLine(later, { at: line.own }), { isOver: true, isExplained: true });
  /** @type {Step} */
  const tell = (later) =>
    editMode(editLine(explain(reveal(clear(later), critique)), { moves: [] }), {
      tried: undefined,
    });
  if (isOver && !isExplained) ask.after(`explain ${line.id}`, MOVE_SHOWN_MS, explain);
  const told = shipped
    ? [answerWords(state, critique, shipped), ruleCard(shipped.theme)]
    : critiqueWords(state, critique, true);
  const marks = shipped
    ? isOver && answerMarks(critique, shipped)
    : critiqueMarks(critique, isOver);
  const next = at + 1 < keys.length ? _("Next position") : _("How did it go?");
  return {
    panel: {
      isSplit: true,
      // The game is named, as it may be a variation, and a phone hides the header.
      title: _("Practice: {game}", { game: shown(state).name }),
      subject: `${line.id} ${isOver} ${tried?.moves ?? ""}`,
      body: [
        h("div.where", setMarks(keys.length, results, at), h("span.soft", shipped?.level)),
        tried ? triedHeading(tried) : !isOver && h("h3", question),
        isOver ? told : questionWords(state, own),
      ],
      foot: [
        row(
          button(next, isOver && ((later) => goOn(later, own)), isOver && "primary"),
          button(_("Tell me"), !isOver && tell),
          button(_("Play on from here"), isOver && takeOver),
        ),
      ],
    },
    caption: caption(state, own),
    speech: sentences(
      tried?.words ?? question,
      isOver ? spoken(critique.speech) : tried?.objection,
    ),
    marks: (isThere && marks) || {},
    move: isOver ? undefined : (later, move) => answer(later, own, move),
    hidesVerdict: true,
  };
}

/** @type {(state: State, own: Own) => string} */
function caption({ tasks }, { line: { at, own }, shipped, tried, isOver }) {
  if (isOver) return at === own ? _("This is the table before the move.") : "";
  if (tasks[0]?.isOptional) return _("The coach is thinking…");
  if (isWrong(tried)) return notMade();
  return shipped?.directions
    ? _("Both directions are open. The card that you build decides.")
    : _("Make your move with the cards, or tap the stock to draw.");
}
