/** The long form of what the strip says. It stays open while the game is played. */

import { openRules } from "../dialogs/rules.js";
import { _, pgettext } from "../language.js";
import { act, adopt } from "../state/game.js";
import { askFor, hintFor, unlessWon } from "../state/help.js";
import { describe } from "../state/screen.js";
import { enter } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { paragraph, paragraphs, spoken, waiting, wholeSpeech } from "../view/speech.js";
import { showAdvice } from "./advice.js";
import { goBackToWinnable, reviewShown, showQuestions } from "./coach.js";
import { compare, whyNot } from "./compare.js";
import { watchPlan } from "./watch.js";

/** @import { Ask, Child, Scene, State, Step } from "../model.js" */
/** @import { Verdict } from "../state/help.js" */
/** @typedef {{text?: string, isRefusal?: boolean, isLost?: boolean, revision?: number}} Own what was said of one position */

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

export const explainHint = unlessWon((state) =>
  askFor(enter(state, { kind: "why", show, isLive: true }), "hint"),
);

/** @type {Step} */
export function askWhy(state) {
  const { message, reminder, mode } = state;
  if (hasHint(state) && state.choice) return compare(state);
  const isAdvised = reminder.advice && !mode.line && !message?.isRefusal && !hasHint(state);
  if (isAdvised) return showAdvice(state);
  if (hasHint(state) && !message?.isRefusal) return explainHint(state);
  const { scene, verdict } = describe(state);
  const isLost = reminder.isLost || verdict?.kind === "unwinnable";
  const text = message?.text ?? scene.caption;
  const about = { text, isRefusal: message?.isRefusal, isLost, revision: state.table.revision };
  return enter({ ...state, help: "" }, { kind: "why", show, isLive: true, ...about });
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, { text, isRefusal, isLost, revision }, ask) {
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
    const source = hint?.needs_memory
      ? _("This rests on remembering the stock from an earlier round.")
      : _("The coach has seen no hidden card.");
    const words = hint && (move ? paragraphs : wholeSpeech)(state, hint.speech);
    const told = scene(
      words ? [words, h("p.soft", source)] : [waiting(delay)],
      button(_("Play this move"), move && !state.mode.line ? play : null, "primary"),
      button(_("Step through"), plan.length > 1 && ((it) => watchPlan(it, plan, turns_up))),
      button(_("Ask about another move"), (later) => whyNot(later, "")),
    );
    return { ...told, speech: hint && spoken(hint.speech) };
  }
  if (revision !== state.table.revision) return showQuestions(state);
  if (isRefusal) return scene([paragraph(state, text ?? "")], button(_("Rules"), openRules));
  if (!isLost) return text ? scene([paragraph(state, text)]) : showQuestions(state);
  return scene(
    [
      h(
        "p",
        _("The coach has looked at every card, and no way to win is left. A review shows why."),
      ),
    ],
    button(_("Back to where I could win"), goBackToWinnable, "primary"),
    button(pgettext("button", "Review"), reviewShown),
  );
}
