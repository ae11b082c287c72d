/** Set up my table: choosing the game that is being played with real cards. */

import { _ } from "../language.js";
import { openGame } from "../state/dealing.js";
import { openDialog, perform, shown } from "../state/state.js";
import { picture } from "../table/picture.js";
import { button, control, h } from "../view/parts.js";

/** @import { Sheet, State, Step } from "../model.js" */
/** @import { Begun, Entry } from "../types.js" */

/** @type {Step} */
export const openRealTable = (state) =>
  perform(state, {
    run: (call) => Promise.all([call("catalogue", {}), call("last_real_table", {})]),
    done: (later, [all, last]) => openDialog(later, { kind: "real table", show, all, last }),
  });

/** @type {(state: State, own: {all: Entry[], last: Begun | null}) => Sheet} */
function show(state, { all, last }) {
  const view = shown(state);
  const games = [...all.filter((it) => !it.variation_of), ...all.filter((it) => it.variation_of)];
  const tiles = games.map(({ id: game, name, picture: sample }) => {
    // The game on the screen brings its own rules along.
    const { options, options_words: rules } = game === view.game ? view : sample;
    return control(
      name,
      (later) => openGame(later, "begin_real_table", { game, options }),
      { class: "tile" },
      picture(sample),
      h("b", name),
      rules && h("span.soft", rules),
    );
  });
  const lead = _(
    "Are you playing with real cards? Enter those that you can see, and the coach advises you from there.",
  );
  return {
    title: _("Set up my table"),
    isWide: true,
    body: [
      last
        ? h(
            "div.item.begun",
            h("span", _("Your table of {game} is kept.", { game: last.name })),
            button(_("Go on with it"), (it) => openGame(it, "resume", { id: last.id }), "primary"),
          )
        : h("p.lead", lead),
      h("h3", last ? _("Or set up another") : _("Which game is it?")),
      h("div.real-games", tiles),
    ],
  };
}
