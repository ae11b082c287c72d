/** The settings. A control always ends up showing what is saved. */

import { _, chooseLanguage, chosenLanguage, languages, pgettext } from "../language.js";
import { catchUp, changeSettings, chosenSettings } from "../state/game.js";
import { openDialog, perform } from "../state/state.js";
import { checkbox, radios, section } from "../view/parts.js";

/** @import { Sheet, State, Step, StepWith } from "../model.js" */
/** @import { Settings } from "../types.js" */

/** @type {Step} */
export const openSettings = (state) => openDialog(state, { kind: "settings", show });

/** The service then words the game again. @type {StepWith<string>} */
const speak = (state, code) =>
  perform(state, { run: () => chooseLanguage(code), done: (later) => catchUp(later) });

/** @type {(state: State) => Sheet} */
function show(state) {
  const settings = chosenSettings(state);
  const themes = [
    ["green", pgettext("table", "Green")],
    ["dark", pgettext("table", "Dark")],
    ["light", pgettext("table", "Light")],
    ["contrast", pgettext("table", "High contrast")],
  ];
  /** @type {[keyof Settings, string, string][]} */
  const switches = [
    ["four_colours", _("Four-colour deck"), _("Green clubs and blue diamonds.")],
    ["left_handed", _("Left-handed layout"), _("The table is mirrored.")],
    ["one_tap", _("One-tap play"), _("A tapped card with only one useful place goes there.")],
    [
      "auto_play",
      _("Automatic play"),
      _("Cards go to the foundations when that can't cost the game."),
    ],
    ["clock", _("Show the clock"), _("It stops while you are away.")],
    ["sounds", _("Quiet sounds"), _("For moves, refusals and wins.")],
  ];
  const boxes = switches.map(([name, label, about]) =>
    checkbox(label, settings[name] === true, (it, on) => changeSettings(it, { [name]: on }), about),
  );
  const choices = [["", _("As in the browser")], ...languages()];
  return {
    title: _("Settings"),
    body: [
      radios(_("Table"), themes, settings.theme, (it, theme) => changeSettings(it, { theme })),
      section(pgettext("heading", "Play"), boxes),
      radios(_("Language on this device"), choices, chosenLanguage(), speak),
    ],
  };
}
