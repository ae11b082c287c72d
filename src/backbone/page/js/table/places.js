/** Each pile's own elements: the place marked on the table, its face-down cards, and its button. */

import { create, patch } from "../browser/patch.js";
import { _, pgettext } from "../language.js";
import { h } from "../view/parts.js";
import { cardMark, directionWords, pileSize, pileWords, RANKS } from "../words.js";
import { cardElement, put } from "./cards.js";
import { STEPS } from "./geometry.js";

/** @import { Ornament, Pile, Spot, View } from "../types.js" */
/** @import { Placement } from "./geometry.js" */
/** @typedef {{place: HTMLElement, back: HTMLElement, button: HTMLElement}} PileElements */

const FRAMED = ["field", "foundation"]; // their frames show round the cards on them
const LONG_NOTE = 18; // letters
const STRAND = "q10 7 0 14t0 14t0 14t0 14t0 14t0 14t0 14t0 14t0 14t0 14";

/**
 * @param {Pile} pile
 * @returns {PileElements}
 */
export function makePileElements(pile) {
  const named = { type: "button", "data-pile": pile.name, "data-kind": pile.kind };
  return {
    place: create(h("div")),
    back: cardElement("back", 0),
    button: create(h("button.pile", named, h("span"))),
  };
}

/**
 * @param {PileElements} elements
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {Placement[]} placements where its visible cards are
 * @param {number} cardWidth
 */
export function updatePileElements({ place, back, button }, pile, spot, placements, cardWidth) {
  const size = pileSize(pile);
  put(place, spot);
  // The coccyx lies on other cards, so it leaves no place behind.
  const isMarked = size ? FRAMED.includes(pile.kind) : pile.kind !== "coccyx";
  place.style.visibility = isMarked ? "" : "hidden";
  patch(place, h("div.place", { "aria-hidden": "true", "data-kind": pile.kind }, markings(pile)));

  const peep = pile.cards.length ? cardWidth * 0.05 : 0;
  put(back, { x: spot.x + peep, y: spot.y + peep });
  back.hidden = !pile.hidden;
  back.classList.toggle("thick", !peep && pile.hidden > 3);

  put(button, placements.at(-1) ?? spot);
  button.dataset.count = String(size);
  button.setAttribute("aria-label", pileWords(pile));
  const isCountable = spot.shape in STEPS && !placements.some((placement) => placement.buried);
  const isCounted = pile.kind !== "foundation" && (pile.hidden || (size > 1 && !isCountable));
  const attributes = { "aria-hidden": "true", "data-wants": wanted(pile) || null };
  const badge = h("span.count", attributes, isCounted ? String(size) : []);
  patch(/** @type {HTMLElement} */ (button.firstElementChild), badge);
}

/** The card that a foundation wants next, after the way in which it builds. @param {Pile} pile */
function wanted({ cards, builds }) {
  const top = cards.at(-1)?.[1];
  if (!top || !builds) return "";
  const rank = RANKS.at((RANKS.indexOf(top[0]) + builds) % RANKS.length);
  return `${builds > 0 ? "↑" : "↓"}${cardMark(`${rank}${top[1]}`)}`;
}

/** @param {Pile} pile */
function markings({ kind, place }) {
  const strands = [STRAND, STRAND.replace("q10", "q-10")].map((d) => h("path", { d: `M7 0${d}` }));
  return [
    kind === "field" && h("svg.plait", { viewBox: "0 0 14 140" }, strands),
    place && h("b", { class: place.mark.length > 2 && "word" }, place.mark),
    place?.suit && h("svg.suit", h("use", { href: `#suit-${place.suit}`, width: "100%" })),
    place?.note && h("small", { class: place.note.length > LONG_NOTE && "long" }, place.note),
  ];
}

/** @type {(ornament: Ornament, view: View) => import("../model.js").Tag} */
export function ornamentTag({ kind, x, y, width, height }, view) {
  const place = `transform: translate(${Math.round(x)}px, ${Math.round(y)}px)`;
  const lines = view.base_rank
    ? [
        pgettext("on the felt", "Base rank"),
        `${view.base_rank}${"↓↕↑"[view.direction + 1]}`,
        directionWords(view),
      ]
    : [_("Round"), String(view.round), _("of {rounds}", { rounds: view.rounds })];
  return h(
    "div.ornament",
    { class: kind, style: `${place}; width: ${width}px; height: ${height}px` },
    kind === "compass" && lines.map((line, at) => h(at === 1 ? "b" : "small", line)),
  );
}
