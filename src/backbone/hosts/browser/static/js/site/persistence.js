/** What a player must know for their games to last in this browser. */

import { _ } from "../language.js";

/** Safari and Firefox refuse this in a private window. Chrome gives no sign of one. */
export const isPrivate = Promise.resolve(navigator.storage?.getDirectory?.()).then(
  () => false,
  (error) => ["UnknownError", "SecurityError"].includes(error.name),
);

/**
 * Why games will not be kept, if they won't.
 * @param {import("./storage.js").Unsaved | undefined} unsaved
 */
export async function storageNotice(unsaved) {
  if (unsaved === "full") {
    return _(
      "This device's storage is full. You can play, but until you free some space your moves are kept only in this window.",
    );
  }
  if (unsaved === "refused") {
    return _(
      "This browser does not let Backbone save, perhaps because the window is private. You can play, but your games go when it is closed.",
    );
  }
  if (unsaved) {
    return _(
      "The browser is not saving just now. You can play, and Backbone keeps trying. Leave this window open until this notice has gone.",
    );
  }
  return (await isPrivate)
    ? _("This is a private window, so your games go when it is closed.")
    : "";
}

/** Firefox puts this question to the player, so it waits until they have begun. */
export function askToPersist() {
  const persist = () => navigator.storage?.persist?.().catch(() => {});
  for (const input of ["pointerup", "keyup"]) addEventListener(input, persist, { once: true });
}

export const isPersistent = async () => navigator.storage?.persisted?.().catch(() => false);
