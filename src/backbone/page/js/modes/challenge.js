/** A friend's link has been opened: whose result there is to beat, beside the same deal. */

import { openRules } from "../dialogs/rules.js";
import { _ } from "../language.js";
import { enter, returnTo, say } from "../state/state.js";
import { button, definitions, h, row } from "../view/parts.js";
import { figuresOf, nameOf, resultLine } from "../view/result.js";

/** @import { Scene, State, StepWith } from "../model.js" */
/** @import { Result } from "../types.js" */

/** @param {Result} friend */
const aimWords = (friend) =>
  _("To beat: {name}, {result}.", { name: nameOf(friend), result: resultLine(friend) });

/** @type {StepWith<Result>} */
export const showChallenge = (state, friend) =>
  state.table.untouched
    ? enter(state, { kind: "challenge", show, friend })
    : say(state, aimWords(friend));

/** @type {(state: State, mode: {friend: Result}) => Scene} */
function show({ table }, { friend }) {
  const { score, helped, round, seconds } = figuresOf(friend);
  const heading = _("{name} has played this deal", { name: nameOf(friend) });
  return {
    panel: {
      isSplit: true,
      title: _("Play against a friend"),
      body: [
        h("h3", heading),
        h(
          "div.to-beat",
          h("b", _("The result to beat")),
          definitions("tally", [score, round, helped, friend.seconds > 0 && seconds]),
        ),
        h("p", _("You have the very same cards. Afterwards you see both games side by side.")),
        h("p.soft", _("Drag a card, or tap it and then tap where it goes.")),
      ],
      foot: [
        row(
          button(
            _("Play {game}", { game: table.name }),
            (state) => say(returnTo(state), aimWords(friend)),
            "primary",
          ),
          button(_("Rules"), openRules),
        ),
      ],
    },
    speech: aimWords(friend),
  };
}
