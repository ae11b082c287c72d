/** Looking through a pile. */

import { html } from "../dom.js";
import { say } from "../messages.js";
import { cardPicture } from "../table/cards.js";
import { capital, cardName, counted, pileSize, pileTitle } from "../words.js";
import { openPanel } from "./panel.js";

/** @param {import("../types.js").Pile} pile */
export function lookThrough(pile) {
  if (pile.hidden) return say(`${capital(pile.label)} can't be looked through.`, "refusal");
  const cards = [...pile.cards]
    .reverse()
    .map(([, face]) =>
      html("div", { role: "img", "aria-label": cardName(face) }, cardPicture(face)),
    );
  openPanel(pileTitle(pile), [
    html("p", { class: "soft" }, `${counted(pileSize(pile), "card")}, from the top down.`),
    html("div", { class: "spread" }, ...cards),
  ]);
}
