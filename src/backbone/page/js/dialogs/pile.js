/** Looking through a pile. */

import { _, ngettext } from "../language.js";
import { openDialog, refuse } from "../state/state.js";
import { cardPicture } from "../table/cards.js";
import { h } from "../view/parts.js";
import { cardName } from "../words.js";

/** @import { Child, StepWith } from "../model.js" */
/** @import { Pile } from "../types.js" */

/** @type {StepWith<Pile>} */
export const lookThrough = (state, { hidden, title, cards }) =>
  hidden
    ? refuse(state, _("That pile can't be looked through: its cards are hidden."))
    : openDialog(state, { kind: "pile", show: () => ({ title, body: spread(cards) }) });

/** @type {(cards: Pile["cards"]) => Child[]} */
export function spread(cards) {
  const pictures = cards.map(([, face]) =>
    h("div", { role: "img", "aria-label": cardName(face) }, cardPicture(face)),
  );
  return [
    h("p.soft", ngettext("{count} card.", "{count} cards, from the top down.", cards.length)),
    h("div.spread", pictures.reverse()),
  ];
}
