/** Looking through the stock, once its cards have all shown. */

import { call } from "../api.js";
import { _ } from "../language.js";
import { here } from "../looking.js";
import { say } from "../messages.js";
import { lookThrough } from "../panels/look.js";
import { shown } from "../table/table.js";

export async function lookThroughStock() {
  const [stock] = shown.piles;
  if (!stock.hidden) return say(_("The stock is empty."));
  const cards = await call("seen_stock", here());
  if (!cards.length) return say(_("None of the cards in the stock has shown yet."));
  lookThrough({ ...stock, hidden: 0, cards });
}
