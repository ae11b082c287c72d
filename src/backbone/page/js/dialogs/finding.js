/**
 * Having the coach find a deal of some level. A slow search shows, and closing that calls it off.
 */

import { _ } from "../language.js";
import { editDialog, openDialog, perform } from "../state/state.js";
import { button, h, row } from "../view/parts.js";

/** @import { Ask, Sheet, State, Step, StepWith } from "../model.js" */
/** @import { NewDeal } from "../types.js" */

const QUICK_MS = 300;

/** @type {(state: State, wish: NewDeal, deal: StepWith<NewDeal>) => State} */
export const findDeal = (state, wish, deal) =>
  perform(state, {
    run: (call) =>
      new Promise((resolve) => {
        setTimeout(resolve, QUICK_MS, false);
        call("find_deal", wish).then(
          () => resolve(true),
          () => resolve(false), // the dialog asks again, and tells why
        );
      }),
    done: (later, isFound) =>
      isFound ? deal(later, wish) : openDialog(later, { kind: "finding", show, wish, deal }),
  });

/** @type {(state: State, own: {wish: NewDeal, deal: StepWith<NewDeal>, why?: string}, ask: Ask) => Sheet} */
function show(_state, { wish, deal, why }, ask) {
  const { delay } = ask("find_deal", wish, {
    done: (later) => deal(later, wish),
    failed: (later, { kind }) =>
      kind === "out of reach"
        ? editDialog(later, { why: _("The coach could not find such a deal under these rules.") })
        : later,
  });
  /** @type {Record<string, string>} */
  const titles = {
    easy: _("Finding an easy deal"),
    medium: _("Finding a medium deal"),
    hard: _("Finding a hard deal"),
  };
  /** @type {Step} */
  const takeAny = (later) => deal({ ...later, dialog: null }, { ...wish, level: "any" });
  return {
    title: titles[wish.level ?? ""] ?? _("Finding a winnable deal"),
    body: [
      h("p", { role: "status" }, why ?? delay),
      row(button(_("Take any deal instead"), takeAny, "primary")),
    ],
  };
}
