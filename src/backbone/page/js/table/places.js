/** Each pile's fixtures: the place marked on the felt, its face-down cards, and its button. */

import { fill, html, svg } from "../dom.js";
import { _ } from "../language.js";
import { directionWords, pileSize, pileWords } from "../words.js";
import { cardElement, put } from "./cards.js";
import { STEPS } from "./geometry.js";

/** @import { Ornament, Pile, Spot, View } from "../types.js" */
/** @import { Lie } from "./geometry.js" */
/** @typedef {{place: HTMLElement, back: HTMLElement, button: HTMLElement}} Fixtures */

const FRAMED = ["field", "foundation"]; // their frames show round the cards on them
const LONG_NOTE = 18; // letters
const STRAND = "q10 7 0 14t0 14t0 14t0 14t0 14t0 14t0 14t0 14t0 14t0 14";

/**
 * @param {Pile} pile
 * @returns {Fixtures}
 */
export function makeFixtures(pile) {
  const named = { "data-kind": pile.kind };
  return {
    place: html("div", { class: "place", "aria-hidden": "true", ...named }),
    back: cardElement("back", 0),
    button: html(
      "button",
      { type: "button", class: "pile", "data-pile": pile.name, ...named },
      html("span", { class: "count", "aria-hidden": "true" }),
    ),
  };
}

/**
 * @param {Fixtures} fixtures
 * @param {Pile} pile
 * @param {Spot} spot
 * @param {Lie[]} lies where its visible cards are
 * @param {number} unit
 */
export function updateFixtures({ place, back, button }, pile, spot, lies, unit) {
  const size = pileSize(pile);
  put(place, spot);
  // The coccyx lies on other cards, so it leaves no place behind.
  const isMarked = size ? FRAMED.includes(pile.kind) : pile.kind !== "coccyx";
  place.style.visibility = isMarked ? "" : "hidden";
  const marking = JSON.stringify(pile.place);
  if (place.dataset.marking !== marking) {
    place.dataset.marking = marking;
    fill(place, ...markings(pile));
  }

  const peep = pile.cards.length ? unit * 0.05 : 0;
  put(back, { x: spot.x + peep, y: spot.y + peep });
  back.hidden = !pile.hidden;
  back.classList.toggle("thick", !peep && pile.hidden > 3);

  put(button, lies.at(-1) ?? spot);
  button.dataset.count = String(size);
  button.setAttribute("aria-label", pileWords(pile));
  const isCountable = spot.shape in STEPS && !lies.some((lie) => lie.buried);
  const count = /** @type {Element} */ (button.firstElementChild);
  const number = pile.hidden || pile.builds || (size > 1 && !isCountable) ? String(size) : "";
  const badge = number + ["↓", "", "↑"][pile.builds + 1];
  if (count.textContent !== badge) count.textContent = badge;
}

/** @param {Pile} pile */
function markings({ kind, place }) {
  const strands = [STRAND, STRAND.replace("q10", "q-10")].map((d) =>
    svg("path", { d: `M7 0${d}` }),
  );
  return [
    kind === "field" && svg("svg", { class: "plait", viewBox: "0 0 14 140" }, ...strands),
    place && html("b", { class: place.mark.length > 2 && "word" }, place.mark),
    place?.suit &&
      svg("svg", { class: "suit" }, svg("use", { href: `#suit-${place.suit}`, width: "100%" })),
    place?.note && html("small", { class: place.note.length > LONG_NOTE && "long" }, place.note),
  ];
}

/**
 * @param {Ornament} ornament
 * @param {View} view
 */
export function ornamentElement(ornament, view) {
  const element = html("div", { class: `ornament ${ornament.kind}` });
  put(element, ornament);
  element.style.width = `${ornament.width}px`;
  element.style.height = `${ornament.height}px`;
  if (ornament.kind === "compass") {
    const lines = view.base_rank
      ? [_("Base rank"), `${view.base_rank}${"↓↕↑"[view.direction + 1]}`, directionWords(view)]
      : [_("Round"), String(view.round), _("of {rounds}", { rounds: view.rounds })];
    fill(element, ...lines.map((line, at) => html(at === 1 ? "b" : "small", {}, line)));
  }
  return element;
}
