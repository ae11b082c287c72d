/** What a player must know for their games to last in this browser. */

import { byId, create } from "../browser/patch.js";
import { _ } from "../language.js";
import { h } from "../view/parts.js";
import { readLocal, writeLocal } from "./local-storage.js";

const ADVICE_AGAIN_MS = 30 * 24 * 3600 * 1000;

/** Safari and Firefox refuse this in a private window. Chrome gives no sign of one. */
const isPrivate = Promise.resolve(navigator.storage?.getDirectory?.()).then(
  () => false,
  (error) => ["UnknownError", "SecurityError"].includes(error.name),
);

/**
 * Why games will not be kept, if they won't.
 * @param {string | undefined} unsaved the kind of failure that stopped the first save
 */
export async function storageNotice(unsaved) {
  if (unsaved === "full") {
    return _(
      "This device's storage is full. You can play, but nothing will be saved until you free some space and open Backbone again.",
    );
  }
  if (unsaved) {
    return _(
      "This browser does not let Backbone save, perhaps because the window is private. You can play, but nothing will be saved.",
    );
  }
  return (await isPrivate) && _("This is a private window, so your games go when it is closed.");
}

/** Nothing, unless this is Safari's engine outside an installed app. */
export function homeScreenAdvice() {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  if (isInstalled || !navigator.vendor.startsWith("Apple")) return "";
  return navigator.maxTouchPoints
    ? _(
        "Safari erases saved games after a week away. To keep yours, tap Share, then Add to Home Screen, and play from that icon.",
      )
    : _(
        "Safari erases saved games after a week away. To keep yours, choose File, then Add to Dock, and play from that icon.",
      );
}

export async function adviseOnPersistence() {
  // Firefox puts this question to the player, so it waits until they have begun.
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  for (const input of ["pointerup", "keyup"]) addEventListener(input, persist, { once: true });
  const words = homeScreenAdvice();
  if (!words || (await isPrivate) || Date.now() - readLocal("advised") < ADVICE_AGAIN_MS) return;
  const close = h("button.pill", { type: "button" }, _("Close"));
  const advice = create(h("div", { id: "advice", role: "note" }, h("p", words), close));
  advice.lastChild?.addEventListener("click", () => {
    writeLocal("advised", Date.now());
    advice.remove();
  });
  byId("banner").after(advice);
}
