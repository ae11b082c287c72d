/** The state at the start, what can be read from it, and the transitions that all others use. */

import { playing } from "../modes/playing.js";

/** @import { Dialog, Effect, Line, Mode, State, StepWith, Task } from "../model.js" */
/** @import { Moment, Operations, Pile, Settings, Table } from "../types.js" */

/** @returns {State} */
export function initialState() {
  return {
    now: 0,
    day: "",
    isHidden: false,
    isOpen: false,
    early: null,
    dealId: 0,
    order: [],
    drafts: {},
    table: /** @type {Table} */ ({}),
    settings: /** @type {Settings} */ ({}),
    clock: { seconds: 0, since: 0, until: 0 },
    wayBack: null,
    isNewcomer: false,
    daily: null,
    challenge: null,
    mode: playing(),
    dialog: null,
    sight: null,
    choice: null,
    message: null,
    help: "",
    isCoachPreparing: false,
    lit: {},
    reminder: {},
    told: [],
    storage: { notice: "", saving: true },
    warning: "",
    reports: { left: null, seenId: 0, older: 0, isOlderDue: false },
    isOffline: false,
    checkIn: null,
    inputs: [],
    tasks: [],
    taskCount: 0,
    answers: {},
    shownAt: {},
    lastPress: null,
    lastTap: null,
    touches: 0,
    effects: [],
  };
}

/** The position on show, which in a replay is not the game in play. @param {State} state */
export const shown = (state) => state.sight?.view ?? state.early?.view ?? state.table;

/** @param {State} state */
export const legal = (state) => state.sight?.moves ?? state.table;

/** @param {State} state */
export const isWon = (state) => shown(state).score === shown(state).card_count;

/** @type {(state: State, name: string) => Pile} */
export const pileOf = (state, name) =>
  /** @type {Pile} */ (shown(state).piles.find((pile) => pile.name === name));

/** The position on show, as the operations name it. @type {(state: State) => Required<Moment>} */
export const here = ({ sight, table: { id, revision, move_count: count } }) => ({
  id,
  revision,
  count,
  line: [],
  ...sight?.moment,
});

/** @type {(line: Line, at?: number) => Moment} */
export const momentOf = ({ id, revision, own, moves, at: wanted }, at = wanted) => ({
  id,
  revision,
  count: Math.min(at, own),
  line: moves.slice(0, Math.max(0, at - own)),
});

/** @type {(state: State, ...effect: Effect) => State} */
export const emit = (state, ...effect) => ({ ...state, effects: [...state.effects, effect] });

/** For a screen reader alone. @type {StepWith<string>} */
export const announce = (state, text) => (text ? emit(state, "announce", text) : state);

/** @type {StepWith<string>} */
export const say = (state, text) => announce({ ...state, message: { text } }, text);

/** @type {StepWith<string>} */
export const refuse = (state, text) =>
  emit(announce({ ...state, message: { text, isRefusal: true } }, text), "sound", "refusal");

/** Forget all that was about one position. @type {(state: State) => State} */
export const clear = (state) => ({ ...state, choice: null, message: null, help: "", lit: {} });

/**
 * @template Result
 * @param {State} state
 * @param {Task<Result>} task
 * @returns {State}
 */
export function perform(state, task) {
  const taskCount = state.taskCount + 1;
  const tasks = [...state.tasks, { ...task, id: `task ${taskCount}` }];
  return editDialog({ ...state, taskCount, tasks, checkIn: null }, { fault: "" });
}

/**
 * Call one operation as a task.
 * @template {keyof Operations} Name
 * @param {State} state
 * @param {Name} name
 * @param {Operations[Name]["request"]} details
 * @param {StepWith<Operations[Name]["answer"]>} [done]
 */
export function request(state, name, details, done) {
  return perform(state, { run: (call) => call(name, details), done });
}

/**
 * Open a mode over the present one, whose line it shows unless it has its own.
 * @template {Mode} Own
 * @param {State} state
 * @param {Own} mode
 */
export function enter(state, mode) {
  const parent = findMode(state.mode, ({ kind }) => kind === mode.kind)?.parent ?? state.mode;
  const line = state.mode.line && { ...state.mode.line, isPlaying: false };
  const base = mode.line ? clear(state) : { ...state, message: null, lit: {} };
  return /** @type {State} */ ({ ...base, dialog: null, mode: { line, parent, ...mode } });
}

/**
 * The nearest of the open modes that fits.
 * @type {(mode: Mode | undefined, fits: (mode: Mode) => unknown) => Mode | undefined}
 */
export const findMode = (mode, fits) => (!mode || fits(mode) ? mode : findMode(mode.parent, fits));

/** @type {(state: State, mode?: Mode) => State} */
export function returnTo(state, mode = playing()) {
  const tasks = state.tasks.filter((task) => !task.isOptional);
  const base = state.mode.line ? clear(state) : { ...state, lit: {} };
  return { ...base, tasks, mode, sight: mode.line ? state.sight : null };
}

/** @type {(state: State, changes: object) => State} */
export const editMode = (state, changes) => ({ ...state, mode: { ...state.mode, ...changes } });

/** @type {(state: State, changes: Partial<Line>) => State} */
export const editLine = (state, changes) =>
  editMode(state, { line: { ...state.mode.line, ...changes } });

/** @type {<Own extends Dialog>(state: State, dialog: Own) => State} */
export const openDialog = (state, dialog) => ({ ...state, dialog });

/** The dialog may have been closed meanwhile. @type {(state: State, changes: object) => State} */
export const editDialog = (state, changes) =>
  state.dialog ? { ...state, dialog: { ...state.dialog, ...changes } } : state;
