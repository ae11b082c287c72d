/** Putting another game on the table, saying so, and keeping the way back. */

import { call, failedAs } from "./api.js";
import { saveClock } from "./clock.js";
import { absenceWords, preparingWords } from "./coach/ask.js";
import { fill, html, pill } from "./dom.js";
import { _ } from "./language.js";
import { say } from "./messages.js";
import { closePanel, openPanel, panelChanges } from "./panels/panel.js";
import { adopt, inTurn, report, table } from "./session.js";

/** @import { Moment, NewDeal, Opened } from "./types.js" */

const QUICK_MS = 300;

/** The game that the one on the table displaced, until a move is made. @type {number | null} */
export let wayBack = null;

/** Whether no card had ever been moved in this family when its game came to the table. */
export let isNewcomer = false;

export function forgetWayBack() {
  wayBack = null;
}

/** @param {Opened} opened */
export function present(opened, isReturn = false) {
  const [before, now] = [table, opened.table];
  if (before?.id !== now.id) {
    // After two slips in a row, the way back is still to the game that was being played.
    const played = before && !before.untouched ? before.id : (wayBack ?? opened.left?.id);
    const back = played ?? (now.lesson ? null : before?.id);
    wayBack = isReturn || back === now.id ? null : (back ?? null);
  }
  isNewcomer = opened.is_newcomer;
  adopt(opened);
  if (opened.remark) return;
  const parts = { game: now.name, move: now.move_count };
  if (isReturn) say(_("You are back in {game}, just as you left it.", parts));
  else if (!now.move_count && (now.lesson || (isNewcomer && !wayBack))) {
    // Short, to leave room for the offer of a guide.
    say(_("Drag a card, or tap it and then tap where it goes."));
  } else if (wayBack && now.move_count) {
    say(_("This is {game}, after move {move}. Your other game is kept.", parts));
  } else if (wayBack) say(_("{game} is dealt. Your other game is kept.", parts));
  else if (now.move_count) say(_("This is {game}, after move {move}.", parts));
  else say(_("{game} is dealt. Drag a card, or tap it and then tap where it goes.", parts));
}

/** @param {() => Promise<Opened>} open */
export async function start(open, isReturn = false) {
  await saveClock();
  const opened = await open();
  closePanel();
  await inTurn(() => present(opened, isReturn));
}

export function goBack() {
  const id = wayBack;
  return id && start(() => call("resume", { id }), true);
}

/** @param {number} id */
export function dealAgain(id) {
  return start(() => call("deal_again", { id }));
}

/** @param {Moment} moment */
export function takeOver(moment) {
  return start(() => call("take_over", moment));
}

/** @param {NewDeal} request */
export async function deal(request) {
  const { game, options, level = "any" } = request;
  const isGraded = request.deal == null && level !== "any" && level !== "daily";
  if (!isGraded || (await isFound({ game, options, level }))) {
    await start(() => call("deal", request));
  }
}

/** @param {NewDeal["level"]} level */
function searchWords(level) {
  const titles = {
    easy: _("Finding an easy deal"),
    medium: _("Finding a medium deal"),
    hard: _("Finding a hard deal"),
  };
  return titles[/** @type {"easy"} */ (level)] ?? _("Finding a winnable deal");
}

/**
 * Have the coach find a deal. A slow search shows in a panel, and closing that calls it off.
 * @param {NewDeal} request
 */
async function isFound(request) {
  const note = html("p", { role: "status" });
  const anyDeal = () => deal({ ...request, level: "any" }).catch(report);
  let [changes, asked] = [panelChanges, table];
  const isWanted = () => changes === panelChanges && (note.isConnected || asked === table);
  /** @param {string} words */
  function tell(words) {
    if (!isWanted()) return;
    fill(note, words);
    if (note.isConnected) return;
    openPanel(searchWords(request.level), [note, pill(_("Take any deal instead"), anyDeal, true)]);
    changes = panelChanges;
  }
  const slow = setTimeout(() => tell(_("The solver is trying deals…")), QUICK_MS);
  try {
    while (isWanted()) {
      try {
        await call("find_deal", request);
        return isWanted();
      } catch (error) {
        if (failedAs(error, "preparing")) tell(preparingWords());
        else if (!failedAs(error, "dropped")) throw error;
      }
    }
  } catch (error) {
    if (failedAs(error, "absent")) tell(absenceWords(error.message));
    else if (failedAs(error, "out of reach")) {
      tell(_("The solver could not find such a deal under these rules."));
    } else {
      if (note.isConnected) closePanel();
      throw error;
    }
  } finally {
    clearTimeout(slow);
  }
  return false;
}
