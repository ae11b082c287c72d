/** A guided first game: the step's words under the table, and its move marked on the cards. */

import { call } from "./api.js";
import { start } from "./dealing.js";
import { byId, fill, html, pill } from "./dom.js";
import { _ } from "./language.js";
import { isLooking } from "./looking.js";
import { announce, say } from "./messages.js";
import { adopt, inTurn, onTable, table } from "./session.js";
import { choice, choose, onChoice } from "./table/hand.js";
import { mark, pilesOf } from "./table/marks.js";
import { shown } from "./table/table.js";

/** @import { LessonStep } from "./types.js" */

const strip = byId("lesson");
const [words, progress] = [html("p"), html("span", { role: "progressbar" })];
/** @type {Record<"answer" | "rejoin" | "playOn" | "close", HTMLElement>} */
let buttons;
/** The question that the player gave up on. @type {LessonStep | null} */
let answered = null;

/** @param {string} game any of the family */
export function startLesson(game) {
  return start(() => call("start_lesson", { game }));
}

function currentStep() {
  return isLooking() ? null : table.lesson;
}

/**
 * A second press finds its work done.
 * @param {"rejoin_lesson" | "leave_lesson"} operation
 * @param {(step: LessonStep) => boolean} isDue
 * @param {string} remark
 */
function change(operation, isDue, remark = "") {
  return inTurn(async () => {
    if (!table.lesson || !isDue(table.lesson)) return;
    adopt(await call(operation, { id: table.id, revision: table.revision }));
    say(remark);
  });
}

function leave() {
  return change(
    "leave_lesson",
    () => true,
    _("The game is yours now. You can find the guide again under Coach."),
  );
}

/** Call it after the page's own `onTable`, so that a step is read out after the move before it. */
export function installLesson() {
  onTable(() => table.lesson && announce(words.textContent ?? ""));
  onChoice(markLesson);
  buttons = {
    answer: pill(_("Show me"), pointAtStep, true),
    rejoin: pill(_("Go back"), () => change("rejoin_lesson", (s) => s.stage === "astray"), true),
    playOn: pill(_("Play on"), leave, true),
    close: pill(_("End guide"), leave),
  };
  strip.setAttribute("aria-label", _("Guided first game"));
  fill(strip, progress, words, html("div", {}, ...Object.values(buttons)));
}

/** Hint says what the guide would do, while that has a move. Says whether it has. */
export function pointAtStep() {
  const step = currentStep();
  if (!step?.move) return false;
  answered = step;
  showLesson();
  choose(null);
  say(step.action);
  return true;
}

/** @param {LessonStep} step */
function isOpenQuestion(step) {
  return step.stage === "question" && step !== answered;
}

/** Call it before drawing the cards, which take the room that it leaves. */
export function showLesson() {
  const step = currentStep();
  strip.hidden = !step;
  document.body.toggleAttribute("data-guided", Boolean(step));
  if (!step) return fill(words);
  const isAsking = isOpenQuestion(step);
  fill(words, step.words, " ", !isAsking && html("b", {}, step.action));
  const percent = Math.round((100 * step.done) / step.steps);
  progress.style.setProperty("--done", `${percent}%`);
  progress.setAttribute("aria-valuenow", String(percent));
  const counts = { done: step.done, steps: step.steps };
  progress.setAttribute("aria-label", _("{done} of {steps} steps done", counts));
  buttons.answer.hidden = !isAsking;
  buttons.rejoin.hidden = step.stage !== "astray";
  buttons.playOn.hidden = step.stage !== "over";
  buttons.close.hidden = step.stage === "over";
}

/** The marks give way while another card is picked up. */
export function markLesson() {
  const step = currentStep();
  if (!step?.move || isOpenQuestion(step) || shown !== table) return;
  if (!choice || choice.source === pilesOf(step.move)[0])
    mark({ move: step.move, cards: step.cards });
}
