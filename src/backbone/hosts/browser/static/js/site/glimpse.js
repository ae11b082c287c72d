/** The table as it was last seen, to show on a return visit while Python starts. */

import { language } from "../language.js";
import { note, recall } from "./notes.js";

/** @import { Glimpse } from "../../../../../page/js/connection.js" */

/** Another version may draw from other fields. */
const edition = () => `${import.meta.url} ${language()}`;

/** @param {Glimpse} glimpse */
export function keepGlimpse(glimpse) {
  setTimeout(() => note("table", { ...glimpse, edition: edition() }));
}

/** @returns {Glimpse | undefined} unless the address or this tab asks for another game */
export function lastGlimpse() {
  const glimpse = recall("table");
  if (glimpse?.edition !== edition()) return undefined;
  const { id, game, deal } = glimpse.table;
  const link = new URLSearchParams(location.search);
  const isAsked = link.has("game")
    ? link.get("game") === game && (link.get("deal") ?? deal) === deal
    : (history.state?.id ?? id) === id;
  return isAsked ? glimpse : undefined;
}
