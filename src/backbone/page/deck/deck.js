// The deck as SVG symbols. Show a card with
//   <svg viewBox="0 0 100 140"><use href="#card-TH"/></svg>
// and give it its suit's colour with the CSS property `color`.

import { back } from "./back.js";
import { COURTS, court, portrait } from "./courts.js";
import { CREAM, group, line, NAVY, OLD_GOLD, PAPER, patch, rounded } from "./paint.js";
import { ace, pips } from "./pips.js";
import { cardIndex } from "./ranks.js";
import { pip, SUITS } from "./suits.js";

/** @typedef {import("./suits.js").Suit} Suit */

const RANKS = "A23456789TJQK";
const CARD_BOX = "0 0 100 140";

const OUTLINE = rounded({ x: 0.4, y: 0.4, width: 99.2, height: 139.2 }, 7.6);
const BLANK = `<path fill="${PAPER}" stroke="#8d897e" stroke-width=".8" d="${OUTLINE}"/>`;

// The frame sets the pips apart from the suit in the index, so that it isn't counted with them.
const PANEL = rounded({ x: -44, y: -50, width: 88, height: 100 }, 3);
const FRAME = line(OLD_GOLD, 0.6, PANEL);
const BACKDROP = patch(CREAM, PANEL);

const QUERY = "M-6-5A6 6 0 1 1 3 0Q0 2 0 5M0 11v.1";
const UNKNOWN =
  BLANK +
  group("translate(17 16)", line(NAVY, 3.6, QUERY)) +
  group("translate(50 84)", BACKDROP + FRAME + group("scale(2.6)", line(NAVY, 3, QUERY)));

/**
 * @param {string} rank
 * @param {Suit} suit
 */
function fullPicture(rank, suit) {
  if (rank in COURTS) {
    return BACKDROP + court(COURTS[rank], suit) + FRAME;
  }
  return (rank === "A" ? ace(suit) : pips(rank, suit)) + FRAME;
}

/**
 * @param {string} rank
 * @param {Suit} suit
 */
function compactPicture(rank, suit) {
  if (rank in COURTS) {
    return BACKDROP + portrait(COURTS[rank], suit) + FRAME;
  }
  return pip(suit, { x: 0, y: 0, size: 72 });
}

/**
 * @param {string} id
 * @param {string} viewBox
 * @param {string} marks
 */
function symbol(id, viewBox, marks) {
  const pen = 'stroke-linecap="round" stroke-linejoin="round"';
  return `<symbol id="${id}" viewBox="${viewBox}"><g ${pen}>${marks}</g></symbol>`;
}

/** @param {Suit} suit */
function suitSymbols(suit) {
  const cards = [...RANKS].map((rank) => {
    /** @param {string} picture */
    const face = (picture) => BLANK + cardIndex(rank, suit) + group("translate(50 84)", picture);
    return (
      symbol(`card-${rank}${suit}`, CARD_BOX, face(fullPicture(rank, suit))) +
      symbol(`compact-${rank}${suit}`, CARD_BOX, face(compactPicture(rank, suit)))
    );
  });
  const emblem = symbol(`suit-${suit}`, "0 0 100 100", pip(suit, { x: 50, y: 50, size: 100 }));
  return cards.join("") + emblem;
}

/**
 * Adds the symbols to the page: `#card-AC` to `#card-KD`, `#compact-AC` to `#compact-KD` for
 * cards under about 56 px wide, `#card-back`, `#card-unknown`, and `#suit-C` to `#suit-D`.
 */
export function installDeck() {
  const symbols = [
    ...SUITS.map(suitSymbols),
    symbol("card-back", CARD_BOX, BLANK + back()),
    symbol("card-unknown", CARD_BOX, UNKNOWN),
  ].join("");
  document.getElementById("deck")?.remove(); // another language has other letters
  document.body.insertAdjacentHTML(
    "beforeend",
    `<svg id="deck" width="0" height="0" display="none" aria-hidden="true">${symbols}</svg>`,
  );
}
