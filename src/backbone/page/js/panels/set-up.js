/** One game's variations, options and kinds of deal. */

import { call } from "../api.js";
import { deal, start } from "../dealing.js";
import { fill, html, pill } from "../dom.js";
import { _, pgettext } from "../language.js";
import { startLesson } from "../lesson.js";
import { say } from "../messages.js";
import { changeSettings, settings } from "../settings.js";
import { shown } from "../table/table.js";
import { openCalendar } from "./calendar.js";
import { halfPlayedWords, oddsWords } from "./catalogue.js";
import { faultLine, labelled, openPanel, radios } from "./panel.js";

/** @import { Entry, OptionView, Settings } from "../types.js" */
/** @typedef {Record<string, number | boolean>} Options */

/** Options that were changed, and then not dealt with, by game. @type {Map<string, Options>} */
const drafts = new Map();

/**
 * @param {string} id
 * @param {Entry[]} [catalogue]
 */
export async function openSetUp(id, catalogue) {
  const all = catalogue ?? (await call("catalogue", {}));
  const find = (/** @type {string} */ wanted) => all.find((game) => game.id === wanted) ?? all[0];
  const head = find(find(id).variation_of ?? id);
  const kin = all.filter((game) => game === head || game.variation_of === head.id);
  let variant = find(id);
  /** @type {Options} */
  let options = {};
  let hasChanged = false;

  const { line, guarded } = faultLine();
  const request = () => ({ game: variant.id, options });
  const [about, unfinished, houseRules] = [
    html("p"),
    html("div", { class: "row" }),
    html("details"),
  ];
  const label = _("Deal number");
  const number = html("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": label,
    placeholder: label,
  });
  // Starting early gives the coach time to have a deal ready.
  const prepare = guarded(() => settings.level !== "any" && call("prepare_deal", request()));

  /** @param {{deal: string} | {level: Settings["level"] | "daily"}} which */
  async function dealOne(which) {
    drafts.delete(variant.id);
    await deal({ ...request(), ...which });
  }
  const dealByNumber = guarded(() => dealOne({ deal: number.value }));
  const dealNew = guarded(() =>
    dealOne(number.value.trim() ? { deal: number.value } : { level: settings.level }),
  );
  number.addEventListener("keydown", (event) => event.key === "Enter" && dealByNumber());

  function describe() {
    const isStandard = !Object.keys(options).length;
    const summary = kin.length === 1 && `${variant.summary} `;
    if (isStandard) fill(about, summary, html("span", { class: "soft" }, oddsWords(variant)));
    else fill(about, _("These are your own rules. Nobody has measured how often they can be won."));
  }

  function changeOptions() {
    drafts.set(variant.id, options);
    hasChanged = true;
    describe();
  }

  /** @param {string} chosen */
  function showVariant(chosen) {
    variant = find(chosen);
    options = drafts.get(chosen) ?? (chosen === shown.game ? { ...shown.options } : {});
    const controls = variant.options.map((option) => optionControl(option, options, changeOptions));
    fill(houseRules, html("summary", {}, _("Options")), ...controls);
    houseRules.open ||= Object.keys(options).length > 0;
    const last = variant.half_played;
    const resume = guarded(() => last && start(() => call("resume", { id: last.id })));
    fill(unfinished, last && pill(_("Continue last game"), resume), halfPlayedWords(variant));
    describe();
    prepare();
  }

  /** @param {string} level */
  async function pickLevel(level) {
    await changeSettings({ level: /** @type {Settings["level"]} */ (level) });
    await prepare();
  }

  function onDismiss() {
    if (!hasChanged) return;
    say(_("This deal keeps its rules. To use the options that you changed, choose a new deal."));
  }

  /** @type {[string, string][]} */
  const levels = [
    ["any", pgettext("kind of deal", "Any")],
    ["winnable", pgettext("kind of deal", "Winnable")],
    ["easy", pgettext("kind of deal", "Easy")],
    ["medium", pgettext("kind of deal", "Medium")],
    ["hard", pgettext("kind of deal", "Hard")],
  ];
  /** @type {[string, string, string][]} */
  const variations = kin.map((game) => [
    game.id,
    game.name,
    `${game.summary} ${halfPlayedWords(game)}`,
  ]);
  const learn = guarded(() => startLesson(id));
  const offer = [_("New to this game?"), pill(_("Guided first game"), learn)];
  showVariant(id);
  openPanel(
    head.name,
    [
      variant.is_newcomer && html("div", { class: "row" }, ...offer),
      kin.length > 1 && radios(_("Variation"), variations, () => variant.id, showVariant),
      about,
      unfinished,
      radios(
        _("Kind of deal"),
        levels,
        () => settings.level,
        (level) => guarded(() => pickLevel(level))(),
      ),
      html(
        "p",
        { class: "soft" },
        _("All but “any” can be won: the solver, which sees every card, has checked."),
      ),
      html(
        "div",
        { class: "row" },
        pill(_("New deal"), dealNew, true),
        pill(
          _("Deal of the day"),
          guarded(() => dealOne({ level: "daily" })),
        ),
        pill(
          _("Calendar"),
          guarded(() => openCalendar(variant.id)),
        ),
      ),
      html("div", { class: "row" }, number, pill(_("Deal this number"), dealByNumber)),
      line,
      houseRules,
    ],
    { onDismiss },
  );
}

/**
 * @param {OptionView} option
 * @param {Options} chosen those that differ from the standard rules; changed in place
 * @param {() => void} changed
 */
function optionControl({ name, about, low, high, default: standard }, chosen, changed) {
  const value = chosen[name] ?? standard;
  /** @param {number | boolean} picked */
  function pick(picked) {
    if (picked === standard) delete chosen[name];
    else chosen[name] = picked;
    changed();
  }
  if (typeof standard === "boolean") {
    const box = html("input", { type: "checkbox", checked: value === true });
    box.addEventListener("change", () => pick(box.checked));
    return labelled(box, about);
  }
  const numbers = Array.from({ length: high - low + 1 }, (_none, at) => low + at);
  const select = html(
    "select",
    {},
    ...numbers.map((n) => html("option", { selected: n === value }, String(n))),
  );
  select.addEventListener("change", () => pick(Number(select.value)));
  return labelled(select, _("{option} (usually {standard})", { option: about, standard }));
}
