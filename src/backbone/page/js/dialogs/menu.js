/** The main menu. */

import { devices, site } from "../connection.js";
import { _, pgettext } from "../language.js";
import { restart } from "../state/dealing.js";
import { openDialog, shown } from "../state/state.js";
import { entry, h, section } from "../view/parts.js";
import { openBackup } from "./backup.js";
import { openCalendar } from "./calendar.js";
import { openDealChoice } from "./deal-choice.js";
import { openDevices } from "./devices.js";
import { openFriends } from "./friends.js";
import { openHistory } from "./history.js";
import { openKeys } from "./keys.js";
import { openPicker } from "./picker.js";
import { openProgress } from "./progress.js";
import { openRealTable } from "./real-table.js";
import { openRecords } from "./records.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";

/** @import { Sheet, State, Step } from "../model.js" */

/** @type {Step} */
export const openMenu = (state) => openDialog(state, { kind: "menu", show });

/** @type {(state: State) => Sheet} */
function show(state) {
  const { game } = shown(state);
  const groups = [
    section(
      pgettext("heading", "Play"),
      entry("games", _("Choose a game"), openPicker),
      entry("deal", _("Choose a deal"), (later) => openDealChoice(later, game)),
      entry("calendar", _("Daily deals"), (later) => openCalendar(later, game)),
      entry("cards", _("Set up my table"), openRealTable),
      entry("flag", _("Play against a friend"), openFriends),
      entry("restart", _("Restart this deal"), restart),
      entry("rules", _("Rules"), openRules),
    ),
    section(
      _("Your games"),
      entry("chart", _("Progress"), openProgress),
      entry("history", _("History"), openHistory),
      entry("share", _("Share, export or import"), openRecords),
      entry("backup", _("Back up or restore"), openBackup),
    ),
    section(
      _("Your table"),
      entry("settings", _("Settings"), openSettings),
      entry("keys", _("Keyboard shortcuts"), openKeys),
      devices && entry("device", _("Play on a tablet or phone"), openDevices),
      site && entry("device", _("On this device"), site.openAbout),
    ),
  ];
  return { title: _("Menu"), body: [h("div.groups", groups)] };
}
