/** One game's variations, options and kinds of deal. */

import { post } from "../api.js";
import { deal, start } from "../dealing.js";
import { fill, html, pill } from "../dom.js";
import { table } from "../session.js";
import { changeSettings, settings } from "../settings.js";
import { catalogue, oddsWords } from "./catalogue.js";
import { faultLine, labelled, openPanel, radios } from "./panel.js";

/** @import { Options, Variant } from "../types.js" */

/** @type {[string, string][]} */
const LEVELS = [
  ["any", "Any"],
  ["winnable", "Winnable"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];
const ABOUT_LEVELS = "All but “any” can be won: the solver, which sees every card, has checked.";

/** @param {string} id */
export async function openSetUp(id) {
  const all = await catalogue();
  const find = (/** @type {string} */ wanted) => all.find((game) => game.id === wanted) ?? all[0];
  let variant = find(id);
  /** @type {Options} */
  let options = id === table.game ? { ...table.options } : {};
  const head = find(variant.variation_of ?? id);
  const kin = all.filter((game) => game === head || game.variation_of === head.id);
  const { line, guarded } = faultLine();
  const request = () => ({ game: variant.id, options });
  const odds = html("p", { class: "soft" });
  const houseRules = html("details", { open: Object.keys(options).length > 0 });
  const number = html("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": "Deal number",
    placeholder: "Deal number",
  });

  // Starting early gives the coach time to have a deal ready.
  const prepare = guarded(() => settings.level !== "any" && post("deal/prepare", request()));
  function showVariant() {
    fill(odds, oddsWords(variant));
    const controls = variant.options.map((option) => optionControl(option, options));
    fill(houseRules, html("summary", {}, "Options"), ...controls);
    prepare();
  }
  /** @param {string} chosen */
  function pickVariant(chosen) {
    [variant, options] = [find(chosen), {}];
    showVariant();
  }
  const pickLevel = (/** @type {string} */ level) =>
    guarded(() => changeSettings({ level }))().then(prepare);
  const dealByNumber = guarded(() => deal({ ...request(), deal: number.value }));
  number.addEventListener("keydown", (event) => event.key === "Enter" && dealByNumber());

  showVariant();
  openPanel(head.name, [
    kin.length > 1
      ? radios(
          "Variation",
          kin.map((game) => [game.id, game.name, game.summary]),
          id,
          pickVariant,
        )
      : html("p", {}, variant.summary),
    odds,
    radios("Kind of deal", LEVELS, settings.level, pickLevel),
    html("p", { class: "soft" }, ABOUT_LEVELS),
    html(
      "div",
      { class: "row" },
      pill(
        "New deal",
        guarded(() => deal({ ...request(), level: settings.level })),
        true,
      ),
      pill(
        "Continue last game",
        guarded(() => start("open", request())),
      ),
      pill(
        "Deal of the day",
        guarded(() => deal({ ...request(), level: "daily" })),
      ),
    ),
    html("div", { class: "row" }, number, pill("Deal this number", dealByNumber)),
    line,
    houseRules,
  ]);
}

/**
 * @param {Variant["options"][number]} option
 * @param {Options} chosen is changed in place
 */
function optionControl({ name, about, low, high, default: standard }, chosen) {
  const value = chosen[name] ?? standard;
  if (typeof standard === "boolean") {
    const box = html("input", { type: "checkbox", checked: value === true });
    box.addEventListener("change", () => Object.assign(chosen, { [name]: box.checked }));
    return labelled(box, about);
  }
  const numbers = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const select = html(
    "select",
    {},
    ...numbers.map((n) => html("option", { selected: n === value }, String(n))),
  );
  select.addEventListener("change", () => Object.assign(chosen, { [name]: Number(select.value) }));
  return labelled(select, `${about} (usually ${standard})`);
}
