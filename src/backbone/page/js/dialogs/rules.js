/** The rules of the game on show. */

import { _, pgettext } from "../language.js";
import { openCourse } from "../modes/course.js";
import { startGuided } from "../state/dealing.js";
import { openDialog, request, shown } from "../state/state.js";
import { ruleCard } from "../view/course.js";
import { button, definitions, h, row, section } from "../view/parts.js";

/** @import { Sheet, State, Step } from "../model.js" */
/** @import { Guide } from "../types.js" */

/** @type {Step} */
export function openRules(state) {
  const { game, options } = shown(state);
  return request(state, "guide", { game, options }, (later, guide) =>
    openDialog(later, { kind: "rules", show, guide }),
  );
}

/**
 * A variation has the guided game of its family.
 * @type {(game: string, guided: string) => string}
 */
export const guideLabel = (game, guided) =>
  game === guided ? _("Guided first game") : _("Guided first game of {game}", { game: guided });

/** @type {(state: State, dialog: {guide: Guide}) => Sheet} */
function show(state, { guide }) {
  const { name, options_words: changes, piles } = shown(state);
  const list = (/** @type {(string | false)[]} */ lines) =>
    h(
      "ul",
      lines.map((line) => line && h("li", line)),
    );
  const handling = [
    _("Drag a card, or tap it and then tap one of the marked places."),
    _("Double-tap a card to send it to a foundation. Tap the stock to draw or redeal."),
    piles.some(({ kind }) => kind === "row") &&
      _("With empty rows to spare, a whole run can be moved at once."),
    _("To see a whole pile, tap it and choose “Look through”, or right-click it."),
  ];
  return {
    title: _("Rules of {game}", { game: name }),
    body: [
      changes && h("p.soft", _("With your own rules: {changes}.", { changes })),
      h("p.lead", guide.aim),
      row(button(guideLabel(name, guide.guided_game), (later) => startGuided(later))),
      section(pgettext("heading", "Play"), list(guide.play)),
      guide.advice.length > 0 &&
        section(
          _("Advice"),
          guide.advice.map((sentence, at) => {
            const title = guide.advice_titles[at];
            return title ? ruleCard({ title, sentence }) : h("p", sentence);
          }),
          h("p.soft", guide.advice_source),
          row(button(_("Lessons on this advice"), (later) => openCourse(later))),
        ),
      section(_("At the table"), list(handling)),
      section(_("Terms"), definitions("terms", Object.entries(guide.terms))),
    ],
  };
}
