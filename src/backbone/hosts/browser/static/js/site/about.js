/** The panel that says how Backbone and its games are kept on this device. */

import { html } from "../dom.js";
import { _ } from "../language.js";
import { openPanel } from "../panels/panel.js";
import { homeScreenAdvice } from "./keeping.js";
import { worksOffline } from "./updates.js";

function offlineWords() {
  if (worksOffline()) return _("Backbone is kept on this device, and works with no connection.");
  return navigator.serviceWorker
    ? _("Backbone is not yet kept on this device. Stay connected for a moment.")
    : _("Here Backbone needs a connection each time that it is opened.");
}

export async function openAbout() {
  const isLasting = await navigator.storage?.persisted?.().catch(() => false);
  const advice = homeScreenAdvice();
  const lines = [
    offlineWords(),
    _("Your games are saved in this browser, and are sent nowhere. Clearing its data erases them."),
    !isLasting && _("It may also erase them if space runs short, so save a backup now and then."),
    advice,
    advice && _("The icon starts with no games. Save a backup here, and restore it there."),
  ];
  const licences = new URL("../../licences.txt", import.meta.url).href;
  openPanel(_("On this device"), [
    ...lines.map((line) => line && html("p", {}, line)),
    html("p", {}, html("a", { href: licences, target: "_blank" }, _("Licences"))),
  ]);
}
