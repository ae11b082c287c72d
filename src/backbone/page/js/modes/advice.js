/** What the coach said of this game in an earlier attempt. */

import { _ } from "../language.js";
import { act } from "../state/game.js";
import { enter, returnTo } from "../state/state.js";
import { h, row } from "../view/parts.js";
import { takeOverButton } from "../view/playback.js";
import { paragraph, paragraphs, spoken } from "../view/speech.js";

/** @import { Child, Marks, Mode, Scene, State, Step } from "../model.js" */
/** @import { Critique } from "../types.js" */

/** @type {Step} */
export function showAdvice(state) {
  const [{ id, revision }, { advice }] = [state.table, state.reminder];
  if (!advice) return state;
  const [{ moves_before: count }, { seconds }] = [advice, state.clock];
  const line = { id, revision, seconds, own: count, moves: [], at: count };
  return enter(state, { kind: "advice", show, line, advice });
}

/** @type {(state: State, critique: Critique, isTold: boolean) => Child[]} */
export const critiqueWords = (state, { played, played_words, judgement, speech }, isTold) =>
  isTold
    ? paragraphs(state, speech, played ? ["played", "better"] : ["better"])
    : [paragraph(state, played_words, "played"), paragraph(state, judgement)];

/** @type {(critique: Critique, isTold: boolean) => Marks} */
export function critiqueMarks({ played, better, speech: { cards } }, isTold) {
  if (!isTold) return { played };
  return played ? { played, better, cards } : { move: better, cards };
}

/** @type {(state: State, mode: Mode & {advice: Critique}) => Scene} */
function show(state, { advice, line }) {
  const isThere = line?.at === advice.moves_before;
  // Where it is about the game as it stands, moving a card closes it and plays on.
  const isNow = isThere && advice.moves_before === state.table.move_count;
  const heading = _("Move {number}, last time", { number: advice.moves_before + 1 });
  return {
    panel: {
      title: _("Advice"),
      body: [h("h3", heading), critiqueWords(state, advice, true)],
      foot: [row(takeOverButton(state, isNow ? _("Play on") : _("Try again from here")))],
    },
    caption: isNow ? _("Move a card to play on.") : "",
    speech: spoken(advice.speech),
    marks: isThere ? critiqueMarks(advice, true) : {},
    move: isNow ? (later, move) => act(returnTo(later), move) : undefined,
  };
}
