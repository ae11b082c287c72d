/** Watching the solver or the fair player go on from the position on show. */

import { elapsed } from "../clock.js";
import { html } from "../dom.js";
import { _, ngettext } from "../language.js";
import { here, looking, startLooking } from "../looking.js";
import { say } from "../messages.js";
import { isWonAlready } from "./advice.js";
import { ask } from "./ask.js";

/** @import { Line } from "../looking.js" */

/**
 * @param {string} who
 * @param {string[]} coming
 * @param {(left: number, next: number) => string} words for a moment before the line's end
 * @param {Line["extend"]} [extend]
 */
function watch(who, coming, words, extend) {
  const { id, revision, count: own, line } = here();
  const moves = [...line, ...coming];
  /** @type {Line["caption"]} */
  const caption = (at, { view, next: [played] }) => {
    if (view.score === view.card_count) {
      return { words: _("That wins. Your own game is just as you left it.") };
    }
    if (at >= own)
      return { words: words(own + moves.length - at, at), marks: { move: moves[at - own] } };
    return {
      words: _("Played next: {action}", { action: played.action }),
      marks: { move: played.move },
    };
  };
  const seconds = looking?.line.seconds ?? elapsed();
  const heading = html("b", { class: "verdict" }, who);
  const start = own + line.length;
  return startLooking({ id, revision, own, moves, seconds, heading, caption, extend }, start);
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
  await watch(_("The solver, who sees every card"), answer.moves, (left) =>
    ngettext("{count} move to win.", "{count} moves to win.", left),
  );
}

export async function watchFairPlayer() {
  if (isWonAlready()) return;
  /** Each move in words, by how many come before it. @type {Map<number, string>} */
  const actions = new Map();
  await watch(
    _("The fair player, who sees no hidden card"),
    [],
    (_left, at) => actions.get(at) ?? "",
    async (moment) => {
      const answer = await ask("hint", moment);
      if (answer && !answer.move) say(_("The fair player finds no way forward, and resigns."));
      const at = (moment.count ?? 0) + (moment.line?.length ?? 0);
      if (answer?.action) actions.set(at, _("Next: {action}", { action: answer.action }));
      return answer?.move ?? null;
    },
  );
}
