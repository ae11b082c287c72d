/**
 * How the page reaches the operations: through a worker. This replaces the served page's version.
 */

import { _ } from "./language.js";
import { app } from "./main.js";
import { openAbout } from "./site/about.js";
import { cachedView, cacheView } from "./site/cached-view.js";
import { lastLine, SiteFailure } from "./site/failures.js";
import { bringGames, offerIcon } from "./site/icon.js";
import { showLoading } from "./site/loading.js";
import { askToPersist, storageNotice } from "./site/persistence.js";
import { tabCopy } from "./site/tab-copy.js";
import { tableWorker } from "./site/table.js";
import { keepOffline } from "./site/updates.js";

/** @import * as Served from "../../../../page/js/connection.js" */
/** @import { Step } from "./model.js" */
/** @import { Failure } from "./types.js" */

const visit = {
  /** Whether games were restored from the tab's copy. @type {Promise<boolean> | undefined} */
  restored: undefined,
  /** What to show once a game is open. @type {Step | undefined} */
  greeting: undefined,
  /** Why games are not being kept. */
  notice: "",
};

/** Games from the address and from the tab's copy come in before any is opened. */
async function restoreGames() {
  const isRestored = await tabCopy.merge();
  visit.greeting = (await bringGames()) ?? (await offerIcon());
  return isRestored;
}

/**
 * @param {Error} error
 * @returns {Failure}
 */
function failureOf(error) {
  if (error instanceof SiteFailure) {
    const message = _(
      "This device's storage is full, so that was not saved. Free some space, and try again.",
    );
    return { kind: "storage", message };
  }
  console.error(error);
  const fault = lastLine(error.message);
  return { kind: "invalid", message: _("Backbone could not do that: {fault}", { fault }) };
}

/**
 * It waits for as long as the worker takes, since that is never out of reach.
 * @type {typeof Served.send}
 */
export async function send(name, request) {
  try {
    visit.restored ??= restoreGames().catch(() => false);
    // In another store, the id of this tab's game names some other.
    const isMoved = (await visit.restored) && !tableWorker.openedAt && name === "open_link";
    const reply = await tableWorker.ask(name, isMoved ? { ...request, id: null } : request);
    if (reply.unsaved === "cut off") await tabCopy.reload();
    const notice = await storageNotice(reply.unsaved);
    const storage = { notice, saving: !notice };
    if (notice && reply.result?.saving) Object.assign(reply.result, storage);
    if (notice !== visit.notice) app.dispatch({ now: (state) => ({ ...state, storage }) });
    visit.notice = notice;
    return reply;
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
    askToPersist();
    return view;
  },
  follow(view, isOpen) {
    cacheView(view);
    if (!isOpen) return;
    tabCopy.noteChange();
    if (tableWorker.openedAt) return;
    tableWorker.openedAt = performance.now();
    const { greeting } = visit;
    // A player who has already begun is not interrupted.
    if (greeting && !view.move && !app.state.choice)
      queueMicrotask(() => app.dispatch({ step: greeting }));
  },
  openAbout,
};
