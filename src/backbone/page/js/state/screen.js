/** What a state looks like and what it is waiting for, as plain data. */

import { _ } from "../language.js";
import { frame } from "../view/frame.js";
import { mustWait } from "./cards.js";
import { followHelp } from "./help.js";
import { followLine } from "./line.js";
import { followReports } from "./reports.js";
import { here } from "./state.js";
import { keepInTouch } from "./sync.js";

/** @import { Ask, Attributes, Need, State, Tag, Timer } from "../model.js" */
/** @typedef {ReturnType<typeof compose>} Screen */

/** @type {WeakMap<State, Screen>} */
const screens = new WeakMap();

/** @type {(state: State) => Screen} */
export function describe(state) {
  const screen = screens.get(state) ?? compose(state);
  screens.set(state, screen);
  return screen;
}

/** @param {State} state */
function compose(state) {
  const { ask, needs, keys } = collect(state);
  const { mode, dialog, isOpen, tasks } = state;
  if (tasks.length) needs.set(tasks[0].id, tasks[0]);
  if (isOpen) keepInTouch(state, ask);
  mustWait(state, ask);
  const isSeeking = followLine(state, ask);
  const scene = mode.show(state, mode, ask);
  const help = { ...followReports(state, ask), ...followHelp(state, scene, ask) };
  // Until a line of another game has arrived, the table lacks the piles that its marks name.
  const isOtherGame = isSeeking && mode.line?.id !== here(state).id;
  const sheet = dialog?.show(state, dialog, ask);
  const slots = frame(state, scene, help, sheet);
  /** @type {Map<string, Attributes>} */
  const controls = new Map([["table", { on: !dialog && ((same) => same), repeats: true }]]);
  for (const [slot, tag] of Object.entries(slots)) listControls(tag.children, slot, controls);
  return {
    needs,
    keys,
    scene,
    sheet,
    slots,
    controls,
    verdict: help.verdict,
    marks: isOtherGame ? {} : { ...(help.marks ?? scene.marks), ...state.lit },
    speech: [scene.speech, scene.caption, help.speech, help.verdict?.speech].map((it) => it ?? ""),
    isBusy: (isOpen && tasks.length > 0) || Boolean(state.early) || isSeeking,
    /** While this stays the same, no control moves. */
    layout: `${Boolean(scene.panel)} ${dialog?.kind}`,
  };
}

/** @param {State} state */
function collect({ answers }) {
  /** @type {Map<string, (Need & {key?: string}) | Timer>} */
  const needs = new Map();
  const keys = new Set();
  /** @type {Ask} */
  const ask = (name, request, how = {}) => {
    const key = `${name} ${JSON.stringify(request)} ${how.key ?? ""}`;
    const { result, failure, isFinal = false } = answers[key] ?? {};
    keys.add(key);
    const run = /** @type {Need["run"]} */ (call, signal) => call(name, request, { signal });
    if (!isFinal) needs.set(key, { ...how, key, run });
    return { result, delay: isFinal && !failure ? "" : delayWords(failure, isFinal) };
  };
  ask.after = (id, ms, done) => void needs.set(id, { ms, done });
  return { ask, needs, keys };
}

/** @type {(failure: State["answers"][string]["failure"], isFinal: boolean) => string} */
function delayWords(failure, isFinal) {
  if (failure?.kind === "preparing") {
    return _("The coach is getting ready. This can take a minute, once: play on meanwhile.");
  }
  if (!failure || !isFinal || failure.kind === "stale") return _("The coach is thinking…");
  if (failure.kind === "dropped") return _("The coach was interrupted. Please ask again.");
  if (failure.kind !== "absent") return failure.message;
  return _("The coach isn't available: {reason}", { reason: failure.message });
}

/**
 * Give each control a name that is the same from one screen to the next.
 * @type {(tags: Tag["children"], slot: string, controls: Map<string, Attributes>) => void}
 */
function listControls(tags, slot, controls) {
  for (const tag of tags) {
    if (typeof tag === "string") continue;
    if ("on" in tag.attributes) {
      let id = `${slot}: ${tag.attributes.key}`;
      while (controls.has(id)) id += "+";
      controls.set(id, Object.assign(tag.attributes, { "data-control": id }));
    }
    listControls(tag.children, slot, controls);
  }
}
