/** A small picture of a table. */

import { h } from "../view/parts.js";
import { symbolFor } from "./cards.js";
import { CARD_HEIGHT, fit, placeCards } from "./geometry.js";

/** @param {import("../types.js").View} view */
export function picture(view, { width, height } = { width: 600, height: 320 }) {
  const { cardWidth, spots } = fit(view.arrangements.slice(0, 1), width, height, false);
  const size = { width: cardWidth, height: cardWidth * CARD_HEIGHT };
  const shapes = view.piles.map((pile) => {
    const { x, y } = spots[pile.name];
    if (pile.place) return h("rect", { x, y, rx: 3, ...size });
    const faces = pile.cards.length ? pile.cards.map(([, face]) => face) : ["back"];
    return placeCards(spots[pile.name], faces.length, cardWidth).map(
      ({ x, y, lean, buried }, at) =>
        !buried &&
        h("use", {
          href: symbolFor(faces[at], 0),
          "data-card": pile.cards[at]?.[0],
          "data-suit": faces[at][1],
          ...size,
          transform: `translate(${x} ${y}) rotate(${lean} ${cardWidth / 2} ${size.height / 2})`,
        }),
    );
  });
  return h("svg.picture", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, shapes);
}
