/** Watching the solver, the fair player or a hint's plan go on from the position on show. */

import { elapsed } from "../clock.js";
import { button, html } from "../dom.js";
import { _, ngettext } from "../language.js";
import { here, looking, startLooking, stepBy } from "../looking.js";
import { say } from "../messages.js";
import { isWonAlready } from "./advice.js";
import { ask } from "./ask.js";

/** @import { Line } from "../looking.js" */
/** @import { ExplainedStep } from "../types.js" */

/**
 * @typedef {object} Showing
 * @property {(done: number) => string} [progress] comes before each step's words
 * @property {number} [length] how many of the steps are played, if not all
 * @property {Line["extend"]} [extend]
 */

/**
 * @param {string} who
 * @param {ExplainedStep[]} steps to which `extend` may add
 * @param {Showing} showing
 */
function watch(who, steps, { progress = () => "", length, extend }) {
  const { id, revision, count: own, line } = here();
  const start = own + line.length;
  const moves = [...line, ...steps.slice(0, length).map((step) => step.move)];
  const hasDraws = Boolean(extend) || steps.some((step) => step.routine);
  const skip = skipButton((at) => steps[at - start]);
  /** @type {Line["caption"]} */
  const caption = (at, { view, next: [played] }) => {
    const step = steps[at - start];
    skip.setAttribute("aria-disabled", String(!isDraw(step)));
    if (view.score === view.card_count) {
      return { words: _("That wins. Your own game is just as you left it.") };
    }
    if (at < start) {
      const words = played ? _("Played next: {action}", { action: played.action }) : "";
      return { words, marks: { move: played?.move ?? moves[at - own] } };
    }
    const words = [progress(at - start), step?.action, step?.reason].filter(Boolean).join(" ");
    return { words, marks: { move: step?.move, cards: step?.cards } };
  };
  const seconds = looking?.line.seconds ?? elapsed();
  const heading = html("b", { class: "verdict" }, who);
  const tools = [hasDraws && skip];
  const shown = { heading, tools, caption, extend, isWordy: true };
  return startLooking({ id, revision, own, moves, seconds, ...shown }, start);
}

/** @param {ExplainedStep | undefined} step */
function isDraw(step) {
  return Boolean(step && !step.move.includes("-"));
}

/**
 * Makes the draw on show, and the routine ones after it.
 * @param {(at: number) => ExplainedStep | undefined} stepAt
 */
function skipButton(stepAt) {
  let isSkipping = false;
  async function skip() {
    if (isSkipping || !looking || !isDraw(stepAt(looking.at))) return;
    let { line, at } = looking;
    isSkipping = true;
    // The fair player's moves come one at a time, so there may be more draws at the line's end.
    do {
      const from = at;
      do at += 1;
      while (stepAt(at)?.routine);
      await stepBy(at - from);
    } while (looking?.line === line && looking.at === at && stepAt(at)?.routine);
    isSkipping = false;
  }
  return button({ class: "pill skip" }, skip, _("Skip draws"));
}

export async function watchSolver() {
  if (isWonAlready()) return;
  say(_("The solver is looking for a win…"));
  const answer = await ask("winning_line", here());
  if (!answer) return;
  if (answer.never_winnable) return say(_("This deal could never be won."));
  if (answer.verdict === "unknown") {
    return say(_("The solver found no win, but can't rule one out."));
  }
  if (answer.verdict === "unwinnable") {
    return say(_("There is no win from here. A review shows whether there ever was one."));
  }
  const { steps } = answer;
  await watch(_("The solver, who sees every card"), steps, {
    progress: (done) =>
      ngettext("{count} move to win.", "{count} moves to win.", steps.length - done),
  });
}

export async function watchFairPlayer() {
  if (isWonAlready()) return;
  /** @type {ExplainedStep[]} */
  const steps = [];
  const start = here().count + here().line.length;
  await watch(_("The fair player, who sees no hidden card"), steps, {
    async extend(moment) {
      const answer = await ask("hint", moment);
      if (answer && !answer.move) say(_("The fair player finds no way forward, and resigns."));
      const at = (moment.count ?? 0) + (moment.line?.length ?? 0);
      if (answer?.plan) steps[at - start] = answer.plan[0];
      return answer?.move ?? null;
    },
  });
}

/**
 * @param {ExplainedStep[]} plan
 * @param {boolean} turnsUp its last move shows a hidden card, and so is left to the player
 */
export function watchPlan(plan, turnsUp) {
  const length = plan.length - Number(turnsUp);
  /** @param {number} done */
  function progress(done) {
    if (done === plan.length) return _("That is the plan. Take over to keep its moves.");
    return done === length
      ? _("The last move turns up a hidden card, so take over to make it.")
      : _("Step {number} of {count}.", { number: done + 1, count: plan.length });
  }
  return watch(_("The hint's plan"), plan, { progress, length });
}
