/** The dialog that says how Backbone and its games are kept on this device. */

import { _ } from "../language.js";
import { openDialog, perform } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { checkDevice } from "./device-check.js";
import { isAppleIcon, needsIcon, openIconSteps } from "./icon.js";
import { isPersistent } from "./persistence.js";
import { offlineCopy, offlineWords, worksOffline } from "./updates.js";

/** @type {import("../model.js").Step} */
export const openAbout = (state) =>
  perform(state, {
    run() {
      offlineCopy.renew();
      return isPersistent();
    },
    done: (later, isLasting) => openDialog(later, { kind: "about", show: () => show(isLasting) }),
  });

/** @param {boolean} isLasting */
function show(isLasting) {
  const lines = [
    offlineWords(worksOffline()),
    isAppleIcon
      ? _("Your games are saved with this icon, and are sent nowhere. Removing it erases them.")
      : _(
          "Your games are saved in this browser, and are sent nowhere. Clearing its data erases them.",
        ),
    needsIcon
      ? _("Safari may erase your games after a week away. An icon keeps them.")
      : !isLasting &&
        _("It may also erase them if space runs short, so save a backup now and then."),
  ];
  const licences = new URL("../../licences.txt", import.meta.url).href;
  return {
    title: _("On this device"),
    body: [
      lines.map((line) => line && h("p", line)),
      row(
        needsIcon && button(_("Give Backbone an icon"), openIconSteps, "primary"),
        button(_("Check this device"), checkDevice),
      ),
      h("p", h("a", { href: licences, target: "_blank" }, _("Licences"))),
    ],
  };
}
