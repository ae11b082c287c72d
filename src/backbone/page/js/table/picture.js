/** A small picture of a table, for a game's tile. */

import { h } from "../view/parts.js";
import { symbolFor } from "./cards.js";
import { CARD_HEIGHT, fit, lies } from "./geometry.js";

const [WIDTH, HEIGHT] = [600, 320];

/** @param {import("../types.js").View} view */
export function picture(view) {
  const { unit, spots } = fit(view.arrangements.slice(0, 1), WIDTH, HEIGHT, false);
  const size = { width: unit, height: unit * CARD_HEIGHT };
  const shapes = view.piles.map((pile) => {
    const { x, y } = spots[pile.name];
    if (pile.place) return h("rect", { x, y, rx: 3, ...size });
    const faces = pile.cards.length ? pile.cards.map(([, face]) => face) : ["back"];
    return lies(spots[pile.name], faces.length, unit).map(
      ({ x, y, lean, buried }, at) =>
        !buried &&
        h("use", {
          href: symbolFor(faces[at], 0),
          "data-suit": faces[at][1],
          ...size,
          transform: `translate(${x} ${y}) rotate(${lean} ${unit / 2} ${size.height / 2})`,
        }),
    );
  });
  return h("svg.picture", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" }, shapes);
}
