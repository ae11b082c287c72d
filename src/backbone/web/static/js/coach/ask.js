/** Asking the coach. An answer about a position that has since changed is never returned. */

import { isStale, post } from "../api.js";
import { say } from "../messages.js";
import { onTable, report, table } from "../session.js";

export const PREPARING =
  "The coach is getting ready. This takes a minute, once: play on meanwhile.";
const RETRIES = 2;

let present = new AbortController();
onTable(() => {
  present.abort();
  present = new AbortController();
});

/** @param {string} reason */
export function absence(reason) {
  return `The coach isn't available: ${reason}.`;
}

/**
 * @param {string} task
 * @param {{id: number, revision: number}} game
 * @param {(text: string) => void} tell hears why there is no answer yet
 * @returns {Promise<any>} null if there is none
 */
export async function ask(task, { id, revision } = table, tell = say) {
  const { signal } = present;
  try {
    for (let drops = 0, told = false; drops <= RETRIES; ) {
      const answer = await post(`games/${id}/${task}`, { revision }, { signal });
      if (signal.aborted) return null;
      if (!answer.status) return answer;
      if (answer.status === "absent") {
        tell(absence(answer.reason));
        return null;
      }
      if (answer.status === "dropped") drops += 1;
      else if (!told) tell(PREPARING);
      told = true;
    }
    tell(absence("it was interrupted"));
  } catch (error) {
    // Going stale is normal here: a move may have overtaken the question.
    if (!signal.aborted && !isStale(error)) await report(error);
  }
  return null;
}
