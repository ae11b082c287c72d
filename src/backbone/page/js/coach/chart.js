/** The chart over a replay's slider, with its legend. */

import { fill, html, svg } from "../dom.js";
import { _ } from "../language.js";

/**
 * @typedef {object} Plot
 * @property {string} name of what the curve shows
 * @property {number[]} heights from 0 to 1, one for each position; none while they are awaited
 * @property {number[]} [drops] the positions that a marked move leads from
 * @property {number | null} [lostFrom] the first position that is proved lost
 */

/** @param {number} moves in the game */
export function makeChart(moves) {
  const width = Math.max(1, moves);
  const [plot, legend] = [html("div", { class: "plot" }), html("div", { class: "legend" })];
  const element = html("div", { class: "graph", "aria-hidden": "true" }, legend, plot);

  /**
   * @param {string} kind
   * @param {string} words
   */
  const key = (kind, words) => html("span", {}, html("i", { class: kind }), words);

  /**
   * @param {string} kind
   * @param {number} at
   */
  function placed(kind, at) {
    const part = html("i", { class: kind });
    part.style.left = `${(100 * at) / width}%`;
    return part;
  }

  /** @param {Plot} what */
  function draw({ name, heights, drops = [], lostFrom = null }) {
    const points = heights.map((height, at) => `${at},${1 - height}`).join(" ");
    const frame = { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none" };
    const curve = [
      svg("polygon", { points: `0,1 ${points} ${width},1` }),
      svg("polyline", { points }),
    ];
    fill(
      plot,
      lostFrom !== null && placed("lost", Math.max(0, lostFrom - 0.5)),
      svg("svg", frame, ...curve),
      ...drops.map((at) => placed("drop", at + 0.5)),
    );
    fill(
      legend,
      key("curve", name),
      drops.length > 0 && key("drop", _("Big drop")),
      lostFrom !== null && key("lost", _("Proved lost")),
    );
  }

  return { element, draw };
}
