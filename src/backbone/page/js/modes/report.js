/** A stored game's report, and a replay that stops at its key choices. It is a win's review. */

import { _, pgettext } from "../language.js";
import { seek } from "../state/line.js";
import { reportFor } from "../state/reports.js";
import { editLine, emit, enter, isWon, shown } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { chart, playback, skipButton, takeOverButton } from "../view/playback.js";
import {
  accuracyDial,
  choiceHeading,
  helpNote,
  keyChoices,
  mostHelpfulRule,
  reportSpeech,
  scoreBars,
} from "../view/report.js";
import { paragraph, paragraphs, spoken, waiting } from "../view/speech.js";
import { gameTitle, sentences } from "../words.js";
import { critiqueMarks, critiqueWords } from "./advice.js";
import { reviewShown } from "./coach.js";
import { clue, pose, reveal } from "./puzzle.js";
import { playedMove, withTimeline } from "./replay.js";

/** @import { Ask, Child, Line, Marks, Scene, State, Step } from "../model.js" */
/** @import { KeyChoiceView, Report } from "../types.js" */
/** @typedef {{line: Line, scores: number[]}} Own */
/** @typedef {{body: Child[], buttons: Child[], speech: string, marks?: Marks}} Page */

/** @type {(state: State, own: Own) => State} */
export const enterReport = (state, { line, scores }) =>
  enter({ ...state, told: [] }, { kind: "report", show, line, scores });

/** @type {(state: State, id: number, count?: number) => State} Without a count, at the end. */
export const openReport = (state, id, count) =>
  withTimeline(state, id, (later, { line, scores }) =>
    enterReport(later, { line: { ...line, at: count ?? line.own }, scores }),
  );

/** For the game just left, in the strip. @type {(state: State) => Child} */
export function reportButton({ reports: { left }, mode, table }) {
  if (!left || mode.parent || table.guided) return null;
  return button(_("Report"), (later) => openReport(later, left.id), "why");
}

/** @type {(count: number) => Step} */
const goTo = (count) => (state) => seek(state, count);

/** @type {Step} */
const watchAgain = (state) => editLine(seek(state, 0), { isPlaying: true });

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, { line, scores }, ask) {
  const game = { id: line.id, revision: line.revision };
  const { report, delay } = reportFor(game, ask);
  const chances = report && ask("chances", game).result?.chances;
  const choices = report?.key_choices ?? [];
  // The cards in the words are those on the table, so the words wait for it.
  const choice = choices.find(({ count }) => count === state.sight?.at);
  const page = choice ? choicePage(state, line, choice, ask) : summary(state, report, delay);
  const stops = [...choices.map(({ count }) => count), line.own];
  const next = stops.find((count) => count > line.at) ?? stops[0];
  const name = chances ? _("Chance of winning") : _("Score");
  const label = next === line.own && choices.length ? _("Summary") : _("Next key choice");
  const played = playedMove(state, line);
  return {
    panel: {
      isSplit: true,
      title: _("Report"),
      subject: String(choice?.count ?? ""),
      body: page.body,
      foot: [
        playback(
          line,
          chart(line, name, chances ?? scores, { choices }),
          skipButton(label, choices.length > 0 && goTo(next)),
        ),
        row(page.buttons),
      ],
    },
    caption: played.caption,
    speech: page.speech,
    marks: page.marks ?? played.marks,
    hidesVerdict: true,
  };
}

/** @type {(state: State, report: Report | undefined, delay: string) => Page} */
function summary(state, report, delay) {
  const { name, deal } = report ?? shown(state);
  const body = h(
    "div.report",
    state.sight && h("h3.whole", gameTitle({ name, deal, day: state.mode.line?.day })),
    h(
      "div",
      accuracyDial(report, delay),
      report && [
        scoreBars(report.score, report.coach_score, report.card_count),
        mostHelpfulRule(report),
      ],
    ),
    h("div", report && [keyChoices(report, goTo), helpNote(report.is_won)]),
  );
  const isAtEnd = state.sight?.at === state.mode.line?.own;
  const onward = isAtEnd
    ? !isWon(state) && button(pgettext("button", "Review"), reviewShown)
    : takeOverButton(state, _("Try again from here"), false);
  const buttons = [onward || button(_("Watch it again"), watchAgain)];
  return { body: [body], buttons, speech: reportSpeech(report) };
}

/** @type {(state: State, line: Line, choice: KeyChoiceView, ask: Ask) => Page} */
function choicePage(state, line, choice, ask) {
  const { count, is_found: isFound, played, words } = choice;
  const { result, delay } = ask("explain_choice", { id: line.id, revision: line.revision, count });
  const heading = h("h3", { class: isFound ? "right" : "wrong" }, choiceHeading(choice));
  const retry = takeOverButton(state, _("Try again from here"), false);
  if (isFound) {
    const { speech, tempting, chances: [better, worse] = ["", ""] } = result ?? {};
    const odds =
      result &&
      _("Your move wins about {better} of the time, and that one {worse}.", { better, worse });
    return {
      body: [
        heading,
        paragraph(state, words, "better"),
        speech ? paragraphs(state, speech, ["played"]) : waiting(delay),
        odds && h("p", odds),
      ],
      buttons: [retry],
      speech: result ? sentences(choiceHeading(choice), words, speech && spoken(speech), odds) : "",
      marks: { better: played, played: tempting, cards: speech?.cards },
    };
  }
  const critique = result?.critique;
  const isTold = Boolean(critique && (!critique.findable || state.told.includes(critique.key)));
  const hidden = !isTold && critique;
  /** @type {Step} */
  const tell = (later) => (hidden ? emit(reveal(later, hidden), "scroll", "") : later);
  const asking = [
    button(_("Find the better move"), hidden && ((it) => pose(it, line, hidden)), "primary"),
    button(_("Tell me why"), hidden && tell),
  ];
  const told = critique && (isTold ? spoken(critique.speech) : critique.played_words);
  return {
    body: [
      heading,
      critique ? critiqueWords(state, critique, isTold) : waiting(delay),
      hidden && clue(state, hidden),
    ],
    buttons: isTold ? [retry] : asking,
    speech: told ? sentences(choiceHeading(choice), told) : "",
    marks: critique ? critiqueMarks(critique, isTold) : { played },
  };
}
