/** The game's name and the facts that always show: deal, score, round and time. */

import { elapsed, isRunning, onClock } from "./clock.js";
import { button, byId, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { _, ngettext, pgettext } from "./language.js";
import { looking } from "./looking.js";
import { settings } from "./settings.js";
import { duration } from "./words.js";

/** @import { View } from "./types.js" */

const name = html("span", {}, "Backbone");
const deal = html("button", { type: "button", class: "fact" });
const [score, round, redeals, time] = [0, 1, 2, 3].map(() => html("div", { class: "fact" }));
let ticker = 0;

/** @param {{chooseGame: () => void, chooseDeal: () => void}} actions */
export function installFacts({ chooseGame, chooseDeal }) {
  fill(byId("title"), button({ title: _("Choose a game") }, chooseGame, name, icon("down")));
  deal.title = _("Choose a deal");
  deal.addEventListener("click", () => chooseDeal());
  time.id = "clock";
  time.hidden = true;
  fill(byId("facts"), deal, score, round, redeals, time);
  onClock(showClock);
}

/**
 * @param {HTMLElement} fact
 * @param {string} label
 * @param {string} value
 */
function state(fact, label, value) {
  if (fact.textContent !== `${label} ${value}`) fill(fact, html("small", {}, `${label} `), value);
}

/** @param {string} level */
function dealLabel(level) {
  /** @type {Record<string, string>} */
  const labels = {
    winnable: _("Winnable deal"),
    easy: _("Easy deal"),
    medium: _("Medium deal"),
    hard: _("Hard deal"),
    lesson: _("Guided game"),
    daily: _("Daily deal"),
  };
  return labels[level] ?? _("Deal");
}

/** @param {View & {level?: string}} view */
export function showFacts(view) {
  const title = view.options_text ? _("{game} (own rules)", { game: view.name }) : view.name;
  if (name.textContent !== title) name.textContent = title;
  document.title = view.name === "Backbone" ? view.name : `${view.name} – Backbone`;
  state(deal, dealLabel(view.level ?? "any"), view.deal ?? _("own pack"));
  deal.classList.toggle("long", (view.deal?.length ?? 0) > 12);
  state(score, _("Score"), `${view.score}/${view.card_count}`);
  state(round, _("Round"), _("{round} of {rounds}", { round: view.round, rounds: view.rounds }));
  state(
    redeals,
    pgettext("above the table", "Redeals"),
    ngettext("{count} left", "{count} left", view.rounds - view.round),
  );
  showClock();
}

export function showClock() {
  clearTimeout(ticker);
  time.hidden = !settings.clock;
  if (time.hidden) return;
  state(time, _("Time"), duration(looking?.line.seconds ?? elapsed()));
  if (isRunning()) ticker = setTimeout(showClock, 1010 - (elapsed() % 1) * 1000);
}
