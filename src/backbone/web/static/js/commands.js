/** Everything that a button, a menu or a key can ask for. */

import { hint, outlook, rescue } from "./coach/advice.js";
import { replay } from "./coach/replay.js";
import { watchFairPlayer, watchSolver } from "./coach/show-me.js";
import { dealNext, start } from "./dealing.js";
import { button, byId, fill, html, pill } from "./dom.js";
import { showEnding } from "./ending.js";
import { icon } from "./icons.js";
import { announce } from "./messages.js";
import { openDevices } from "./panels/devices.js";
import { openHistory } from "./panels/history.js";
import { openKeys } from "./panels/keys.js";
import { lookThrough } from "./panels/look.js";
import { closePanel, openPanel } from "./panels/panel.js";
import { openPicker } from "./panels/picker.js";
import { openRecords } from "./panels/records.js";
import { openRules } from "./panels/rules.js";
import { openSetUp } from "./panels/set-up.js";
import { openSettings } from "./panels/settings.js";
import { openStatistics } from "./panels/statistics.js";
import { act, inTurn, report, table } from "./session.js";
import { changeSettings, settings } from "./settings.js";
import { choice } from "./table/hand.js";
import { shownPile } from "./table/table.js";
import { closeTransport, isReplaying } from "./transport.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {[icon: IconName, label: string, action: () => unknown, about?: string]} Entry */

/**
 * Wait for the moves already asked for, then do something that mustn't hold up later ones.
 * @param {() => unknown} action
 */
function afterMoves(action) {
  return () =>
    inTurn(() => {})
      .then(action)
      .catch(report);
}

/** As `afterMoves`, for what acts on the game in play. @param {() => unknown} action */
function onGame(action) {
  return afterMoves(() => {
    closeTransport();
    return action();
  });
}

/**
 * @param {string} action
 * @param {() => boolean} isPossible
 */
function move(action, isPossible) {
  return () => {
    closeTransport();
    return inTurn(() => (isPossible() ? act(action) : announce(`Nothing to ${action}.`)));
  };
}

/**
 * @param {number} id
 * @param {boolean} reviewed
 */
function lookBack(id, reviewed) {
  return replay(id, { reviewed, onChange: showControls });
}

export const run = {
  undo: move("undo", () => table.can_undo),
  redo: move("redo", () => table.can_redo),
  finish: move("finish", () => table.can_finish),
  newDeal: onGame(() => dealNext(settings.level)),
  restart: onGame(() => start(`games/${table.id}/again`)),
  hint: onGame(hint),
  rescue: onGame(rescue),
  review: onGame(() => lookBack(table.id, true)),
  outlook: afterMoves(() => changeSettings({ outlook: !settings.outlook })),
  chooseGame: afterMoves(openPicker),
  chooseDeal: afterMoves(() => openSetUp(table.game)),
  rules: afterMoves(() => openRules(table)),
  keys: openKeys,
};

/**
 * @param {string} title
 * @param {Entry[]} entries
 */
function openMenu(title, entries) {
  const items = entries.map(([picture, label, action, about]) => {
    const words = html("span", {}, label, about && html("span", { class: "soft" }, about));
    function pick() {
      closePanel();
      action();
    }
    return button({ class: "entry" }, pick, icon(picture), words);
  });
  openPanel(title, items);
}

export function openCoachMenu() {
  openMenu("Coach", [
    ["hint", "Hint", run.hint, "The fair player's move. Sees no hidden card."],
    [
      "play",
      "Watch the fair player",
      onGame(watchFairPlayer),
      "Sees no hidden card, and can lose.",
    ],
    ["play", "Show me a win", onGame(watchSolver), "The solver's line. Sees every card."],
    ["undo", "Rescue", run.rescue, "Back to the last winnable position. Sees every card."],
    ["chart", "Review", run.review, "Find the move that lost the game. Sees every card."],
  ]);
}

export function openMainMenu() {
  openMenu("Menu", [
    ["games", "Choose a game", run.chooseGame],
    ["deal", "Choose a deal", run.chooseDeal, "By difficulty, by number, or the deal of the day."],
    ["restart", "Restart this deal", run.restart],
    ["rules", "Rules", run.rules],
    ["chart", "Statistics", afterMoves(openStatistics)],
    ["history", "History", afterMoves(() => openHistory(lookBack))],
    ["share", "Share, export or import", afterMoves(openRecords)],
    ["settings", "Settings", openSettings],
    ["device", "Play on a tablet or phone", afterMoves(openDevices)],
    ["keys", "Keyboard shortcuts", run.keys],
  ]);
}

/** @type {Entry[]} */
const TOOLS = [
  ["deal", "New deal", run.newDeal],
  ["restart", "Restart", run.restart],
  ["undo", "Undo", run.undo],
  ["redo", "Redo", run.redo],
  ["hint", "Hint", run.hint, "The fair player's move. Sees no hidden card."],
  ["outlook", "Outlook", run.outlook, "Whether the game can still be won. Sees every card."],
  ["coach", "Coach", openCoachMenu],
  ["rules", "Rules", run.rules],
  ["menu", "Menu", openMainMenu],
];

const offers = {
  look: pill("Look through", () => choice && lookThrough(shownPile(choice.source))),
  rescue: pill("Rescue", run.rescue),
  finish: pill("Finish", run.finish, true),
};

export function installControls() {
  const tools = TOOLS.map(([picture, label, action, title]) => {
    const isRoomy = picture === "restart" || picture === "rules"; // a phone has these in the menu
    const attributes = { id: `tool-${picture}`, title, class: isRoomy && "roomy" };
    return button(attributes, action, icon(picture), label);
  });
  fill(byId("tools"), ...tools);
  fill(byId("offers"), offers.look, offers.rescue, offers.finish, outlook);
  for (const offer of byId("offers").children) offer.toggleAttribute("hidden", true);
}

export function showControls() {
  byId("tool-undo").setAttribute("aria-disabled", String(!table.can_undo));
  byId("tool-redo").setAttribute("aria-disabled", String(!table.can_redo));
  byId("tool-outlook").setAttribute("aria-pressed", String(settings.outlook));
  byId("offers").hidden = isReplaying();
  offers.look.hidden = !choice || shownPile(choice.source).cards.length < 2;
  offers.rescue.hidden = outlook.dataset.verdict !== "unwinnable" || !offers.look.hidden;
  offers.finish.hidden = !table.can_finish;
  showEnding(run);
}
