// The page's own types. `types.d.ts` has those of the service.

import type { call, Failed } from "./api.js";
import type { Choice, Intent, Tap } from "./table/gestures.js";
import type { Action, Critique, Moment, Opened, Operations, Settings, Sight, Table } from "./types.js";

/** Everything that the page knows. It is never changed, only replaced. */
export interface State {
  /** The time and the local date of the latest event. */
  now: number;
  day: string;
  isHidden: boolean;
  /** Until this is set, `table` and `settings` are missing or are those of the last visit. */
  isOpen: boolean;
  /** A move that was made before then and is not yet saved, and the table as it leaves it. */
  early: { move: Move; view: Table; isFromLastVisit?: boolean } | null;
  /** The game in play, as it is saved. */
  table: Table;
  settings: Settings;
  /** Changes when other cards are dealt. A new attempt keeps those of the old. */
  dealId: number;
  /** The cards that the last action moved, in order. */
  order: number[];
  clock: { seconds: number; since: number; until: number };
  /** The game that this one displaced, until a move is made. */
  wayBack: { id: number; isUnfinished: boolean } | null;
  isNewcomer: boolean;
  /** Which day's deal this is, and a friend's result with these cards. */
  daily: Opened["daily"];
  challenge: Opened["challenge"];
  /** Options that were changed and not yet dealt with, by game. */
  drafts: Record<string, Table["options"]>;

  mode: Mode;
  dialog: Dialog | null;
  /** The position on show in place of the game, while the mode has a line. */
  sight: (Sight & { moment: Moment; at: number }) | null;
  /** The cards that are picked up. */
  choice: Choice | null;
  /** The reply to the last input. */
  message: { text: string; isRefusal?: boolean } | null;
  /** What the coach has been asked about the position on show. */
  help: "" | "nudge" | "hint" | "verdict" | "go back";
  isCoachPreparing: boolean;
  /** What was last touched in the coach's words. */
  lit: Marks;
  /** What the coach has said before of this game, and the revision to ask about next. */
  reminder: { advice?: Critique | null; isLost?: boolean; revision?: number };
  /** The keys of the mistakes whose answer the player has had in this review. */
  told: string[];
  reports: {
    /** The game that was left for this one, and the moves made since. */
    left: { id: number; deal: string | null; moves: number } | null;
    /** The game whose report has been on show. */
    seenId: number;
    /** How many older games have been judged in this deal, and whether it is time for the next. */
    older: number;
    isOlderDue: boolean;
  };

  storage: { notice: string; saving: boolean };
  warning: string;
  isOffline: boolean;
  /** The clock's reading, while it is being saved. */
  checkIn: number | null;

  /** Inputs wait here until the tasks before them are done. */
  inputs: Input[];
  tasks: (Task & { id: string })[];
  taskCount: number;
  /** The outcome of each request that the screen still needs. */
  answers: Record<string, Outcome & { tries: number; isFinal: boolean }>;
  /** When each control took its present place. */
  shownAt: Record<string, number>;
  lastPress: (Touch & { control: string; acceptedAt: number; now: number }) | null;
  lastTap: { tap: Tap; intent: Intent; drewAt: number } | null;
  /** Counts the times that a finger has come down. */
  touches: number;
  /** What the latest event asks of the browser, beyond drawing. */
  effects: Effect[];
}

/** A pure transition. A field gives its value, and an answer its result. */
export type Step = (state: State, value?: any) => State;
export type StepWith<Value> = (state: State, value: Value) => State;
export type Effect = ["announce" | "sound" | "focus" | "scroll" | "celebrate", string];

/** One press of a pointer, in pixels and milliseconds. */
export interface Touch {
  x: number;
  y: number;
  downAt: number;
  upAt: number;
  /** A mouse's own count of its clicks. A finger has none. */
  clicks?: number;
}

export type Input =
  | { control: string; value?: unknown; touch?: Touch }
  | { tap: Tap; touch?: Touch; isSingle?: boolean }
  | { step: Step; isDrag?: boolean };
export type Outcome = { result?: any; failure?: Failed };
/** An input waits its turn. `now` is a step that can't wait, and `need` names what has ended. */
export type Event = Input | { now: Step } | ({ need: string } & Outcome);

/** Work outside the state, and the transition that takes its outcome. */
export interface Need<Result = any> {
  run: (send: typeof call, signal: AbortSignal) => Promise<Result>;
  done?: StepWith<Result>;
  failed?: StepWith<Failed>;
}
/** Tasks run one at a time, and hold up the inputs that follow them. */
export interface Task<Result = any> extends Need<Result> {
  /** Closing the panel calls it off. */
  isOptional?: boolean;
  /** The settings that it is saving. */
  settings?: Partial<Settings>;
}
export type Timer = { ms: number; done: Step };

/** Declares what a screen needs. A request that is no longer declared is aborted. */
export interface Ask {
  <Name extends keyof Operations>(
    name: Name,
    request: Operations[Name]["request"],
    how?: Omit<Need<Operations[Name]["answer"]>, "run"> & { key?: string },
  ): { result?: Operations[Name]["answer"]; /** Why there is no result. */ delay: string };
  after(id: string, ms: number, done: Step): void;
}

/** The first `own` moves of a stored game, and then `moves`. `at` of them are on show. */
export interface Line {
  id: number;
  revision: number;
  seconds: number;
  /** Of a daily deal. */
  day?: string | null;
  own: number;
  moves: string[];
  at: number;
  /** Undo goes no further back, so that a question stays on the table. */
  earliest?: number;
  /** Milliseconds a move, and whether the line is playing by itself. */
  pace?: number;
  isPlaying?: boolean;
}

/** What the player is doing. Each kind adds its own fields, in its file under `modes/`. */
export interface Mode {
  kind: string;
  show: (state: State, mode: any, ask: Ask) => Scene;
  parent?: Mode;
  line?: Line;
  /** It stays open while the game is played. */
  isLive?: boolean;
}

export interface Scene {
  /** In a wide sheet, the foot of one that is split stands beside its body. */
  panel?: {
    title: string;
    body: Child[];
    foot?: Child[];
    isSplit?: boolean;
    /** When this changes, the body is read from the top again. */
    subject?: string;
    /** For the stylesheets, in place of the mode's kind. */
    kind?: string;
    /** Gives a Close button to a panel that is no mode of its own. */
    close?: Step;
  };
  /** For the strip. */
  caption?: string;
  /** For a screen reader, whenever it changes. */
  speech?: string;
  marks?: Marks;
  /** Takes the player's moves in place of the game. */
  move?: StepWith<Move>;
  /** Takes a tap on a pile, unless it gives false. */
  tap?: (state: State, on: Choice) => State | false;
  /** Replaces the coach's hint. */
  hint?: Step;
  hidesVerdict?: boolean;
}

export interface Dialog {
  kind: string;
  show: (state: State, dialog: any, ask: Ask) => Sheet;
  fault?: string;
  /** The end of the page's address while it is open. */
  fragment?: string;
}
export interface Sheet {
  title: string;
  body: Child[];
  /** Buttons that stay in view. */
 foot?: Child[];
 isWide?: boolean;
  /** Goes to the dialog that led here. */
  back?: Step;
  closed?: Step;
  /** What keys do while one of its days has the focus. */
  keys?: Record<string, StepWith<string>>;
}

export type Move = Omit<Action, "id" | "revision">;

/** What the coach draws on the table. Moves are like "w-t3" or "draw". */
export interface Marks {
  move?: string | null;
  /** The moves that follow `move`, which are numbered from 2. */
  sequel?: string[];
  played?: string | null;
  better?: string | null;
  piles?: string[];
  /** The ids of the cards that the words speak of, and of those whose chip was touched. */
  cards?: number[];
  lit?: number[];
}

/** An element as data. `on` makes it a control, which its `key` names. */
export interface Tag {
  tag: string;
  attributes: Attributes;
  children: (Tag | string)[];
}
export type Attributes = { on?: StepWith<any> | false | null; key?: string } & Record<string, unknown>;
export type Child = Tag | string | null | undefined | false | Child[];
