/** A game's report: its accuracy, the score beside the coach's, its key choices, and one rule. */

import { _, formatNumber, ngettext, pgettext } from "../language.js";
import { openPractice, practiseTheme } from "../modes/practice.js";
import { sentences } from "../words.js";
import { icon } from "./icons.js";
import { button, control, h } from "./parts.js";

/** @import { Child, Step } from "../model.js" */
/** @import { KeyChoiceView, MaximView, Report } from "../types.js" */

/** With more moves than this to each choice, the report says what became of the others. */
const MOVES_TO_EXPLAIN = 5;

/** Without positions of its own, it opens all that there are. @type {(maxim: MaximView) => Step} */
export const practiseMaxim = (maxim) =>
  maxim.has_practice
    ? practiseTheme(maxim.family, maxim.id)
    : (state) => openPractice(state, maxim.family);

/** @param {number} accuracy */
function grade(accuracy) {
  if (accuracy >= 90) return pgettext("accuracy", "Excellent");
  if (accuracy >= 75) return pgettext("accuracy", "Good");
  return accuracy >= 55 ? pgettext("accuracy", "Fair") : _("Room to improve");
}

/** @type {(report: Report) => [string, string]} A verdict, and what it rests on. */
function accuracyWords({ accuracy, choices, has_enough_choices, helped_moves: helped, ...game }) {
  const leftOut =
    helped > 0 &&
    ngettext(
      "{count} move had help, and doesn't count.",
      "{count} moves had help, and don't count.",
      helped,
    );
  if (accuracy === null) {
    return ["", leftOut || _("There was no real choice to judge.")];
  }
  const basis = ngettext("From {count} choice.", "From {count} choices.", choices);
  const whySoFew =
    choices * MOVES_TO_EXPLAIN < game.move_count - helped &&
    _("Moves that were forced, or made when all was lost, don't count.");
  const verdict = has_enough_choices ? grade(accuracy) : _("Too few to tell");
  return [verdict, sentences(basis, leftOut, whySoFew)];
}

/** It has its place from the start. @type {(report: Report | undefined, delay: string) => Child} */
export function accuracyDial(report, delay) {
  const accuracy = report?.accuracy ?? null;
  const [verdict, basis] = report ? accuracyWords(report) : ["", delay];
  const circle = { cx: 20, cy: 20, r: 18, pathLength: 100 };
  const figure = accuracy === null ? (report ? "–" : "…") : formatNumber(accuracy);
  return h(
    "section.accuracy",
    h("h4", _("Accuracy"), " "),
    h(
      "div.dial",
      h(
        "svg",
        { viewBox: "0 0 40 40", "aria-hidden": "true" },
        h("circle", circle),
        h("circle.filled", { ...circle, style: `stroke-dashoffset: ${100 - (accuracy ?? 0)}` }),
      ),
      h("b", figure, " "),
      h("small", _("of 100")),
    ),
    h("p", h("b", verdict), " ", h("span.soft", basis)),
  );
}

/** @type {(score: number, coach: number | null | undefined, total: number) => Child} */
export function scoreBars(score, coach, total) {
  /** @type {(name: string, value: number | null | undefined) => Child} */
  const bar = (name, value) =>
    h(
      "div",
      h("dt", name),
      h(
        "dd",
        h("i", { style: `--done: ${(100 * (value ?? 0)) / total}%` }),
        h("b", value == null ? "…" : _("{score} of {total}", { score: value, total })),
      ),
    );
  return h("dl.scores", bar(_("You"), score), bar(_("The coach"), coach));
}

/** @type {(report: Report) => number} */
const missedChoices = ({ key_choices: all }) => all.filter((choice) => !choice.is_found).length;

/**
 * It gives no share of choices found, as those on show are only a selection.
 * @type {(report: Report) => string}
 */
function keyChoiceWords(report) {
  const { key_choices: all, accuracy, slips } = report;
  const missed = missedChoices(report);
  return sentences(
    !all.length && accuracy !== null && _("No single move decided this game."),
    missed && ngettext("You missed {count} key choice.", "You missed {count} key choices.", missed),
    slips &&
      ngettext(
        "You made {count} smaller slip.",
        "You made {count} smaller slips, and they add up.",
        slips,
      ),
  );
}

/** @type {(choice: KeyChoiceView) => string} */
export const choiceHeading = ({ count, is_found }) =>
  is_found
    ? _("Move {number}: found", { number: count + 1 })
    : _("Move {number}: missed", { number: count + 1 });

/** @type {(report: Report, open: (count: number) => Step) => Child} */
export function keyChoices(report, open) {
  const [all, words] = [report.key_choices, keyChoiceWords(report)];
  const summary = words && h("p", words);
  if (!all.length) return summary;
  const rows = all.map((choice) =>
    control(
      choiceHeading(choice),
      open(choice.count),
      { class: choice.is_found ? "key-choice found" : "key-choice missed" },
      h("i", { "aria-hidden": "true" }, choice.is_found ? "✓" : "✕"),
      h("span", h("b", choiceHeading(choice)), " ", h("span.soft", choice.brief)),
      icon("right"),
    ),
  );
  return h("section.key-choices", h("h4", _("Key choices")), summary, rows);
}

/** @type {(report: Report) => Child} */
export function mostHelpfulRule(report) {
  const { maxim, breaches, slips, has_enough_choices: isTelling } = report;
  if (!maxim) {
    const words =
      slips || missedChoices(report)
        ? _("None of the rules of thumb would have helped with what went wrong here.")
        : _("You kept to the coach's rules where it mattered.");
    return isTelling && h("p", words);
  }
  const times = ngettext(
    "It would have helped once.",
    "It would have helped {count} times.",
    breaches,
  );
  return h(
    "section.rule.helpful",
    h("h4", _("One rule for next time")),
    h("p", maxim.sentence, " ", h("span.soft", times)),
    button(_("Practise this rule"), practiseMaxim(maxim)),
  );
}

/** @type {(isWon: boolean) => Child} */
export const helpNote = (isWon) =>
  !isWon && h("p.soft", _("If you go on with these cards, this report counts as help."));

/** The figures alone, for the strip. @type {(report: Report) => string} */
export const reportLine = ({ score, coach_score: coach, accuracy }) =>
  sentences(
    coach !== null && _("You scored {score}, and the coach {coach}.", { score, coach }),
    accuracy !== null && _("Accuracy: {accuracy} of 100.", { accuracy }),
  );

/** For a screen reader, once all of it has come. @type {(report?: Report) => string} */
export const reportSpeech = (report) =>
  report && report.coach_score !== null
    ? sentences(reportLine(report), keyChoiceWords(report))
    : "";
