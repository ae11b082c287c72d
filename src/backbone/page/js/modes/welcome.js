/** A first visit: what there is to play, beside a table that is already dealt. */

import { _ } from "../language.js";
import { deal, openGame, startGuided } from "../state/dealing.js";
import { enter, returnTo } from "../state/state.js";
import { picture } from "../table/picture.js";
import { button, control, h, row } from "../view/parts.js";

/** @import { Scene, State, StepWith } from "../model.js" */
/** @import { Entry } from "../types.js" */

/** @type {StepWith<Entry[]>} */
export const welcome = (state, all) =>
  enter(state, { kind: "welcome", show, games: all.filter((game) => !game.variation_of) });

/** @type {(state: State, mode: {games: Entry[]}) => Scene} */
function show({ table }, { games }) {
  const tiles = games.map(({ id: game, name, picture: view }) =>
    control(
      name,
      (state) => openGame(state, "open_game", { game }),
      { class: "tile", "aria-current": game === table.game && "true" },
      picture(view),
      h("b", name),
    ),
  );
  return {
    panel: {
      isSplit: true,
      title: _("Nine games of patience"),
      body: [h("div.nine", tiles)],
      foot: [
        row(
          button(_("Play {game}", { game: table.name }), (state) => returnTo(state), "primary"),
          button(_("Guided first game"), (state) => startGuided(state)),
          button(_("Deal of the day"), (state) =>
            deal(state, { game: table.game, level: "daily" }),
          ),
        ),
      ],
    },
    caption: _("Drag a card, or tap it and then tap where it goes."),
  };
}
