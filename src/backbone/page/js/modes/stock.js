/** Looking through the stock, once its cards have all shown. */

import { spread } from "../dialogs/pile.js";
import { _ } from "../language.js";
import { enter, here, request, say, shown } from "../state/state.js";

/** @import { Mode, Step } from "../model.js" */

/** @type {Step} */
export function lookThroughStock(state) {
  const [{ hidden, title }] = shown(state).piles;
  if (!hidden) return say(state, _("The stock is empty."));
  return request(state, "seen_stock", here(state), (later, cards) => {
    if (!cards.length) return say(later, _("None of the cards in the stock has shown yet."));
    /** @type {Mode["show"]} */
    const show = () => ({ panel: { title, body: spread(cards) } });
    return enter(later, { kind: "stock", show });
  });
}
