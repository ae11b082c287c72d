/** A word on how a set of positions went, and the ways on from it. */

import { _ } from "../language.js";
import { ruleCard, setMarks } from "../view/course.js";
import { button, h, row } from "../view/parts.js";
import { sentences } from "../words.js";
import { openCourse, openLesson } from "./course.js";
import { startSet } from "./exercise.js";
import { openPractice } from "./practice.js";

/** @import { Child, Scene, State } from "../model.js" */
/** @import { Pick, SetResult } from "../types.js" */

/** @type {(pick: Pick, result: SetResult) => Child[]} */
function waysOn(pick, { theme, next_theme }) {
  const { game, kind } = pick;
  const mixed = startSet({ game, kind: "mixed" });
  if (kind !== "lesson") {
    return [
      button(_("Another set"), kind === "due" ? mixed : startSet(pick), "primary"),
      button(_("All practice"), (later) => openPractice(later, game)),
    ];
  }
  const onward = next_theme
    ? button(_("Next lesson"), openLesson(game, next_theme.id), "primary")
    : button(_("Practise all the rules"), mixed, "primary");
  return [
    theme?.is_mastered && onward,
    button(_("Try three more"), startSet(pick), !theme?.is_mastered && "primary"),
    button(_("All lessons"), (later) => openCourse(later, game)),
  ];
}

/** @type {(state: State, own: {pick: Pick, result: SetResult}) => Scene} */
export function showResult(_state, { pick, result }) {
  const { results, heading, words } = result;
  const theme = pick.theme ? result.theme : null;
  const mastery = theme?.is_mastered
    ? _("You have mastered this rule.")
    : _("Get three in a row right to master this rule.");
  return {
    panel: {
      isSplit: true,
      title: _("Practice"),
      body: [
        h("div.result", setMarks(results.length, results), h("h3", heading), h("p", words)),
        theme && h("p.mastery", { class: theme.is_mastered && "mastered" }, mastery),
        theme && ruleCard(theme),
      ],
      foot: [row(waysOn(pick, result))],
    },
    speech: sentences(heading, words, theme && mastery),
    hidesVerdict: true,
  };
}
