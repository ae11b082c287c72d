/** The toolbar, the offers beside the message, and the two menus. */

import { isRescueWorthTrying, outlook } from "./coach/advice.js";
import { hasPlan } from "./coach/hint.js";
import { advice, isKnownLost } from "./coach/reminder.js";
import { canRedo, canUndo, run } from "./commands.js";
import { devices, site } from "./connection.js";
import { isNewcomer, wayBack } from "./dealing.js";
import { button, byId, fill, html, pill } from "./dom.js";
import { showEnding } from "./ending.js";
import { icon } from "./icons.js";
import { _, pgettext } from "./language.js";
import { isLooking } from "./looking.js";
import { lookThrough } from "./panels/look.js";
import { closePanel, openPanel } from "./panels/panel.js";
import { table } from "./session.js";
import { settings } from "./settings.js";
import { choice } from "./table/hand.js";
import { shownPile } from "./table/table.js";

/** @import { IconName } from "./icons.js" */
/** @typedef {[icon: IconName, label: string, action: () => unknown, about?: string]} Entry */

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

/** @returns {Entry} */
function hintEntry() {
  return ["hint", _("Hint"), run.hint, _("The fair player's move. Sees no hidden card.")];
}

export function openCoachMenu() {
  const review = pgettext("button", "Review");
  openMenu(_("Coach"), [
    hintEntry(),
    [
      "rules",
      _("Guided first game"),
      run.lesson,
      _("Learn this game by playing, in a few minutes."),
    ],
    ["chart", _("Compare moves"), run.compare, _("Each move's chance. Sees no hidden card.")],
    [
      "play",
      _("Watch the fair player"),
      run.watchFairPlayer,
      _("Sees no hidden card, and can lose."),
    ],
    ["play", _("Show me a win"), run.watchSolver, _("The solver's moves. Sees every card.")],
    ["undo", _("Rescue"), run.rescue, _("Back to the last winnable position. Sees every card.")],
    ["chart", review, run.review, _("Where the game was lost, and why. Sees every card.")],
    [
      "outlook",
      _("Look through the stock"),
      run.stock,
      _("The cards that showed in an earlier round."),
    ],
    [
      "games",
      _("Practice"),
      run.practice,
      _("Find the best move, in your own games or in others."),
    ],
  ]);
}

export function openMainMenu() {
  /** @type {Entry[]} */
  const joining = devices ? [["device", _("Play on a tablet or phone"), run.devices]] : [];
  /** @type {Entry[]} */
  const about = site ? [["device", _("On this device"), site.openAbout]] : [];
  openMenu(_("Menu"), [
    ["games", _("Choose a game"), run.chooseGame],
    [
      "deal",
      _("Choose a deal"),
      run.chooseDeal,
      _("By difficulty, by number, or the deal of the day."),
    ],
    ["calendar", _("Daily deals"), run.calendar, _("The calendar, past days and your streak.")],
    ["restart", _("Restart this deal"), run.restart],
    ["rules", _("Rules"), run.rules],
    ["chart", _("Statistics"), run.statistics],
    ["history", _("History"), run.history],
    ["share", _("Share, export or import"), run.share],
    ["backup", _("Back up or restore"), run.backup],
    ["settings", _("Settings"), run.settings],
    ...joining,
    ...about,
    ["keys", _("Keyboard shortcuts"), run.keys],
  ]);
}

/** @type {Record<"look" | "plan" | "back" | "advice" | "rescue" | "finish" | "calendar" | "learn", HTMLElement>} */
let offers;

export function installControls() {
  /** @type {Entry[]} */
  const entries = [
    ["deal", _("New deal"), run.newDeal],
    ["restart", _("Restart"), run.restart],
    ["undo", _("Undo"), run.undo],
    ["redo", _("Redo"), run.redo],
    hintEntry(),
    [
      "outlook",
      _("Outlook"),
      run.outlook,
      _("Whether the game can still be won. Sees every card."),
    ],
    ["coach", _("Coach"), openCoachMenu],
    ["rules", _("Rules"), run.rules],
    ["menu", _("Menu"), openMainMenu],
  ];
  const tools = entries.map(([picture, label, action, title]) => {
    const isRoomy = picture === "restart" || picture === "rules"; // a phone has these in the menu
    const attributes = { id: `tool-${picture}`, title, class: isRoomy && "roomy" };
    return button(attributes, action, icon(picture), label);
  });
  offers = {
    look: pill(_("Look through"), () => choice && lookThrough(shownPile(choice.source))),
    plan: pill(_("Step through"), run.showPlan),
    back: pill(_("Back to my game"), run.back, true),
    advice: pill(_("Advice"), run.advice),
    rescue: pill(_("Rescue"), run.rescue),
    finish: pill(_("Finish"), run.finish, true),
    calendar: pill(_("Calendar"), run.calendar),
    learn: pill(_("Learn to play"), run.lesson),
  };
  offers.learn.id = "offer-learn";
  fill(byId("tools"), ...tools);
  // A second press tells more, so a double tap must count as one.
  byId("tool-hint").toggleAttribute("data-switch", true);
  fill(byId("offers"), ...Object.values(offers), outlook);
  for (const offer of byId("offers").children) offer.toggleAttribute("hidden", true);
  byId("tools").setAttribute("aria-label", _("Game"));
  byId("table").setAttribute("aria-label", _("Table. Press the question mark for keys."));
  byId("ending").setAttribute("aria-label", _("End of the game"));
}

export function showControls() {
  byId("tool-undo").setAttribute("aria-disabled", String(!canUndo()));
  byId("tool-redo").setAttribute("aria-disabled", String(!canRedo()));
  byId("tool-outlook").setAttribute("aria-pressed", String(settings.outlook));
  const isFan = Boolean(choice && shownPile(choice.source).cards.length > 1);
  const isShown = {
    look: isFan,
    plan: !choice && hasPlan(),
    back: !isFan && wayBack !== null,
    advice: !isFan && advice !== null,
    rescue: !isFan && (isRescueWorthTrying || isKnownLost),
    finish: table.can_finish,
    calendar: table.level === "daily" && table.state === "won",
    learn: isNewcomer && table.untouched && !table.lesson,
  };
  for (const [name, offer] of Object.entries(offers)) {
    offer.hidden = isLooking() || !isShown[/** @type {"look"} */ (name)];
  }
  showEnding(run);
}
