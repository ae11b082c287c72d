/** Going back to where the game could still be won. */

import { _, ngettext } from "../language.js";
import { say } from "../messages.js";
import { adopt, table } from "../session.js";
import { isWonAlready } from "./advice.js";
import { ask } from "./ask.js";

export async function rescue() {
  if (isWonAlready()) return;
  say(_("Looking, with every card known, for the last winnable position…"));
  const answer = await ask("rescue", { id: table.id, revision: table.revision });
  if (!answer) return;
  adopt(answer);
  if (answer.undone) {
    say(
      ngettext(
        "Went back {count} move, to the last position known to be winnable.",
        "Went back {count} moves, to the last position known to be winnable.",
        answer.undone,
      ),
    );
  } else if (answer.verdict === "winnable") {
    say(_("No rescue is needed: this position can still be won."));
  } else if (answer.never_winnable) {
    say(_("This deal could never be won."));
  } else {
    say(_("No winnable position was found."));
  }
}
