/** The games, each with a picture. */

import { call } from "../api.js";
import { button, html, svg } from "../dom.js";
import { _, ngettext } from "../language.js";
import { report } from "../session.js";
import { symbolFor } from "../table/cards.js";
import { CARD_HEIGHT, fit, lies } from "../table/geometry.js";
import { shown } from "../table/table.js";
import { halfPlayedWords, oddsWords } from "./catalogue.js";
import { openPanel } from "./panel.js";
import { openSetUp } from "./set-up.js";

/** @import { View } from "../types.js" */

const [WIDTH, HEIGHT] = [600, 320];

export async function openPicker() {
  const all = await call("catalogue", {});
  const tiles = all
    .filter((game) => !game.variation_of)
    .map((game) => {
      const variations = all.filter((other) => other.variation_of === game.id);
      const kin = [game, ...variations];
      const { id } =
        kin.find((each) => each.id === shown.game) ?? kin.find((each) => each.half_played) ?? game;
      const unfinished = kin.map(halfPlayedWords).filter(Boolean);
      const notes = [
        game.other_names.length
          ? _("Also called {names}.", { names: game.other_names.join(", ") })
          : "",
        variations.length
          ? ngettext("With {count} variation.", "With {count} variations.", variations.length)
          : "",
        oddsWords(game),
      ];
      return button(
        { class: "tile" },
        () => openSetUp(id, all).catch(report),
        picture(game.picture),
        html("b", {}, game.name),
        html("span", {}, game.summary),
        ...unfinished.map((words) => html("span", { class: "unfinished" }, words)),
        html("span", { class: "soft" }, notes.join(" ")),
      );
    });
  openPanel(_("Choose a game"), [html("div", { class: "tiles" }, ...tiles)], { wide: true });
}

/** @param {View} view */
function picture(view) {
  const { unit, spots } = fit(view.arrangements.slice(0, 1), WIDTH, HEIGHT, false);
  const size = { width: unit, height: unit * CARD_HEIGHT };
  const shapes = view.piles.flatMap(
    /** @returns {SVGElement[]} */ (pile) => {
      const { x, y } = spots[pile.name];
      if (pile.place) return [svg("rect", { x, y, rx: 3, ...size })];
      const faces = pile.cards.length ? pile.cards.map(([, face]) => face) : ["back"];
      return lies(spots[pile.name], faces.length, unit).map((lie, at) =>
        svg("use", {
          href: symbolFor(faces[at], 0),
          "data-suit": faces[at][1],
          transform: `translate(${lie.x} ${lie.y}) rotate(${lie.lean} ${unit / 2} ${size.height / 2})`,
          ...size,
        }),
      );
    },
  );
  const attributes = { class: "picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" };
  return svg("svg", attributes, ...shapes);
}
