/**
 * Naming a card. A large screen shows the whole pack, and a phone the ranks and the suits, which
 * may be tapped in either order. The stylesheet hides one of the two.
 */

import { _ } from "../language.js";
import { editMode } from "../state/state.js";
import { cardName, RANKS, rankMark, SUITS, suitName, UNKNOWN } from "../words.js";
import { control, h } from "./parts.js";

/** @import { Child, Step, StepWith } from "../model.js" */
/** @typedef {{rank?: string, suit?: string}} Half what has been tapped of a card, kept in the mode */

/** @param {string} suit */
const pip = (suit) => h("svg", h("use", { href: `#suit-${suit}` }));

/**
 * A card that is not among `faces` is grey. It can still be pressed, to hear why.
 * @type {(faces: string[], half: Half, pick: StepWith<string>) => Child}
 */
export function cardPicker(faces, half, pick) {
  const suits = [...SUITS].filter((suit) => faces.some((face) => face[1] === suit));
  const { rank, suit = suits.length === 1 ? suits[0] : undefined } = half;
  /** @type {(chosen: Half) => Step} */
  const choose = (chosen) => (state) => {
    const both = { rank, suit, ...chosen };
    if (!both.rank || !both.suit) return editMode({ ...state, message: null }, { half: both });
    return pick(editMode(state, { half: {} }), both.rank + both.suit);
  };
  /** @type {(label: string, own: Half, given: Half, isPressed?: boolean) => Child} */
  const key = (label, own, given, isPressed) => {
    const { rank = "", suit = "" } = { ...given, ...own };
    const isFree = faces.some((it) => it !== UNKNOWN && it.startsWith(rank) && it.endsWith(suit));
    const attributes = {
      "aria-label": label,
      "aria-pressed": isPressed === undefined ? null : String(isPressed),
      "data-suit": suit || null,
      class: isFree ? "key" : "key used",
    };
    const signs = [own.rank && h("b", rankMark(own.rank)), suit && pip(suit)];
    return control(label, choose(own), attributes, signs);
  };
  const pack = [...SUITS].map((suit) =>
    h(
      "div.ranks",
      [...RANKS].map((rank) => key(cardName(rank + suit), { rank, suit }, {})),
    ),
  );
  const ranks = [...RANKS].map((it) => key(rankMark(it), { rank: it }, { suit }, it === rank));
  const pips = [...SUITS].map((it) => key(suitName(it), { suit: it }, { rank }, it === suit));
  const unknown = control(
    _("Leave it unknown"),
    faces.includes(UNKNOWN) && ((state) => pick(state, UNKNOWN)),
    { class: "key unknown", "aria-label": _("Leave it unknown") },
    h("b", "?"),
    h("span", _("Leave it unknown")),
  );
  return h(
    "div.card-picker",
    h("div.pack", pack),
    h("div.ranks.half", ranks),
    h("div.suits.half", pips),
    unknown,
  );
}
