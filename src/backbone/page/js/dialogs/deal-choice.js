/** One game's variations, options and kinds of deal. */

import { _, pgettext } from "../language.js";
import { deal, openGame, startGuided } from "../state/dealing.js";
import { changeSettings, chosenSettings } from "../state/game.js";
import { editDialog, openDialog, request, say, shown } from "../state/state.js";
import { icon } from "../view/icons.js";
import { button, checkbox, control, h, labelled, radios, row, select } from "../view/parts.js";
import { sentences } from "../words.js";
import { openCalendar } from "./calendar.js";
import { halfPlayedWords, kinOf, oddsWords, openPicker } from "./picker.js";
import { guideLabel } from "./rules.js";

/** @import { Ask, Sheet, State, Step, StepWith, Tag } from "../model.js" */
/** @import { Entry, NewDeal, OptionView, Table } from "../types.js" */
/** @typedef {{all: Entry[], game: string, number: string, hasOptions?: boolean}} Own */

/** @type {StepWith<string>} */
export const openDealChoice = (state, game) =>
  request(state, "catalogue", {}, (later, all) => showDealChoice(later, all, game));

/** @type {(state: State, all: Entry[], game: string) => State} */
export const showDealChoice = (state, all, game) =>
  openDialog(state, { kind: "deal choice", show, all, game, number: "" });

/** @type {(state: State, own: Own, ask: Ask) => Sheet} */
function show(state, { all, game, number, hasOptions }, ask) {
  const find = (/** @type {string} */ id) => all.find((each) => each.id === id) ?? all[0];
  const [variant, view] = [find(game), shown(state)];
  const kin = kinOf(all, variant.variation_of ?? game);
  const options = state.drafts[game] ?? (game === view.game ? view.options : {});
  const isStandard = !Object.keys(options).length;
  const isUnfolded = hasOptions ?? !isStandard;
  const offered = [
    "any",
    "winnable",
    ...(isStandard ? variant.levels : ["easy", "medium", "hard"]),
  ];
  const level = offered.includes(chosenSettings(state).level)
    ? chosenSettings(state).level
    : "winnable";
  // Starting early gives the coach time to have a deal ready.
  if (level !== "any") ask("prepare_deal", { game, options });

  /** @type {(which: Partial<NewDeal>) => Step} */
  const dealing = (which) => (later) =>
    deal(later, { game, options, ...which }, (dealt) => {
      const { [game]: _used, ...drafts } = dealt.drafts;
      return { ...dealt, drafts };
    });
  /** @type {StepWith<Table["options"]>} */
  const draft = (later, chosen) =>
    editDialog({ ...later, drafts: { ...later.drafts, [game]: chosen } }, { hasOptions: true });
  const levels = [
    ["any", pgettext("kind of deal", "Any")],
    ["winnable", pgettext("kind of deal", "Winnable")],
    ["easy", pgettext("kind of deal", "Easy")],
    ["medium", pgettext("kind of deal", "Medium")],
    ["hard", pgettext("kind of deal", "Hard")],
  ].filter(([each]) => offered.includes(each));
  const variations = kin.map((it) => [it.id, it.name, sentences(it.summary, halfPlayedWords(it))]);
  const [last, label] = [variant.half_played, _("Deal number")];
  const field = h("input", {
    type: "text",
    inputmode: "numeric",
    key: label,
    "aria-label": label,
    placeholder: label,
    value: number,
    isInstant: true,
    on: (later, typed) => editDialog(later, { number: typed }),
  });
  const reminder = _(
    "This deal keeps its rules. To use the options that you changed, choose a new deal.",
  );
  return {
    title: kin[0].name,
    back: openPicker,
    foot: [
      button(_("New deal"), dealing(number.trim() ? { deal: number } : { level }), "primary"),
      button(_("Deal of the day"), dealing({ level: "daily" })),
      button(_("Calendar"), (later) => openCalendar(later, game)),
    ],
    closed: (later) => (game in later.drafts ? say(later, reminder) : later),
    body: [
      kin.length === 1 && isStandard && h("p.lead", variant.summary),
      h(
        "p.soft",
        isStandard
          ? oddsWords(variant).join(" ")
          : _("These are your own rules. Nobody has measured how often they can be won."),
      ),
      row(
        variant.is_newcomer &&
          button(guideLabel(variant.name, find(variant.family).name), (it) =>
            startGuided(it, game),
          ),
      ),
      last &&
        h(
          "div.item",
          h("span.unfinished", halfPlayedWords(variant)),
          button(_("Continue last game"), (later) => openGame(later, "resume", { id: last.id })),
        ),
      radios(_("Kind of deal"), levels, level, (later, level) => changeSettings(later, { level })),
      h(
        "p.soft",
        sentences(
          _("All but “any” can be won: the coach has checked, seeing every card."),
          isStandard &&
            variant.levels.length < 3 &&
            _("This game has no deals of the other levels."),
        ),
      ),
      kin.length > 1 &&
        radios(_("Variation"), variations, game, (later, game) => editDialog(later, { game })),
      row(field, button(_("Deal this number"), dealing({ deal: number }))),
      control(
        _("Options"),
        (later) => editDialog(later, { hasOptions: !isUnfolded }),
        { class: "fold", "aria-expanded": String(isUnfolded) },
        icon("right"),
        _("Options"),
      ),
      isUnfolded && variant.options.map((option) => optionControl(option, options, draft)),
    ],
  };
}

/**
 * `chosen` has those that differ from the standard rules.
 * @type {(option: OptionView, chosen: Table["options"], change: StepWith<Table["options"]>) => Tag}
 */
function optionControl({ name, about, low, high, default: standard }, chosen, change) {
  const { [name]: value = standard, ...others } = chosen;
  /** @type {StepWith<number | boolean>} */
  const pick = (state, picked) =>
    change(state, picked === standard ? others : { ...others, [name]: picked });
  if (typeof standard === "boolean") return checkbox(about, value === true, pick);
  const numbers = Array.from({ length: high - low + 1 }, (_none, at) => low + at);
  const choices = numbers.map((each) => /** @type {[number, string]} */ ([each, String(each)]));
  const label = _("{option} (usually {standard})", { option: about, standard });
  return labelled(select(choices, Number(value), pick), label);
}
