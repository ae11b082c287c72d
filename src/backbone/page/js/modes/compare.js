/** Every move with its chance of winning, and what the coach thinks of any one of them. */

import { _, pgettext } from "../language.js";
import { act } from "../state/game.js";
import { unlessWon } from "../state/help.js";
import { editMode, enter, here, legal, pileOf, returnTo, shown } from "../state/state.js";
import { button, control, h, row } from "../view/parts.js";
import { spoken, waiting, wholeSpeech } from "../view/speech.js";
import { capital, cardMark, sentences } from "../words.js";

/** @import { Ask, Mode, Move, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Comparison } from "../types.js" */

const ABOUT_EQUAL = 3; // percentage points

export const compare = unlessWon((state) =>
  enter({ ...state, help: "" }, { kind: "compare", show: showAll }),
);

/** Without a move, it asks the player for one. @type {StepWith<string>} */
export const whyNot = unlessWon((state, move) =>
  enter({ ...state, help: "", choice: null }, { kind: "why not", show: showOne, move }),
);

/** @param {Comparison} each */
const percent = ({ value, is_lost }) => (is_lost ? 0 : 100 * value);

/** @type {(state: State, mode: Mode, ask: Ask) => Scene} */
function showAll(state, _mode, ask) {
  const [{ result: all, delay }, title] = [ask("compare", here(state)), _("Compare moves")];
  if (!all) return { panel: { title, body: [waiting(delay)] } };
  if (!all.length) return { panel: { title, body: [h("p", _("No card can move."))] } };
  const figures = all.map(percent);
  const spread = Math.max(...figures) - Math.min(...figures);
  const isEqual = all.length > 1 && spread <= ABOUT_EQUAL && !all.some((each) => each.is_lost);
  const faceOf = (/** @type {string} */ move) =>
    pileOf(state, move.split("-")[0])?.cards.at(-1)?.[1];
  const held = state.choice && faceOf(state.choice.source);
  // Twins, and places that are alike, would give rows that read the same.
  const names = all.map(({ move, place, chance, is_lost }) =>
    [faceOf(move), place, chance, is_lost].join(),
  );
  const rows = all.map((each, at) => {
    if (names.indexOf(names[at]) < at) return null;
    const face = faceOf(each.move);
    const figure = each.is_lost ? pgettext("in place of a chance", "lost") : each.chance;
    const style = held && held !== face ? "move other" : "move";
    return control(
      each.move,
      (later) => whyNot(later, each.move),
      { class: style, style: `--chance: ${isEqual ? 0 : percent(each)}%` },
      face && h("span.chip", { "data-suit": face[1] }, cardMark(face)),
      h(
        "span",
        face ? ` ${each.place} ` : `${capital(each.place)} `,
        each.is_hint &&
          h(
            "small",
            each.needs_memory
              ? _("The coach's choice, from remembering the stock")
              : _("The coach's choice"),
          ),
      ),
      !isEqual && h("b", ` ${figure}`),
    );
  });
  const heading = isEqual
    ? _("All these moves are about equal: {chance} to win.", { chance: all[0].chance })
    : _("Your chance of winning after each move");
  const proviso = all.some((each) => each.needs_memory)
    ? _("That is by the table alone. If you recall the stock, the coach's choice is better.")
    : shown(state).round > 1 && _("That is by the table alone, with no memory of the stock.");
  const body = [h("h3", heading), proviso && h("p", proviso), rows];
  return {
    panel: { title, body: [body, h("p.soft", _("Tap a move to see why."))] },
    speech: sentences(heading, proviso),
    marks: { move: all[0].move },
  };
}

/** @type {(state: State, mode: Mode & {move: string}, ask: Ask) => Scene} */
function showOne(state, { move, line, parent }, ask) {
  const { result, delay = "" } = move ? ask("why_not", { ...here(state), move }) : {};
  const invitation = _("Make the move that you have in mind. It won't be played yet.");
  /** @type {StepWith<Move>} */
  const take = (later, { action, move: tried = "" }) => {
    // Where no foundation takes the card, any will give the reason.
    const foundation = shown(later).piles.find(({ kind }) => kind === "foundation");
    const home = legal(later).home[tried] ?? foundation?.name;
    return editMode(
      { ...later, message: null },
      { move: action === "home" ? `${tried}-${home}` : tried },
    );
  };
  /** @type {Step} */
  const play = (later) => act(returnTo(later, parent), { action: "move", move });
  const isGood = result?.verdict === "hint" || result?.verdict === "as_good";
  return {
    panel: {
      title: _("Why not this move?"),
      body: result
        ? wholeSpeech(state, result.speech)
        : [move ? waiting(delay) : h("p", invitation)],
      foot: [row(button(_("Play my move"), result && !line && play, isGood && "primary"))],
    },
    speech: result ? spoken(result.speech) : move ? "" : invitation,
    marks: result && { [isGood ? "better" : "played"]: move, cards: result.speech.cards },
    move: take,
  };
}
