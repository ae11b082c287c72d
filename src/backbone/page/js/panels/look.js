/** Looking through a pile. */

import { html } from "../dom.js";
import { _, ngettext } from "../language.js";
import { say } from "../messages.js";
import { cardPicture } from "../table/cards.js";
import { cardName, pileSize, pileTitle } from "../words.js";
import { openPanel } from "./panel.js";

/** @param {import("../types.js").Pile} pile */
export function lookThrough(pile) {
  if (pile.hidden)
    return say(_("That pile can't be looked through: its cards are hidden."), "refusal");
  const cards = [...pile.cards]
    .reverse()
    .map(([, face]) =>
      html("div", { role: "img", "aria-label": cardName(face) }, cardPicture(face)),
    );
  openPanel(pileTitle(pile), [
    html(
      "p",
      { class: "soft" },
      ngettext("{count} card.", "{count} cards, from the top down.", pileSize(pile)),
    ),
    html("div", { class: "spread" }, ...cards),
  ]);
}
