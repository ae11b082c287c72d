/** The game's name and the facts that always show: deal, score, round and time. */

import { elapsed, isRunning } from "./clock.js";
import { button, byId, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { settings } from "./settings.js";
import { capital, duration } from "./words.js";

/** @import { View } from "./types.js" */

const name = html("span");
const deal = html("button", { type: "button", class: "fact", title: "Choose a deal" });
const [score, round, redeals, time] = [0, 1, 2, 3].map(() => html("div", { class: "fact" }));
let ticker = 0;

/** @param {{chooseGame: () => void, chooseDeal: () => void}} actions */
export function installFacts({ chooseGame, chooseDeal }) {
  fill(byId("title"), button({ title: "Choose a game" }, chooseGame, name, icon("down")));
  deal.addEventListener("click", () => chooseDeal());
  time.id = "clock";
  fill(byId("facts"), deal, score, round, redeals, time);
  document.addEventListener("visibilitychange", showClock);
}

/**
 * @param {HTMLElement} fact
 * @param {string} label
 * @param {string} value
 */
function state(fact, label, value) {
  fill(fact, html("small", {}, `${label} `), value);
}

/** @param {View & {level?: string}} view */
export function showFacts(view) {
  name.textContent = view.name + (view.options_text ? " (custom)" : "");
  document.title = view.name === "Backbone" ? view.name : `${view.name} – Backbone`;
  const level = view.level && view.level !== "any" ? `${view.level} ` : "";
  state(deal, capital(`${level}deal`), view.deal ?? "own pack");
  deal.classList.toggle("long", (view.deal?.length ?? 0) > 12);
  state(score, "Score", `${view.score}/${view.card_count}`);
  state(round, "Round", `${view.round} of ${view.rounds}`);
  state(redeals, "Redeals", `${view.rounds - view.round} left`);
  showClock();
}

export function showClock() {
  clearTimeout(ticker);
  time.hidden = !settings.clock;
  if (time.hidden || document.hidden) return;
  const now = duration(elapsed());
  if (time.lastChild?.textContent !== now) state(time, "Time", now);
  if (isRunning()) ticker = setTimeout(showClock, 1010 - (elapsed() % 1) * 1000);
}
