/** The controls for stepping through a line, and its chart. */

import { _, pgettext } from "../language.js";
import { takeOver } from "../state/dealing.js";
import { endOf, seek, stepBy, USUAL_PACE_MS } from "../state/line.js";
import { editLine, isWon } from "../state/state.js";
import { icon } from "./icons.js";
import { button, control, h, iconButton, select } from "./parts.js";

/** @import { Child, Line, State, Step } from "../model.js" */

/** @type {(line: Line, chart: Child, ...tools: Child[]) => Child} */
export function playback(line, chart, ...tools) {
  const { at, pace = USUAL_PACE_MS } = line;
  const isPlaying = line.isPlaying && at < endOf(line);
  /** @type {Step} */
  const toggle = (state) =>
    editLine(isPlaying ? state : stepBy(state, 1), { isPlaying: !isPlaying });
  /** @type {(picture: "left" | "right", label: string, by: number, isAtEnd: boolean) => Child} */
  const step = (picture, label, by, isAtEnd) =>
    iconButton(picture, label, (state) => stepBy(state, by), {
      repeats: true,
      class: `round ${picture}`,
      "aria-disabled": isAtEnd && "true",
    });
  /** @type {[number, string][]} */
  const paces = [
    [2000, pgettext("speed", "Slow")],
    [USUAL_PACE_MS, pgettext("speed", "Steady")],
    [350, pgettext("speed", "Quick")],
    [60, pgettext("speed", "Rush")],
  ];
  const label = isPlaying ? pgettext("replay", "Pause") : pgettext("replay", "Play");
  return h(
    "div.playback",
    chart,
    step("left", _("Previous move"), -1, at === 0),
    iconButton(isPlaying ? "pause" : "play", label, toggle, { key: "play", class: "round play" }),
    step("right", _("Next move"), 1, at === endOf(line)),
    select(paces, pace, (state, chosen) => editLine(state, { pace: chosen }), _("Speed")),
    tools,
  );
}

/** @type {(label: string, on: import("./parts.js").Action) => Child} */
export const skipButton = (label, on) =>
  control(label, on, { class: "pill skip", "aria-label": label }, h("span", label), icon("skip"));

/** @type {(state: State, label: string, isMain?: boolean) => Child} */
export const takeOverButton = (state, label, isMain = true) =>
  button(label, !isWon(state) && takeOver, isMain && "primary");

/**
 * A curve with a slider over it.
 * @param {Line} line
 * @param {string} name of what the curve shows
 * @param {number[]} heights from 0 to 1, one for each position
 * @param {{drops?: number[], lostFrom?: number | null, choices?: {count: number, is_found: boolean}[]}} marks positions that lead to a big drop, the first that is proved lost, and key choices
 */
export function chart(
  { own, at },
  name,
  heights,
  { drops = [], lostFrom = null, choices = [] } = {},
) {
  const width = Math.max(1, own);
  const points = heights.map((height, count) => `${count},${1 - height}`).join(" ");
  const placed = (/** @type {string} */ kind, /** @type {number} */ count) =>
    h(`i.${kind}`, { style: `left: ${(100 * count) / width}%` });
  const key = (/** @type {string} */ kind, /** @type {string} */ words) =>
    h(`span.${kind}`, h("i"), words);
  const slider = { type: "range", key: "moves", min: 0, max: own, value: String(at) };
  const on = /** @type {Step} */ (state, value) => seek(state, Number(value));
  return h(
    "div.chart",
    h(
      "div.legend",
      { "aria-hidden": "true" },
      key("curve", name),
      drops.length > 0 && key("drop", _("Big drop")),
      lostFrom !== null && key("lost", _("Proved lost")),
    ),
    h(
      "div.plot",
      h("input", {
        ...slider,
        on,
        isInstant: true,
        repeats: true,
        "aria-label": _("Moves played"),
      }),
      lostFrom !== null && placed("lost", Math.max(0, lostFrom - 0.5)),
      h(
        "svg",
        { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", "aria-hidden": "true" },
        h("polygon", { points: `0,1 ${points} ${width},1` }),
        h("polyline", { points }),
      ),
      placed("cursor", at),
      drops.map((count) => placed("drop", count + 0.5)),
      choices.map(({ count, is_found }) => placed(is_found ? "sign.found" : "sign", count)),
    ),
  );
}
