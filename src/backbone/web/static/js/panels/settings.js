/** The settings panel. */

import { html } from "../dom.js";
import { changeSettings, settings } from "../settings.js";
import { faultLine, labelled, openPanel, radios } from "./panel.js";

/** @import { Settings } from "../types.js" */

/** @type {[string, string][]} */
const THEMES = [
  ["green", "Green"],
  ["dark", "Dark"],
  ["light", "Light"],
  ["contrast", "High contrast"],
];

/** @type {[keyof Settings, string, string][]} */
const SWITCHES = [
  ["four_colours", "Four-colour deck", "Green clubs and blue diamonds."],
  ["left_handed", "Left-handed layout", "The table is mirrored."],
  ["one_tap", "One-tap play", "A tapped card with only one useful place goes there."],
  ["auto_play", "Automatic play", "Cards go to the foundations when that can't cost the game."],
  ["clock", "Show the clock", "It stops while you are away."],
  ["sounds", "Quiet sounds", "For moves, refusals and wins."],
];

export function openSettings() {
  const { line, guarded } = faultLine();
  const change = (/** @type {Partial<Settings>} */ changes) =>
    guarded(() => changeSettings(changes))();
  const switches = SWITCHES.map(([name, label, about]) => {
    const box = html("input", { type: "checkbox", checked: settings[name] === true });
    box.addEventListener("change", () => change({ [name]: box.checked }));
    return labelled(box, label, about);
  });
  const themes = radios("Table", THEMES, settings.theme, (theme) => change({ theme }));
  openPanel("Settings", [themes, html("h3", {}, "Play"), ...switches, line]);
}
