/** The nine games, each with a picture. */

import { button, html, svg } from "../dom.js";
import { report, table } from "../session.js";
import { symbolFor } from "../table/cards.js";
import { CARD_HEIGHT, fit, lies } from "../table/geometry.js";
import { catalogue, oddsWords } from "./catalogue.js";
import { openPanel } from "./panel.js";
import { openSetUp } from "./set-up.js";

/** @import { View } from "../types.js" */

const [WIDTH, HEIGHT] = [600, 320];

export async function openPicker() {
  const all = await catalogue();
  const tiles = all
    .filter((game) => !game.variation_of)
    .map((game) => {
      const variations = all.filter((other) => other.variation_of === game.id);
      const id = variations.some((other) => other.id === table.game) ? table.game : game.id;
      const notes = [
        game.other_names.length ? `Also called ${game.other_names.join(", ")}.` : "",
        variations.length ? `With ${variations.length} variations.` : "",
        oddsWords(game),
      ];
      return button(
        { class: "tile" },
        () => openSetUp(id).catch(report),
        picture(game.picture),
        html("b", {}, game.name),
        html("span", {}, game.summary),
        html("span", { class: "soft" }, notes.join(" ")),
      );
    });
  openPanel("Choose a game", [html("div", { class: "tiles" }, ...tiles)], true);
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
