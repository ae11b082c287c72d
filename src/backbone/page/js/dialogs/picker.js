/** The games, each with a picture. */

import { _, formatNumber, ngettext } from "../language.js";
import { openDialog, request, shown } from "../state/state.js";
import { picture } from "../table/picture.js";
import { control, h } from "../view/parts.js";
import { sentences } from "../words.js";
import { showDealChoice } from "./deal-choice.js";

/** @import { Sheet, State, Step } from "../model.js" */
/** @import { Entry } from "../types.js" */

/** @type {Step} */
export const openPicker = (state) =>
  request(state, "catalogue", {}, (later, all) => openDialog(later, { kind: "picker", show, all }));

/** A game and its variations. @type {(all: Entry[], id: string) => Entry[]} */
export const kinOf = (all, id) => all.filter((game) => (game.variation_of ?? game.id) === id);

/** @type {(state: State, dialog: {all: Entry[]}) => Sheet} */
function show(state, { all }) {
  const tiles = all
    .filter((game) => !game.variation_of)
    .map((game) => {
      const kin = kinOf(all, game.id);
      const current = kin.find((each) => each.id === shown(state).game);
      const { id } = current ?? kin.find((each) => each.half_played) ?? game;
      const [names, others] = [game.other_names.join(", "), kin.length - 1];
      const notes = sentences(
        names && _("Also called {names}.", { names }),
        others && ngettext("With {count} variation.", "With {count} variations.", others),
        oddsWords(game)[0],
      );
      return control(
        game.name,
        (later) => showDealChoice(later, all, id),
        { class: "tile", "aria-current": current && "true" },
        picture(game.picture),
        h("b", game.name),
        h("span", game.summary),
        kin.map((each) => each.half_played && h("span.unfinished", halfPlayedWords(each))),
        h("span.soft", notes),
      );
    });
  return { title: _("Choose a game"), body: [h("div.tiles", tiles)], isWide: true };
}

/** Two sentences, on the standard rules. @param {Entry} entry */
export function oddsWords({ odds }) {
  if (!odds) return [];
  const { won, unknown, deals } = odds.solver;
  const percent = Math.floor((100 * won) / deals);
  const share = formatNumber(percent / 100, { style: "percent" });
  const winnable =
    unknown / deals > 0.01
      ? _("At least {share} of deals tried can be won.", { share })
      : percent === 99
        ? _("Over {share} of deals tried can be won.", { share })
        : _("{share} of deals tried can be won.", { share });
  return [winnable, _("Without peeking, the coach won {won} of {deals}.", { ...odds.fair })];
}

/** @param {Entry} entry */
export function halfPlayedWords({ half_played: game }) {
  if (!game) return "";
  return ngettext(
    "Half played: {game}, after {count} move.",
    "Half played: {game}, after {count} moves.",
    game.move_count,
    { game: game.name },
  );
}
