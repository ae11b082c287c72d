/** What the coach says in the strip, in any mode: a hint, a verdict, or a reminder. */

import { _, ngettext } from "../language.js";
import { plain } from "../view/speech.js";
import { pileWords, sentences } from "../words.js";
import { adopt, changeSettings } from "./game.js";
import { describe } from "./screen.js";
import { here, isWon, pileOf, say, shown } from "./state.js";

/** @import { Ask, Marks, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Hint, Reminder, Rescued } from "../types.js" */
/** @typedef {{kind: string, sign: string, words: string, speech?: string}} Verdict */
/** @typedef {{caption?: string, isWaiting?: boolean, speech?: string, marks?: Marks, verdict?: Verdict}} Help */

const MOST_ARROWS = 4;

/** Makes a step say so if there is nothing left to help with. @type {(step: Step) => Step} */
export function unlessWon(step) {
  return (state, value) => (isWon(state) ? say(state, _("The game is won.")) : step(state, value));
}

/** Asking again tries again, if that failed. @type {StepWith<State["help"]>} */
export function askFor(state, help) {
  const answers = Object.entries(state.answers).filter(([, it]) => !(it.isFinal && it.failure));
  return { ...state, help, choice: null, message: null, answers: Object.fromEntries(answers) };
}

/** The first press only points at the card, and the second tells all. */
export const askHint = unlessWon((state) => {
  const { hint } = describe(state).scene;
  const isAgain = ["nudge", "hint"].includes(state.help) || state.mode.kind === "why";
  return hint ? hint(state) : askFor(state, isAgain ? "hint" : "nudge");
});

/** @type {Step} */
export const toggleVerdict = (state) => changeSettings(state, { outlook: !state.settings.outlook });

/** @type {Step} */
const noteReady = (state) => ({ ...state, isCoachPreparing: false });

/** @type {(state: State, ask: Ask) => {result?: Hint, delay: string}} */
export const hintFor = (state, ask) => ask("hint", here(state), { done: noteReady });

/** @type {(state: State, scene: Scene, ask: Ask) => Help} */
export function followHelp(state, scene, ask) {
  const { help, table, reminder } = state;
  const game = { id: table.id, revision: table.revision };
  if (!state.isOpen) return {};
  if (reminder.revision === table.revision) ask("reminder", game, { done: remind });
  const verdict = scene.hidesVerdict ? undefined : verdictFor(state, ask);
  if (help === "go back") {
    const { delay } = ask("rescue", game, { done: goneBack });
    return { verdict, caption: delay, isWaiting: true };
  }
  return help === "nudge" || help === "hint" ? { verdict, ...hintHelp(state, ask) } : { verdict };
}

/** @type {(state: State, ask: Ask) => Help} */
function hintHelp(state, ask) {
  const { result: hint, delay } = hintFor(state, ask);
  if (!hint)
    return { caption: delay, isWaiting: true, speech: state.isCoachPreparing ? delay : "" };
  const { move, speech, plan } = hint;
  if (state.help === "hint" || !move) {
    const sequel = plan.length > MOST_ARROWS ? [] : plan.slice(1).map((step) => step.move);
    // The panel says the same at more length.
    const caption = state.mode.kind === "why" ? "" : plain(speech.line);
    return { caption, speech: caption, marks: { move, cards: speech.cards, sequel } };
  }
  const pile = move.includes("-") ? pileOf(state, move.split("-")[0]) : shown(state).piles[0];
  const caption = move.includes("-")
    ? _("Look at the marked card. Press Hint again for its move.")
    : _("Look at the stock. Press Hint again for more.");
  return { caption, speech: `${caption} ${pileWords(pile)}`, marks: { piles: [pile.name] } };
}

/**
 * Whether the position on show can still be won, if the player wants to know.
 * @type {(state: State, ask: Ask) => Verdict | undefined}
 */
export function verdictFor(state, ask) {
  const isAsked = state.help === "verdict";
  if (!isAsked && !state.settings.outlook) return;
  const question = { ...here(state), only_if_on: !isAsked };
  const { result, delay } = ask("outlook", question, { done: noteReady });
  if (!result) return { kind: "pending", sign: "…", words: delay };
  const [sign, words] = {
    winnable: ["✓", isWon(state) ? _("Won") : _("Still winnable")],
    unwinnable: ["✕", result.never_winnable ? _("Never winnable") : _("No longer winnable")],
    unknown: ["?", _("Not known")],
  }[result.verdict];
  return { kind: result.verdict, sign, words, speech: words };
}

/** @type {StepWith<Rescued>} */
function goneBack(state, answer) {
  const next = adopt(noteReady(state), answer);
  if (answer.undone) {
    const words = ngettext(
      "Went back {count} move, to the last position known to be winnable.",
      "Went back {count} moves, to the last position known to be winnable.",
      answer.undone,
    );
    return say(next, words);
  }
  if (answer.verdict === "winnable")
    return say(next, _("No need: this position can still be won."));
  if (answer.never_winnable) return say(next, _("This deal could never be won."));
  return say(next, _("No winnable position was found."));
}

/** @type {StepWith<Reminder>} */
function remind(state, { advice, lost, never_winnable: wasHopeless }) {
  const next = { ...state, reminder: { advice, isLost: lost && !wasHopeless } };
  const news = wasHopeless
    ? _("The coach has proved that this deal can't be won.")
    : lost
      ? _("The coach has proved that this position is lost.")
      : advice?.moves_before === state.table.move_count &&
        _("The coach has advice for this position.");
  const isFree = !state.mode.line && !state.help && !state.choice && !state.message?.isRefusal;
  return news && isFree ? say(next, sentences(news, state.message?.text)) : next;
}
