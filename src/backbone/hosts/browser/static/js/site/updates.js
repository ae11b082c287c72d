/** Keeps the site for use offline, and takes a new version at a moment when nobody is playing. */

import { _ } from "../language.js";
import { ROOT } from "./built.js";
import { tableWorker } from "./table.js";

const { serviceWorker } = navigator;
const COACH_WAIT_MS = 60_000;

/** `renew` fetches whatever the browser has erased of it, once the first check is due. */
export const offlineCopy = { renew() {} };

export function worksOffline() {
  return Boolean(serviceWorker?.controller);
}

/** @param {boolean} isKept */
export function offlineWords(isKept) {
  if (isKept) return _("Backbone is kept on this device, and works with no connection.");
  return serviceWorker
    ? _("Backbone is not yet kept on this device. Stay connected for a moment.")
    : _("Here Backbone needs a connection each time that it is opened.");
}

export async function keepOffline() {
  if (!serviceWorker) return; // There is none over plain http, or in some private windows.
  let [isTouched, isOutdated] = [false, false];
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => (isTouched = true), { capture: true, once: true });
  }
  let hadVersion = worksOffline();
  let registration = await serviceWorker.getRegistration(ROOT);
  function updateIfQuiet() {
    // An open dialog may be waiting for a file to be chosen, which hides the page.
    if ((isTouched && !document.hidden) || document.querySelector("dialog[open]")) return;
    if (!isOutdated) registration?.waiting?.postMessage({ wish: "take over" });
    else if (!isTouched || !tableWorker.isBusy) location.reload();
  }
  // This replaces the handler that the build puts in the page, which reloads at once.
  serviceWorker.oncontrollerchange = () => {
    [isOutdated, hadVersion] = [hadVersion, true];
    updateIfQuiet();
  };
  document.addEventListener("visibilitychange", () => document.hidden && updateIfQuiet());
  // Hiding the page saves the clock, so the worker is often busy just when the new version comes.
  tableWorker.onIdle = () => isOutdated && updateIfQuiet();
  updateIfQuiet();

  // By then the large files are kept, and are not downloaded twice.
  await Promise.race([
    tableWorker.coachLoaded,
    new Promise((resolve) => setTimeout(resolve, COACH_WAIT_MS)),
  ]);
  const check = async () => {
    registration = await serviceWorker.register(`${ROOT}service-worker.js`);
    registration.active?.postMessage({ wish: "tidy", script: import.meta.url });
    await registration.update();
  };
  const checkQuietly = () => check().catch(() => {}); // It fails while offline.
  offlineCopy.renew = checkQuietly;
  addEventListener("online", checkQuietly);
  document.addEventListener("visibilitychange", () => document.hidden || checkQuietly());
  await checkQuietly();
}
