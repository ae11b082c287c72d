/** The dialog that says how Backbone and its games are kept on this device. */

import { _ } from "../language.js";
import { openDialog, perform } from "../state/state.js";
import { h } from "../view/parts.js";
import { homeScreenAdvice } from "./persistence.js";
import { worksOffline } from "./updates.js";

function offlineWords() {
  if (worksOffline()) return _("Backbone is kept on this device, and works with no connection.");
  return navigator.serviceWorker
    ? _("Backbone is not yet kept on this device. Stay connected for a moment.")
    : _("Here Backbone needs a connection each time that it is opened.");
}

/** @type {import("../model.js").Step} */
export const openAbout = (state) =>
  perform(state, {
    run: async () => navigator.storage?.persisted?.().catch(() => false),
    done: (later, isLasting) => openDialog(later, { kind: "about", show: () => show(isLasting) }),
  });

/** @param {boolean} isLasting */
function show(isLasting) {
  const advice = homeScreenAdvice();
  const lines = [
    offlineWords(),
    _("Your games are saved in this browser, and are sent nowhere. Clearing its data erases them."),
    !isLasting && _("It may also erase them if space runs short, so save a backup now and then."),
    advice,
    advice && _("The icon starts with no games. Save a backup here, and restore it there."),
  ];
  const licences = new URL("../../licences.txt", import.meta.url).href;
  const link = h("a", { href: licences, target: "_blank" }, _("Licences"));
  return { title: _("On this device"), body: [...lines, link].map((line) => line && h("p", line)) };
}
