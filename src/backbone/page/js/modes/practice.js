/** What there is to practise: missed positions, a family's themes, and the player's own mistakes. */

import { _, ngettext } from "../language.js";
import { editMode, request, say } from "../state/state.js";
import { otherGames, themeTopic, topic } from "../view/course.js";
import { icon } from "../view/icons.js";
import { button, h, row, section } from "../view/parts.js";
import { waiting } from "../view/speech.js";
import { freshCourse, openListing } from "./course.js";
import { startSet } from "./exercise.js";

/** @import { Ask, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Course } from "../types.js" */
/** @import { Listing } from "./course.js" */
/** @typedef {Listing & {games?: number[], searched?: number, before?: number}} Own */

const RECENT_GAMES = 5;

/** @type {(state: State, game?: string) => State} */
export const openPractice = (state, game) => openListing(state, "practice", show, game);

/** @type {(game: string, theme: string) => Step} */
export const practiseTheme = (game, theme) => startSet({ game, kind: "theme", theme });

/** @type {(before: number) => Step} `before` counts the player's own positions so far. */
const search = (before) => (state) =>
  request(state, "history", {}, (later, { games }) =>
    editMode(later, {
      games: games.slice(0, RECENT_GAMES).map(({ id }) => id),
      searched: 0,
      before,
    }),
  );

/**
 * Review the games one by one. Gives the reason for any wait.
 * @type {(own: Own, ask: Ask) => string}
 */
function goOnSearching({ game, games, searched = 0, before = 0 }, ask) {
  if (!games) return "";
  if (searched < games.length) {
    const done = /** @type {Step} */ (state) => editMode(state, { searched: searched + 1 });
    return ask("find_mistakes", { id: games[searched] }, { done }).delay;
  }
  /** @type {StepWith<Course>} */
  const done = (state, course) =>
    say(
      editMode(state, { course, games: undefined }),
      _("New positions found: {count}.", { count: course.own.total - before }),
    );
  return ask("course", { game }, { done, key: "searched" }).delay;
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(_state, own, ask) {
  const { games, searched = 0 } = own;
  const course = games ? own.course : freshCourse(own, ask);
  const { family: game, name, themes, due, shipped } = course;
  const solvedOf = (/** @type {{solved: number, total: number}} */ { solved, total }) =>
    _("{solved} of {total} solved", { solved, total });
  const dueWords = ngettext(
    "{count} is back for another try",
    "{count} are back for another try",
    due,
  );
  const ownWords = course.own.total
    ? solvedOf(course.own)
    : _("None yet. Each review keeps the mistakes that it finds.");
  const count = games?.length ?? 0;
  return {
    panel: {
      title: _("Practice: {game}", { game: name }),
      subject: game,
      body: [
        due > 0 &&
          topic(
            icon("history"),
            _("Missed positions"),
            dueWords,
            startSet({ game, kind: "due" }),
            "due",
          ),
        section(
          _("One rule at a time"),
          h(
            "div.topics",
            themes.map((theme, at) =>
              themeTopic(theme, at, solvedOf(theme), practiseTheme(game, theme.id)),
            ),
          ),
          shipped.solved > 0 &&
            h(
              "p.soft",
              _("Solved in all: {solved}. At the first try: {first_try}.", { ...shipped }),
            ),
        ),
        section(
          _("From your games"),
          topic(
            icon("flag"),
            _("Your own mistakes"),
            ownWords,
            course.own.total > 0 && startSet({ game, kind: "own" }),
          ),
          row(button(_("Look for mistakes in my last games"), !games && search(course.own.total))),
          waiting(goOnSearching(own, ask)),
        ),
        otherGames(course),
      ],
      foot: [
        row(button(_("Practise all the rules"), startSet({ game, kind: "mixed" }), "primary")),
      ],
    },
    caption: games
      ? _("Reviewing game {at} of {count}…", { at: Math.min(searched + 1, count), count })
      : _("Find the best move in one position. Your game stays as it is."),
  };
}
