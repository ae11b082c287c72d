/** The rules of the game in play. */

import { post } from "../api.js";
import { html } from "../dom.js";
import { glossary, openPanel } from "./panel.js";

const CONTROLS = [
  "Drag a card, or tap it and then tap one of the marked places.",
  "Double-tap a card to send it to a foundation. Tap the stock to draw or redeal.",
  "With empty rows to spare, a whole run can be moved at once.",
  "To see a whole pile, tap it and choose “Look through”, or right-click it.",
];

/** @param {import("../types.js").View} view */
export async function openRules({ game, name, options, options_text }) {
  const guide = await post("guide", { game, options });
  const section = (/** @type {string} */ heading, /** @type {string[]} */ lines) => [
    html("h3", {}, heading),
    html("ul", {}, ...lines.map((line) => html("li", {}, line))),
  ];
  openPanel(`Rules of ${name}`, [
    options_text && html("p", { class: "soft" }, `With your options: ${options_text}`),
    html("p", {}, html("b", {}, guide.aim)),
    ...section("Play", guide.play),
    ...section("Advice", guide.advice),
    ...section("At the table", CONTROLS),
    html("h3", {}, "Terms"),
    glossary(guide.terms),
  ]);
}
