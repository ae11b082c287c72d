/** The table as it was last seen, to play on during a return visit while Python starts. */

import { language } from "../language.js";
import { readLocal, writeLocal } from "./local-storage.js";

/** @import { CachedView } from "../../../../../page/js/connection.js" */

/** Another version may draw from other fields. */
const edition = () => `${import.meta.url} ${language()}`;

/** @param {CachedView} view */
export function cacheView(view) {
  setTimeout(() => writeLocal("table", { ...view, edition: edition() }));
}

/** @returns {CachedView | undefined} unless the address or this tab asks for another game */
export function cachedView() {
  const view = readLocal("table");
  if (view?.edition !== edition()) return undefined;
  const { id, game, deal } = view.table;
  const link = new URLSearchParams(location.search);
  const isAsked = link.has("game")
    ? link.get("game") === game && (link.get("deal") ?? deal) === deal
    : (history.state?.id ?? id) === id;
  return isAsked ? view : undefined;
}
