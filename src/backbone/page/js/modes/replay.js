/** Stepping through a stored game. */

import { _, ngettext, pgettext } from "../language.js";
import { enter, request, shown } from "../state/state.js";
import { button, definitions, h, row } from "../view/parts.js";
import { chart, playback, takeOverButton } from "../view/playback.js";
import { paragraph } from "../view/speech.js";
import { duration, gameTitle } from "../words.js";
import { reviewShown } from "./coach.js";

/** @import { Line, Scene, State, StepWith } from "../model.js" */

/**
 * Fetch a stored game's line, at its last move, and its score in each position.
 * @type {(state: State, id: number, done: StepWith<{line: Line, scores: number[], isWon: boolean}>) => State}
 */
export const withTimeline = (state, id, done) =>
  request(state, "timeline", { id }, (later, { revision, scores, seconds, day, is_won: isWon }) => {
    const [own, best] = [scores.length - 1, Math.max(1, ...scores)];
    const line = { id, revision, seconds, day, own, moves: [], at: own };
    return done(later, { line, isWon, scores: scores.map((score) => score / best) });
  });

/** @type {StepWith<number>} */
export const replay = (state, id) =>
  withTimeline(state, id, (later, { line, scores }) =>
    enter(later, { kind: "replay", show, line: { ...line, at: 0 }, scores }),
  );

/**
 * A position goes by the number of the move that was made in it.
 * @type {(state: State, line: Line) => Scene}
 */
export function playedMove({ sight }, { own: last }) {
  if (!sight) return {};
  const [{ at }, [played]] = [sight, sight.next];
  if (!played) {
    return {
      caption: ngettext("The end, after {count} move.", "The end, after {count} moves.", at),
    };
  }
  const parts = { number: at + 1, last, action: played.action };
  return { caption: _("Move {number} of {last}: {action}", parts), marks: { move: played.move } };
}

/** @type {(state: State, mode: {line: Line, scores: number[]}) => Scene} */
function show(state, { line, scores }) {
  const { name, deal, score, card_count, round, rounds } = shown(state);
  const [played] = state.sight?.next ?? [];
  return {
    ...playedMove(state, line),
    panel: {
      isSplit: true,
      title: pgettext("button", "Replay"),
      body: [
        h("h3", gameTitle({ name, deal, day: line.day })),
        definitions("tally", [
          [_("Score"), `${score}/${card_count}`],
          [_("Round"), _("{round} of {rounds}", { round, rounds })],
          line.seconds > 0 && [_("Time"), duration(line.seconds)],
        ]),
        played && paragraph(state, played.action, "lead"),
      ],
      foot: [
        playback(line, chart(line, _("Score"), scores)),
        row(
          takeOverButton(state, _("Try again from here")),
          button(pgettext("button", "Review"), reviewShown),
        ),
      ],
    },
  };
}
