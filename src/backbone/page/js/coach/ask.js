/** Asking the coach. An answer about a position that is no longer on show is never returned. */

import { call, failedAs } from "../api.js";
import { _ } from "../language.js";
import { say } from "../messages.js";
import { report } from "../session.js";
import { shown } from "../table/table.js";

/** @import { Operations } from "../types.js" */
/** @typedef {"preparing" | "slow" | "absent" | "ready"} Delay */

/**
 * @typedef {object} Asking
 * @property {(delay: Delay, words: string) => void} [tell] hears why there is no answer yet
 * @property {AbortSignal} [signal] ends the question, in place of the next change on the table
 */

const RETRIES = 2;
const SLOW_MS = 400;

let present = new AbortController();

export function dropQuestions() {
  present.abort();
  present = new AbortController();
}

export function preparingWords() {
  return _("The coach is getting ready. This can take a minute, once: play on meanwhile.");
}

/** @param {string} reason */
export function absenceWords(reason) {
  return _("The coach isn't available: {reason}", { reason });
}

/** All the questions about one game share one wait. @type {Map<string, Promise<void>>} */
const waits = new Map();

/** @param {string} game */
function untilReady(game) {
  /** @returns {Promise<any>} */
  const wait = () =>
    call("wait_for_coach", { game }).catch((error) => {
      if (!failedAs(error, "preparing")) throw error;
      return wait();
    });
  if (!waits.has(game))
    waits.set(
      game,
      wait().finally(() => waits.delete(game)),
    );
  return waits.get(game);
}

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"]} request
 * @param {Asking} asking
 * @returns {Promise<Operations[Name]["answer"] | null>}
 */
export async function ask(name, request, asking = {}) {
  const { tell = (_delay, words) => say(words), signal = present.signal } = asking;
  const { game } = shown;
  const slow = setTimeout(
    () => signal.aborted || tell("slow", _("The coach is thinking…")),
    SLOW_MS,
  );
  try {
    for (let drops = 0; drops <= RETRIES; ) {
      try {
        // Left to finish, since only its answer tells whether the coach is still getting ready.
        const answer = await call(name, request, { signal: new AbortController().signal });
        return signal.aborted ? null : answer;
      } catch (error) {
        if (failedAs(error, "dropped", "stale") && signal.aborted) return null;
        if (failedAs(error, "dropped")) drops += 1;
        else if (!failedAs(error, "preparing")) throw error;
        else if (!(await waitOut(game, signal, tell))) return null;
      }
    }
    tell("absent", _("The coach was interrupted. Please ask again."));
  } catch (error) {
    if (failedAs(error, "absent")) tell("absent", absenceWords(error.message));
    // Going stale is normal here: a move may have overtaken the question.
    else if (!signal.aborted && !failedAs(error, "stale")) await report(error);
  } finally {
    clearTimeout(slow);
  }
  return null;
}

/**
 * Wait for the coach, and say when it is ready if the table has changed meanwhile.
 * @param {string} game
 * @param {AbortSignal} signal
 * @param {NonNullable<Asking["tell"]>} tell
 */
async function waitOut(game, signal, tell) {
  if (!signal.aborted) tell("preparing", preparingWords());
  await untilReady(game);
  if (signal.aborted) tell("ready", _("The coach is ready now. Please ask again."));
  return !signal.aborted;
}
