/** Practice: positions from the player's own mistakes, and the shipped ones. */

import { _ } from "../language.js";
import { editMode, enter, request, shown } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { waiting } from "../view/speech.js";
import { pose } from "./puzzle.js";

/** @import { Ask, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Collection } from "../types.js" */
/** @typedef {{all: Collection[], games?: number[], searched?: number, found?: number}} Own */

const RECENT_GAMES = 5;

/** @type {Step} */
export const openPractice = (state) =>
  request(state, "collections", {}, (later, all) => enter(later, { kind: "practice", show, all }));

/** @type {(game: string) => Step} `game` is empty for the player's own mistakes. */
const practise = (game) => (state) =>
  request(state, "next_exercise", { game }, (later, { id, revision, critique }) =>
    pose(later, { id, revision, seconds: 0 }, critique, practise(game)),
  );

/** @type {Step} */
const search = (state) =>
  request(state, "history", {}, (later, { games }) =>
    editMode(later, { games: games.slice(0, RECENT_GAMES).map(({ id }) => id), searched: 0 }),
  );

/**
 * Review the games one by one. Gives the reason for any wait.
 * @type {(own: Own, ask: Ask) => string}
 */
function goOnSearching({ all, games, searched = 0 }, ask) {
  if (!games) return "";
  if (searched < games.length) {
    const done = /** @type {Step} */ (state) => editMode(state, { searched: searched + 1 });
    return ask("find_mistakes", { id: games[searched] }, { done }).delay;
  }
  /** @type {StepWith<Collection[]>} */
  const done = (state, now) =>
    editMode(state, { all: now, games: undefined, found: now[0].total - all[0].total });
  return ask("collections", {}, { done }).delay;
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, own, ask) {
  const { all, games, searched = 0, found } = own;
  const rank = (/** @type {Collection} */ { game }) => ["", shown(state).game, game].indexOf(game);
  const entries = [...all]
    .sort((a, b) => rank(a) - rank(b))
    .map(({ game, name, solved, total, first_try }) => {
      const standing = total
        ? _("{solved} of {total} solved, {first_try} at the first try", {
            solved,
            total,
            first_try,
          })
        : _("None yet. Each review keeps the mistakes that it finds.");
      return h(
        "div.item",
        { role: "group", "aria-label": name },
        h("div", h("b", name), h("span.soft", standing)),
        button(_("Practise"), total > 0 && practise(game)),
      );
    });
  const count = games?.length ?? 0;
  const progress = games
    ? _("Reviewing game {at} of {count}…", { at: Math.min(searched + 1, count), count })
    : found !== undefined && _("New positions found: {count}.", { count: found });
  const delay = goOnSearching(own, ask);
  return {
    panel: {
      title: _("Practice"),
      body: [
        h("p", _("Find the best move in one position. Your game stays as it is.")),
        entries,
        waiting(delay),
      ],
      foot: [row(button(_("Look for mistakes in my last games"), !games && search))],
    },
    caption: progress || "",
  };
}
