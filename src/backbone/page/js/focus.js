/** The one place that restores the focus: when what had it goes, it returns to the cards. */

import { pileButton, shown, shownPile } from "./table/table.js";

/** @type {Element | null} */
let last = null;
let lastPile = "";

export function keepFocus() {
  document.addEventListener("focusin", ({ target }) => {
    last = /** @type {Element} */ (target);
    lastPile = last.getAttribute("data-pile") ?? lastPile;
  });
  new MutationObserver(restore).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
}

function restore() {
  if (!last || (last.isConnected && !last.closest("[hidden]"))) return;
  const panel = /** @type {HTMLElement | null} */ (document.querySelector(".panel-body"));
  const home = panel ?? pileButton((shownPile(lastPile) ?? shown.piles[0]).name);
  home.focus({ preventScroll: true });
}
