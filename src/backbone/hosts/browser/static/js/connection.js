/**
 * How the page reaches the operations: through a worker. This replaces the served page's version.
 */

import { _, language } from "./language.js";
import { openAbout } from "./site/about.js";
import { cachedView, cacheView } from "./site/cached-view.js";
import { lastLine, SiteFailure } from "./site/failures.js";
import { showLoading } from "./site/loading.js";
import { adviseOnPersistence, storageNotice } from "./site/persistence.js";
import { tableWorker } from "./site/table.js";
import { keepOffline } from "./site/updates.js";

/** @import * as Served from "../../../../page/js/connection.js" */
/** @import { Failure } from "./types.js" */

/** Whether a game has been shown yet. */
const visit = { isOpen: false };

/**
 * @param {Error} error
 * @returns {Failure}
 */
function failureOf(error) {
  if (!(error instanceof SiteFailure)) {
    console.error(error);
    const fault = lastLine(error.message);
    return { kind: "invalid", message: _("Backbone could not do that: {fault}", { fault }) };
  }
  const message =
    error.kind === "full"
      ? _("This device's storage is full, so that was not saved. Free some space, and try again.")
      : _("The browser did not save that. Try again, or close Backbone and open it again.");
  return { kind: "storage", message };
}

/**
 * It waits for as long as the worker takes, since that is never out of reach.
 * @type {typeof Served.send}
 */
export async function send(name, request) {
  try {
    const asked = { name, request: JSON.stringify(request), language: language() };
    const reply = await tableWorker.ask({ ...asked, isOpening: !visit.isOpen });
    const answer = JSON.parse(reply.answer);
    const notice = answer.result?.saving && (await storageNotice(reply.unsaved));
    if (notice) Object.assign(answer.result, { notice, saving: false });
    return answer;
  } catch (error) {
    return { failure: failureOf(/** @type {Error} */ (error)) };
  }
}

/** @type {typeof Served.devices} */
export const devices = null;

/** @type {typeof Served.site} */
export const site = {
  begin() {
    const view = cachedView();
    showLoading(Boolean(view));
    keepOffline();
    return view;
  },
  follow(view) {
    cacheView(view);
    if (visit.isOpen) return;
    visit.isOpen = true;
    adviseOnPersistence();
  },
  openAbout,
};
