/** Finding a better move with the cards themselves. Nothing that is tried is saved. */

import { pill } from "../dom.js";
import { _ } from "../language.js";
import { seek, startLooking } from "../looking.js";
import { say } from "../messages.js";
import { ask } from "./ask.js";
import { critiqueMarks, critiqueWords, makeVerdict } from "./critique.js";

/** @import { Caption, Line } from "../looking.js" */
/** @import { Critique } from "../types.js" */

/** How long a card that was dropped waits for the answer, and holds up other inputs. */
const PATIENCE_MS = 1500;

/**
 * @param {{id: number, revision: number, seconds: number}} game
 * @param {Critique} critique
 * @param {string} onward the label of the button that leaves
 * @param {(isKnown: boolean) => unknown} leave hears whether the answer has come out
 */
export function pose({ id, revision, seconds }, critique, onward, leave) {
  const { key, count } = critique;
  const verdict = makeVerdict();
  /** @type {"asked" | "solved" | "told"} */
  let state = "asked";
  let [isFirst, isBusy, remark] = [true, false, _("Make your move with the cards.")];

  /** @type {NonNullable<Caption["attempt"]>} */
  async function attempt(action) {
    if (state !== "asked" || isBusy || action.action === "undo" || action.action === "redo") return;
    const tried = { action: action.action, move: action.move, cards: action.count };
    const request = { id, revision, count, line: line.moves.slice(0, at - count), key, ...tried };
    isBusy = true;
    const judged = ask("try_move", { ...request, first: isFirst }).then(async (answer) => {
      isBusy = false;
      if (!answer || state !== "asked" || !verdict.element.isConnected) return;
      remark = answer.words;
      if (answer.outcome !== "right" && answer.outcome !== "harmless") {
        if (answer.outcome !== "unknown") isFirst = false;
        return say(remark, "refusal");
      }
      line.moves = [...request.line, ...answer.moves];
      if (answer.outcome === "right") reveal("solved");
      await seek(count + line.moves.length);
    });
    await Promise.race([judged, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  }

  /** @param {"solved" | "told"} how */
  function reveal(how) {
    state = how;
    const headline = how === "solved" ? remark : "";
    const preface = how === "solved" && critique.played && `${_("In the game:")} `;
    verdict.show(headline, [preface, ...critiqueWords({ ...critique, judgement: "" }, true)], away);
    remark = "";
  }

  function tell() {
    reveal("told");
    line.moves = [];
    return seek(count);
  }

  let at = count;
  const away = pill(onward, () => leave(state !== "asked"));
  /** @type {Line} */
  const line = {
    ...{ id, revision, seconds, own: count, moves: [], heading: verdict.element, isStill: true },
    caption(now) {
      at = now;
      if (at < count) return { words: _("This is before the position in question.") };
      const isKnown = state !== "asked";
      const marks =
        at === count ? critiqueMarks(critique, isKnown) : { cards: isKnown ? critique.cards : [] };
      return { words: remark, marks, attempt };
    },
  };
  const question = critique.played ? _("Find the better move.") : _("Find the best move.");
  const about = critique.played
    ? critiqueWords(critique, false)
    : [_("One move is clearly best, on the cards that show.")];
  verdict.show(question, about, pill(_("Tell me"), tell), away);
  return startLooking(line, count);
}
