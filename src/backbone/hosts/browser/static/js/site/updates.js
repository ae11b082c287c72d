/** Keeps the site for use offline, and takes a new version at a moment when nobody is playing. */

import { ROOT } from "./built.js";
import { coachLoaded, isBusy } from "./table.js";

const { serviceWorker } = navigator;
const COACH_WAIT_MS = 60_000;

let isTouched = false;
let isOutdated = false;

export function worksOffline() {
  return Boolean(serviceWorker?.controller);
}

/** An open panel may be waiting for a file to be chosen, which hides the page. */
function isQuiet() {
  return (document.hidden || !isTouched) && !document.querySelector("dialog[open]");
}

/** @param {ServiceWorkerRegistration | undefined} registration */
function updateIfQuiet(registration) {
  if (!isQuiet()) return;
  if (!isOutdated) registration?.waiting?.postMessage({ wish: "take over" });
  else if (!isTouched || !isBusy()) location.reload();
}

export async function keepOffline() {
  if (!serviceWorker) return; // There is none over plain http, or in some private windows.
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => (isTouched = true), { capture: true, once: true });
  }
  let hadVersion = worksOffline();
  let registration = await serviceWorker.getRegistration(ROOT);
  // This replaces the handler that the build puts in the page, which reloads at once.
  serviceWorker.oncontrollerchange = () => {
    [isOutdated, hadVersion] = [hadVersion, true];
    updateIfQuiet(registration);
  };
  document.addEventListener(
    "visibilitychange",
    () => document.hidden && updateIfQuiet(registration),
  );
  updateIfQuiet(registration);

  // By then the large files are kept, and are not downloaded twice.
  await Promise.race([coachLoaded, new Promise((resolve) => setTimeout(resolve, COACH_WAIT_MS))]);
  const check = async () => {
    registration = await serviceWorker.register(`${ROOT}service-worker.js`);
    registration.active?.postMessage({ wish: "tidy", script: import.meta.url });
    await registration.update();
  };
  const checkQuietly = () => check().catch(() => {}); // It fails while offline.
  addEventListener("online", checkQuietly);
  document.addEventListener("visibilitychange", () => document.hidden || checkQuietly());
  await checkQuietly();
}
