/** The coach's review: a replay that stops at the turning point, and at the biggest drops. */

import { _, pgettext } from "../language.js";
import { seek } from "../state/line.js";
import { editMode, emit, enter } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { chart, playback, skipButton, takeOverButton } from "../view/playback.js";
import { paragraph, plain, spoken, waiting } from "../view/speech.js";
import { sentences } from "../words.js";
import { critiqueMarks, critiqueWords } from "./advice.js";
import { clue, pose, reveal } from "./puzzle.js";
import { playedMove, withTimeline } from "./replay.js";
import { enterReport } from "./report.js";
import { watchBetter } from "./watch.js";

/** @import { Ask, Line, Scene, State, Step, StepWith } from "../model.js" */
/** @import { Chances, Fall, Review } from "../types.js" */
/** @typedef {{line: Line, scores: number[], stop: number, found?: Review, curve?: Chances, longer?: boolean}} Own */

/** @type {StepWith<number>} */
export const review = (state, id) =>
  withTimeline(state, id, (later, own) =>
    own.isWon
      ? enterReport(later, own)
      : enter({ ...later, told: [] }, { kind: "review", show, stop: 0, ...own }),
  );

/**
 * What the review says of the whole game, and then the drops at other moves.
 * @type {(own: Own) => Fall[]}
 */
function stopsOf({ found, curve, line }) {
  if (!found) return [];
  const { critique, headline: words, last_winnable, first_unwinnable } = found;
  const decided = last_winnable ?? (first_unwinnable === 0 ? 0 : line.own);
  const others = curve?.drops.filter(({ count }) => count !== critique?.moves_before) ?? [];
  return [{ count: critique?.moves_before ?? decided, words, critique }, ...others];
}

/** @type {(own: Own, ask: Ask) => string} Gives the reason for any wait. */
function consult(own, ask) {
  const [{ found, curve, longer = false }, { id, revision }] = [own, own.line];
  if (found && !curve) {
    ask("chances", { id, revision }, { done: (state, curve) => editMode(state, { curve }) });
  }
  if (found && !longer) return "";
  /** @type {StepWith<Review>} */
  const done = (state, found) => {
    const next = editMode(state, {
      found,
      longer: false,
      stop: 0,
    });
    // A player who has begun to step through the game is left where they are.
    const isUnmoved = longer || own.line.at === own.line.own;
    return isUnmoved ? seek(next, stopsOf({ ...own, found })[0].count) : next;
  };
  return ask("review", { id, revision, longer }, { done }).delay;
}

/** @type {(state: State, own: Own, ask: Ask) => Scene} */
function show(state, own, ask) {
  const [{ line, found, curve }, stops, delay] = [own, stopsOf(own), consult(own, ask)];
  const [{ at }, atShown] = [line, state.sight?.at];
  const index = stops[own.stop]?.count === at ? own.stop : stops.findIndex((it) => it.count === at);
  const { count, words = "", critique = null } = stops[index] ?? stops[own.stop] ?? {};
  // Where nothing could be found, there is nothing to hold back.
  const hidden = critique?.findable && !state.told.includes(critique.key) && critique;
  const stop = ((index < 0 ? own.stop : index) + 1) % stops.length;
  /** @type {Step} */
  const next = (later) => seek(editMode(later, { stop }), stops[stop].count);
  const lookLonger = !delay && ((/** @type {State} */ it) => editMode(it, { longer: true }));
  const retry = takeOverButton(state, _("Try again from here"), Boolean(found && !hidden));
  /** @type {Step} */
  const tell = (it) =>
    hidden ? emit(seek(reveal(it, hidden), hidden.moves_before), "scroll", "") : it;
  // Only the player's own press tells the answer, so no late one changes these.
  const buttons =
    critique && state.told.includes(critique.key)
      ? [
          retry,
          critique.better_line.length > 1 &&
            button(_("Step through"), (it) => watchBetter(it, line, critique)),
        ]
      : [
          button(
            _("Find the better move"),
            hidden && ((it) => pose(it, line, hidden)),
            hidden && "primary",
          ),
          button(_("Tell me why"), hidden && tell),
          retry,
        ];
  const chance = curve?.chances[atShown ?? at] ?? null;
  const percent = Math.min(Math.max(Math.round(100 * (chance ?? 0)), 1), 99); // it is an estimate
  const isThere = critique && count === atShown;
  const proof = found?.headline === words && plain(found.speech.paragraphs[0].spans);
  const cause = found?.speech.paragraphs.find(({ role }) => role === "cause");
  const played = playedMove(state, line);
  const marks = { drops: curve?.drops.map((it) => it.count), lostFrom: found?.first_unwinnable };
  const name = curve ? _("Chance of winning") : _("Score, until your chances are worked out");
  return {
    panel: {
      isSplit: true,
      title: pgettext("button", "Review"),
      body: !found
        ? [waiting(delay)]
        : [
            words.length < 60 ? h("h3", words) : paragraph(state, words),
            proof && proof !== words && h("p.soft", proof),
            critique && critiqueWords(state, critique, !hidden),
            hidden && clue(state, hidden),
            !critique && at === 0 && cause && paragraph(state, cause.spans),
            h("p.soft", _("Reviewed with every card known.")),
            !found.settled &&
              row(
                button(_("Look longer"), lookLonger),
                h("span.soft", delay || _("That takes up to 20 seconds.")),
              ),
          ],
      foot: [
        playback(
          line,
          chart(line, name, curve?.chances ?? own.scores, marks),
          skipButton(_("Next key moment"), stops.length > 1 && next),
        ),
        row(buttons),
      ],
    },
    caption: sentences(
      isThere ? _("Move {number} of {last}.", { number: at + 1, last: line.own }) : played.caption,
      chance !== null && at < line.own && _("Chance before it: {percent}%.", { percent }),
    ),
    speech: sentences(
      words,
      critique && (hidden ? critique.played_words : spoken(critique.speech)),
    ),
    marks: isThere ? critiqueMarks(critique, !hidden) : played.marks,
    hidesVerdict: true,
  };
}
