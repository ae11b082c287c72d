/** The settings panel. A control always ends up showing what is saved. */

import { html } from "../dom.js";
import { _, chooseLanguage, chosenLanguage, languages, pgettext } from "../language.js";
import { changeSettings, onSettings, settings } from "../settings.js";
import { faultLine, labelled, openPanel, radios } from "./panel.js";

/** @import { Settings } from "../types.js" */

/** The open panel's switches. @type {Map<keyof Settings, HTMLInputElement>} */
const boxes = new Map();

function showSaved() {
  for (const [name, box] of boxes) box.checked = settings[name] === true;
}
onSettings(showSaved);

export function openSettings() {
  const { line, guarded } = faultLine();
  const change = (/** @type {Record<string, string | boolean>} */ changes) =>
    guarded(() => changeSettings(changes))();
  /** @type {[string, string][]} */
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
  const controls = switches.map(([name, label, about]) => {
    const box = html("input", { type: "checkbox" });
    box.addEventListener("change", () => change({ [name]: box.checked }).then(showSaved));
    boxes.set(name, box);
    return labelled(box, label, about);
  });
  /** @type {[string, string][]} */
  const tongues = languages().map(({ code, name }) => [code, name]);
  showSaved();
  openPanel(_("Settings"), [
    line,
    radios(
      _("Table"),
      themes,
      () => settings.theme,
      (theme) => change({ theme }),
    ),
    html("h3", {}, pgettext("heading", "Play")),
    ...controls,
    radios(
      _("Language on this device"),
      [["", _("As in the browser")], ...tongues],
      chosenLanguage,
      (code) => guarded(() => chooseLanguage(code))(),
    ),
  ]);
}
