/** The long form of what the strip says. It stays open while the game is played. */

import { openRules } from "../dialogs/rules.js";
import { _, pgettext } from "../language.js";
import { newDeal } from "../state/dealing.js";
import { act, adopt } from "../state/game.js";
import { askFor, hintFor, unlessWon, verdictFor } from "../state/help.js";
import { describe } from "../state/screen.js";
import { enter } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { paragraph, spoken, waiting, wholeSpeech } from "../view/speech.js";
import { showAdvice } from "./advice.js";
import { goBackToWinnable, reviewShown, showQuestions } from "./coach.js";
import { compare, whyNot } from "./compare.js";
import { watchPlan, watchWin } from "./watch.js";

/** @import { Ask, Child, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Verdict } from "../state/help.js" */
/** @typedef {{text?: string, isRefusal?: boolean,  revision?: number}} Own what was said of one position */

/** @param {State} state */
const hasHint = ({ help }) => help === "nudge" || help === "hint";

/** @type {(state: State, verdict?: Verdict) => boolean} */
export const hasReason = (state, verdict) =>
  Boolean(
    (state.mode.kind !== "why" || state.choice || state.message?.isRefusal) &&
      (hasHint(state) ||
        state.message?.isRefusal ||
        (!state.mode.line &&
          (state.reminder.advice || state.reminder.isLost || verdict?.kind === "unwinnable"))),
  );

/** @type {StepWith<State["help"]>} */
const explain = (state, help) => askFor(enter(state, { kind: "why", show, isLive: true }), help);

export const explainHint = unlessWon((state) => explain(state, "hint"));

/** @type {Step} */
export const explainVerdict = (state) => explain(state, "verdict");

/** @type {Step} */
export function askWhy(state) {
  const { message, reminder, mode } = state;
  if (hasHint(state) && state.choice) return compare(state);
  const isAdvised = reminder.advice && !mode.line && !message?.isRefusal && !hasHint(state);
  if (isAdvised) return showAdvice(state);
  if (hasHint(state) && !message?.isRefusal) return explainHint(state);
  const { scene, verdict } = describe(state);
  const isLost = reminder.isLost || verdict?.kind === "unwinnable";
  if (isLost && !message?.isRefusal) return explainVerdict(state);
  const text = message?.text ?? scene.caption;
  const about = { text, isRefusal: message?.isRefusal, revision: state.table.revision };
  return enter({ ...state, help: "" }, { kind: "why", show, isLive: true, ...about });
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, { text, isRefusal, revision }, ask) {
  /** @type {(body: Child[], ...buttons: Child[]) => Scene} */
  const scene = (body, ...buttons) => ({
    panel: { title: _("Coach"), body, foot: buttons.length ? [row(buttons)] : undefined },
  });
  if (hasHint(state)) {
    const { result: hint, delay } = hintFor(state, ask);
    const { move, plan = [], turns_up = false } = hint ?? {};
    /** The next hint follows by itself. @type {Step} */
    const done = (before, answer) => {
      const later = adopt(before, answer);
      return later.mode.kind === "why" ? askFor(later, "hint") : later;
    };
    /** @type {Step} */
    const play = (it) => act(it, { action: "move", move: move ?? "" }, { done });
    const words = hint && wholeSpeech(state, hint.speech);
    const hasPast = state.table.move_count > 0 && !state.table.real;
    const lookBack = hasPast && button(pgettext("button", "Review"), reviewShown);
    const giveUp =
      hint?.hopeless && !state.mode.line && row(button(_("New deal"), newDeal), lookBack);
    const told = scene(
      words
        ? [words, giveUp, h("p.soft", _("The coach has seen no hidden card."))]
        : [waiting(delay)],
      button(_("Play this move"), move && !state.mode.line ? play : null, "primary"),
      button(_("Step through"), plan.length > 1 && ((it) => watchPlan(it, plan, turns_up))),
      button(_("Ask about another move"), (later) => whyNot(later, "")),
    );
    return { ...told, speech: hint && spoken(hint.speech) };
  }
  if (state.help === "verdict") return scene(...verdictParts(state, ask));
  if (revision !== state.table.revision || !text) return showQuestions(state);
  return scene([paragraph(state, text)], ...(isRefusal ? [button(_("Rules"), openRules)] : []));
}

/** @type {(state: State, ask: Ask) => [Child[], ...Child[]]} */
function verdictParts(state, ask) {
  const { kind = "", words = "" } = verdictFor(state, ask) ?? {};
  /** @type {Record<string, string>} */
  const explanations = {
    winnable: _("The coach has looked at every card, and found a way to win."),
    unwinnable: _(
      "The coach has looked at every card, and no way to win is left. A review shows why.",
    ),
    unknown: _("The coach found no win, but can't rule one out."),
  };
  const mayBeLost = kind === "unwinnable" || kind === "unknown";
  return [
    kind === "pending" ? [waiting(words)] : [h("h3", words), h("p", explanations[kind])],
    button(_("Back to where I could win"), mayBeLost && goBackToWinnable, mayBeLost && "primary"),
    button(_("Show me a win"), kind === "winnable" && watchWin, kind === "winnable" && "primary"),
    button(pgettext("button", "Review"), reviewShown),
  ];
}
