/** All that the coach can do, by the player's four questions. */

import { _, pgettext } from "../language.js";
import { restart, startGuided } from "../state/dealing.js";
import { chosenSettings } from "../state/game.js";
import { askFor, toggleVerdict, unlessWon } from "../state/help.js";
import { enter, here, returnTo, shown } from "../state/state.js";
import { checkbox, entry, h, section } from "../view/parts.js";
import { showAdvice } from "./advice.js";
import { compare, whyNot } from "./compare.js";
import { openCourse } from "./course.js";
import { openPractice } from "./practice.js";
import { review } from "./review.js";
import { lookThroughStock } from "./stock.js";
import { watchCoach, watchWin } from "./watch.js";
import { explainHint, explainVerdict } from "./why.js";

/** @import { Scene, State, Step } from "../model.js" */

/** @type {Step} */
export const toggleCoach = (state) =>
  state.mode.kind === "coach"
    ? returnTo(state, state.mode.parent)
    : enter(state, { kind: "coach", show: showQuestions, isLive: true });

/** @type {Step} */
export const reviewShown = (state) => review(state, here(state).id);

/** In a replay, a review goes to the last winnable position too, and changes nothing. */
export const goBackToWinnable = unlessWon((state) =>
  state.mode.line ? reviewShown(state) : askFor(state, "go back"),
);

/** @type {(state: State) => Scene} */
export function showQuestions(state) {
  const questions = [
    section(
      _("What should I do?"),
      entry("hint", _("Give me a hint"), explainHint),
      entry("scales", _("Compare moves"), compare),
      entry("question", _("Why not this move?"), (later) => whyNot(later, "")),
      entry("eye", _("Look through the stock"), shown(state).round > 1 && lookThroughStock),
    ),
    section(
      _("Can I still win?"),
      entry("flag", _("Tell me now"), explainVerdict),
      entry("undo", _("Back to where I could win"), goBackToWinnable),
      entry("star", _("Show me a win"), watchWin),
      entry("play", _("Watch the coach play"), watchCoach),
      checkbox(_("Tell me after every move"), chosenSettings(state).outlook, toggleVerdict),
    ),
    section(
      _("How did I do?"),
      entry("chart", pgettext("button", "Review"), reviewShown),
      entry("restart", _("Try this deal again"), restart),
      entry("history", _("Advice from last time"), state.reminder.advice && showAdvice),
    ),
    section(
      _("Teach me"),
      entry("rules", _("Guided first game"), (later) => startGuided(later)),
      entry("coach", _("Lessons"), (later) => openCourse(later)),
      entry("target", _("Practice"), (later) => openPractice(later)),
    ),
  ];
  const note = _(
    "Hints use only the cards that you have seen. To tell whether you can win, the coach looks at every card.",
  );
  return { panel: { title: _("Coach"), body: [h("div.groups", questions), h("p.soft", note)] } };
}
