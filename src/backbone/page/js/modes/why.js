/** The long form of what the strip says. It stays open while the game is played. */

import { openRules } from "../dialogs/rules.js";
import { _, pgettext } from "../language.js";
import { act } from "../state/game.js";
import { askFor, askHint, hintFor, unlessWon, verdictFor } from "../state/help.js";
import { describe } from "../state/screen.js";
import { enter } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { paragraph, spoken, waiting, wholeSpeech } from "../view/speech.js";
import { showAdvice } from "./advice.js";
import { goBackToWinnable, reviewShown } from "./coach.js";
import { compare, whyNot } from "./compare.js";
import { watchPlan } from "./watch.js";

/** @import { Ask, Child, Scene, State, Step } from "../model.js" */
/** @import { Verdict } from "../state/help.js" */

/** @param {State} state */
const hasHint = ({ help }) => help === "nudge" || help === "hint";

/** @type {(state: State, verdict?: Verdict) => boolean} */
export const hasReason = (state, verdict) =>
  Boolean(
    (state.mode.kind !== "why" || state.help === "nudge" || state.choice) &&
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
  const text = message?.text ?? describe(state).scene.caption;
  const next = enter(state, { kind: "why", show, isLive: true });
  return { ...next, message: message ?? (text ? { text } : null) };
}

/** @type {(state: State, mode: unknown, ask: Ask) => Scene} */
function show(state, _mode, ask) {
  const { message } = state;
  /** @type {(body: Child[], ...buttons: Child[]) => Scene} */
  const scene = (body, ...buttons) => ({
    panel: { title: _("Coach"), body, foot: [row(buttons)] },
  });
  if (message?.isRefusal) {
    return scene([paragraph(state, message.text, "action")], button(_("Rules"), openRules));
  }
  if (hasHint(state)) {
    const { result: hint, delay } = hintFor(state, ask);
    const [plan, turnsUp] = [hint?.plan ?? [], Boolean(hint?.turns_up)];
    const steps = plan.length > 1 && ((/** @type {State} */ it) => watchPlan(it, plan, turnsUp));
    const move = hint?.move;
    const play = (/** @type {State} */ it) => act(it, { action: "move", move: move ?? "" });
    const source = hint?.needs_memory
      ? _("This rests on remembering the stock from an earlier round.")
      : _("The coach has seen no hidden card.");
    const told = scene(
      hint ? [wholeSpeech(state, hint.speech), h("p.soft", source)] : [waiting(delay)],
      button(_("Play this move"), move && !state.mode.line ? play : null, "primary"),
      button(_("Step through"), steps),
      button(_("Why not this move?"), (later) => whyNot(later, "")),
    );
    return { ...told, speech: hint && spoken(hint.speech) };
  }
  const isLost = state.reminder.isLost || verdictFor(state, ask)?.kind === "unwinnable";
  const words = isLost
    ? _("The coach has looked at every card, and no way to win is left. A review shows why.")
    : (message?.text ?? _("Your move. Ask for a hint whenever you like."));
  return scene(
    [paragraph(state, words)],
    button(_("Give me a hint"), askHint, !isLost && "primary"),
    button(_("Back to where I could win"), isLost && goBackToWinnable, isLost && "primary"),
    button(pgettext("button", "Review"), isLost && reviewShown),
  );
}
