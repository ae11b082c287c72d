/** Everything that a button, a menu or a key can ask for. Each acts on what is on show. */

import { compare } from "./coach/compare.js";
import { hint, showPlan } from "./coach/hint.js";
import { openPractice } from "./coach/practice.js";
import { showAdvice } from "./coach/reminder.js";
import { rescue } from "./coach/rescue.js";
import { review as reviewGame } from "./coach/review.js";
import { watchFairPlayer, watchSolver } from "./coach/show-me.js";
import { lookThroughStock } from "./coach/stock.js";
import { deal, dealAgain, goBack, wayBack } from "./dealing.js";
import { _ } from "./language.js";
import { pointAtStep, startLesson } from "./lesson.js";
import { canStep, here, isLooking, mayMoveCards, moveCards, stepBy } from "./looking.js";
import { say } from "./messages.js";
import { openBackup } from "./panels/backup.js";
import { openCalendar } from "./panels/calendar.js";
import { openDevices } from "./panels/devices.js";
import { openHistory } from "./panels/history.js";
import { openKeys } from "./panels/keys.js";
import { openPicker } from "./panels/picker.js";
import { openRecords } from "./panels/records.js";
import { openRules } from "./panels/rules.js";
import { openSetUp } from "./panels/set-up.js";
import { openSettings } from "./panels/settings.js";
import { openStatistics } from "./panels/statistics.js";
import { act, inTurn, report, table } from "./session.js";
import { changeSettings, settings } from "./settings.js";
import { shown } from "./table/table.js";

/**
 * Wait for the moves already asked for, then do something that mustn't hold up later ones.
 * A second press while it is at work is the same press.
 * @param {() => unknown} action
 */
function afterMoves(action) {
  let askedAbout = "";
  return async () => {
    await inTurn(() => {});
    const about = JSON.stringify(here());
    if (askedAbout === about) return;
    askedAbout = about;
    await Promise.resolve().then(action).catch(report);
    if (askedAbout === about) askedAbout = "";
  };
}

/** On a fresh deal, undo takes back the dealing. */
export function canUndo() {
  return isLooking() ? canStep(-1) : table.can_undo || wayBack !== null;
}

export function canRedo() {
  return isLooking() ? canStep(1) : table.can_redo;
}

const back = afterMoves(goBack);

function undo() {
  if (isLooking()) return stepBy(-1);
  return inTurn(() => {
    if (table.can_undo) return act({ action: "undo" });
    return wayBack ? void back() : say(_("There is nothing to undo."));
  });
}

function redo() {
  if (isLooking()) return stepBy(1);
  return inTurn(() =>
    table.can_redo ? act({ action: "redo" }) : say(_("There is nothing to redo.")),
  );
}

const review = afterMoves(() => reviewGame(here().id));

export const run = {
  undo,
  redo,
  back,
  finish: () =>
    mayMoveCards() && inTurn(() => table.state === "won" || moveCards({ action: "finish" })),
  newDeal: afterMoves(() => {
    const { game, options } = shown;
    return deal({ game, options, level: settings.level });
  }),
  restart: afterMoves(() => dealAgain(here().id)),
  hint: afterMoves(() => pointAtStep() || hint()),
  showPlan: afterMoves(showPlan),
  compare: afterMoves(compare),
  // A review goes to the last winnable position too, and changes nothing.
  rescue: afterMoves(() => (isLooking() ? review() : rescue())),
  review,
  advice: afterMoves(showAdvice),
  stock: afterMoves(lookThroughStock),
  practice: afterMoves(openPractice),
  watchFairPlayer: afterMoves(watchFairPlayer),
  watchSolver: afterMoves(watchSolver),
  outlook: afterMoves(() => changeSettings({ outlook: !settings.outlook })),
  chooseGame: afterMoves(openPicker),
  chooseDeal: afterMoves(() => openSetUp(shown.game)),
  rules: afterMoves(() => openRules(shown)),
  lesson: afterMoves(() => startLesson(shown.game)),
  calendar: afterMoves(() => openCalendar(shown.game)),
  statistics: afterMoves(openStatistics),
  history: afterMoves(openHistory),
  share: afterMoves(openRecords),
  backup: openBackup,
  settings: openSettings,
  devices: afterMoves(openDevices),
  keys: openKeys,
};
