/** A family's course: the guided game, and then a lesson on each rule, in order of worth. */

import { _ } from "../language.js";
import { startGuided } from "../state/dealing.js";
import { enter, findMode, request, returnTo, shown } from "../state/state.js";
import {
  answerMarks,
  answerWords,
  otherGames,
  ruleCard,
  themeTopic,
  topic,
} from "../view/course.js";
import { icon } from "../view/icons.js";
import { button, control, h, meter, row } from "../view/parts.js";
import { spoken } from "../view/speech.js";
import { sentences } from "../words.js";
import { lineOf, startSet } from "./exercise.js";

/** @import { Ask, Mode, Scene, State, Step } from "../model.js" */
/** @import { Course, Lesson, ThemeView } from "../types.js" */
/** @typedef {Mode & {game: string, course: Course}} Listing */

/**
 * Open a list of a family's themes, under which any lesson or set is closed.
 * @type {(state: State, kind: string, show: Mode["show"], game?: string) => State}
 */
export const openListing = (state, kind, show, game = shown(state).game) =>
  request(state, "course", { game }, (later, course) =>
    enter(outsideCourse(later), { kind, show, game, course }),
  );

/** @type {(state: State) => State} */
function outsideCourse(state) {
  // The coach's panel, if it was opened in a lesson, still shows that lesson's table.
  const isOurs = (/** @type {Mode} */ { kind, line }) =>
    ["course", "practice", "lesson", "exercise"].includes(kind) || (kind === "coach" && line);
  const open = findMode(state.mode, isOurs);
  return open ? outsideCourse(returnTo(state, open.parent)) : state;
}

/**
 * A list is fetched again whenever it comes back into view, as a set may have changed it.
 * @type {(listing: Listing, ask: Ask) => Course}
 */
export const freshCourse = ({ game, course }, ask) => ask("course", { game }).result ?? course;

/** @type {(state: State, game?: string) => State} */
export const openCourse = (state, game) => openListing(state, "course", showCourse, game);

/** @type {(game: string, theme: string) => Step} */
export const openLesson = (game, theme) => (state) =>
  request(state, "lesson", { game, theme }, (later, lesson) =>
    enter(later, { kind: "lesson", show: showLesson, line: lineOf(lesson.example), lesson }),
  );

/** @type {(theme: ThemeView, mastery: number) => string} */
function standing({ is_mastered, streak, gain }, mastery) {
  if (is_mastered) return _("Mastered");
  return streak ? _("{streak} of {count} right in a row", { streak, count: mastery }) : gain;
}

/** @type {(state: State, listing: Listing, ask: Ask) => Scene} */
function showCourse(_state, listing, ask) {
  const course = freshCourse(listing, ask);
  const { family, name, themes, mastery, is_guided_done } = course;
  const [done, count] = [themes.filter((it) => it.is_mastered).length, themes.length];
  const next = themes.find((it) => !it.is_mastered);
  const progress = _("Rules mastered: {done} of {count}", { done, count });
  const onward = next ? openLesson(family, next.id) : startSet({ game: family, kind: "mixed" });
  return {
    panel: {
      title: _("Lessons: {game}", { game: name }),
      subject: family,
      body: [
        h("p.progress", progress),
        count > 0 && meter(done, count, progress),
        h(
          "div.topics",
          topic(
            is_guided_done ? "✓" : icon("rules"),
            _("Guided first game"),
            _("How the game is played"),
            (later) => startGuided(later, family),
            is_guided_done && "mastered",
          ),
          themes.map((theme, at) =>
            themeTopic(theme, at, standing(theme, mastery), openLesson(family, theme.id)),
          ),
        ),
        otherGames(course),
      ],
      foot: [
        row(
          control(next ? _("Next lesson") : _("Practise all the rules"), onward, {
            key: "onward",
            class: "pill primary",
          }),
        ),
      ],
    },
    caption: _("The rules that win the most games come first."),
  };
}

/** @type {(state: State, mode: Mode & {lesson: Lesson}) => Scene} */
function showLesson(state, { lesson: { theme, number, count, example }, line }) {
  const { critique, shipped } = example;
  const tryIt = startSet({ game: theme.family, kind: "lesson", theme: theme.id });
  return {
    panel: {
      title: _("Lesson {number} of {count}", { number, count }),
      subject: theme.id,
      body: [
        ruleCard(theme),
        h("p", sentences(theme.idea, theme.worth)),
        h("h3", _("An example from {game}", { game: shown(state).name })),
        shipped && answerWords(state, critique, shipped),
      ],
      foot: [row(button(_("Try it yourself"), tryIt, "primary"))],
    },
    caption: _("✓ marks the best move, and ✕ the tempting one."),
    speech: sentences(theme.sentence, theme.idea, theme.worth, spoken(critique.speech)),
    marks: shipped && line?.at === line?.own ? answerMarks(critique, shipped) : {},
    hidesVerdict: true,
  };
}
