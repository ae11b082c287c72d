/** The rules of the game on show. */

import { call } from "../api.js";
import { html, pill } from "../dom.js";
import { _, pgettext } from "../language.js";
import { startLesson } from "../lesson.js";
import { faultLine, glossary, openPanel } from "./panel.js";

/** @param {import("../types.js").View} view */
export async function openRules({ game, name, options, options_words: changes }) {
  const guide = await call("guide", { game, options });
  const section = (/** @type {string} */ heading, /** @type {string[]} */ lines) => [
    html("h3", {}, heading),
    html("ul", {}, ...lines.map((line) => html("li", {}, line))),
  ];
  const { line, guarded } = faultLine();
  const learn = guarded(() => startLesson(game));
  openPanel(_("Rules of {game}", { game: name }), [
    changes && html("p", { class: "soft" }, _("With your own rules: {changes}.", { changes })),
    html("p", {}, html("b", {}, guide.aim)),
    html("div", { class: "row" }, pill(_("Guided first game"), learn)),
    line,
    ...section(pgettext("heading", "Play"), guide.play),
    ...(guide.advice.length ? section(_("Advice"), guide.advice) : []),
    guide.advice_source && html("p", { class: "soft" }, guide.advice_source),
    ...section(_("At the table"), [
      _("Drag a card, or tap it and then tap one of the marked places."),
      _("Double-tap a card to send it to a foundation. Tap the stock to draw or redeal."),
      _("With empty rows to spare, a whole run can be moved at once."),
      _("To see a whole pile, tap it and choose “Look through”, or right-click it."),
    ]),
    html("h3", {}, _("Terms")),
    glossary(guide.terms),
  ]);
}
