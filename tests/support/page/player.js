/** Plays the page's transitions against the real service, with no browser and a clock of its own. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { Failed } from "../../../src/backbone/page/js/api.js";
import { wakeClock } from "../../../src/backbone/page/js/state/clock.js";
import { start } from "../../../src/backbone/page/js/state/dealing.js";
import { keyEvent } from "../../../src/backbone/page/js/state/keys.js";
import { describe } from "../../../src/backbone/page/js/state/screen.js";
import { initialState, shown } from "../../../src/backbone/page/js/state/state.js";
import { update } from "../../../src/backbone/page/js/state/update.js";

const PYTHON = process.env.PYTHON ?? (existsSync(".venv") ? ".venv/bin/python" : "python3");
const A_WHILE_MS = 700; // longer than a double tap

globalThis.location = { origin: "https://example.org", pathname: "/" };

/** Gives a function that sits a player at a table where nothing has been played. */
export function startService(...flags) {
  const words = ["-m", "tests.support.page.service", ...flags];
  const service = spawn(PYTHON, words, { stdio: ["pipe", "pipe", "inherit"] });
  const waiting = [];
  createInterface(service.stdout).on("line", (line) => {
    const { id, result, failure } = JSON.parse(line);
    if (failure) waiting[id].reject(new Failed(failure.kind, failure.message));
    else waiting[id].resolve(result);
  });
  service.on("exit", (code) => code && process.exit(code));
  after(() => service.stdin.end());
  return () => {
    const home = Math.random();
    return new Player(
      (name, request = {}) =>
        new Promise((resolve, reject) => {
          const id = waiting.push({ resolve, reject }) - 1;
          service.stdin.write(`${JSON.stringify({ id, home, name, request })}\n`);
        }),
    );
  };
}

const textOf = (tag) => (typeof tag === "string" ? tag : tag.children.map(textOf).join(""));

function deepFreeze(value) {
  if (typeof value !== "object" || !value || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) deepFreeze(part);
  return value;
}

export class Player {
  state = initialState();
  now = 1000;
  day = "Monday";
  /** All that a screen reader has heard. */
  heard = [];
  /** The requests and timers under way, by what needs them. */
  running = new Map();
  /** The operations whose answers are kept back, and replacements for others. */
  held = new Set();
  replies = {};
  #spots = new Map();

  constructor(call) {
    this.call = call;
  }

  anotherTab() {
    return new Player(this.call);
  }

  get screen() {
    return describe(this.state);
  }

  get view() {
    return shown(this.state);
  }

  get message() {
    return textOf(this.screen.slots.strip.children[0]);
  }

  text(slot) {
    return textOf(this.screen.slots[slot]);
  }

  /** The labels of the controls in a slot that can be pressed. */
  offered(slot) {
    const controls = [...this.screen.controls].filter(([id, { on }]) => on && id.startsWith(slot));
    return controls.map(([, { key }]) => key);
  }

  /** As App.dispatch does. A state is frozen, so a transition that changes one throws. */
  send(event) {
    this.state = deepFreeze(update(this.state, event, this.now, this.day));
    for (const [kind, text] of this.state.effects) if (kind === "announce") this.heard.push(text);
    const { needs } = this.screen;
    for (const id of this.running.keys()) if (!needs.has(id)) this.running.delete(id);
    for (const [id, need] of needs) {
      if (!this.running.has(id)) this.running.set(id, this.#start(need));
    }
    return this;
  }

  #start(need) {
    if ("ms" in need) return { due: this.now + need.ms };
    const names = [];
    const call = (name, request) => {
      names.push(name);
      return this.replies[name]?.(request) ?? this.call(name, request);
    };
    const outcome = need.run(call).then(
      (result) => ({ result }),
      (failure) => ({ failure }),
    );
    return { names, outcome };
  }

  /** The requests whose answers have not been handed to the page. */
  get unanswered() {
    const isFree = ({ names }) => names && !names.some((name) => this.held.has(name));
    return [...this.running].filter(([, work]) => isFree(work)).map(([id]) => id);
  }

  async deliver(id) {
    const outcome = await this.running.get(id).outcome;
    this.running.delete(id);
    return this.send({ need: id, ...outcome });
  }

  async settle() {
    while (this.unanswered.length) await this.deliver(this.unanswered[0]);
    return this;
  }

  /** Let time pass. Unless the service is slow, it answers at once. */
  async wait(ms, { isSlow = false } = {}) {
    for (const end = this.now + ms; ; ) {
      const timers = [...this.running].filter(([, { due }]) => due <= end);
      const [id, { due } = { due: end }] = timers.sort((a, b) => a[1].due - b[1].due)[0] ?? [];
      this.now = Math.max(this.now, due);
      if (!id) return this;
      this.running.delete(id);
      this.send({ need: id });
      if (!isSlow) await this.settle();
    }
  }

  visit(link = "", id = undefined) {
    [this.state, this.running] = [initialState(), new Map()];
    return this.send({ now: (state) => start(state, { link, id }) }).settle();
  }

  async deal(game, deal = 1) {
    await this.call("deal", { game, deal: String(deal) });
    return this.visit(`?game=${game}`);
  }

  /** Open a game that `service.py` names, after some of its moves. */
  async load(name, game, { wanted, count } = {}) {
    const pinned = await this.call("pinned", { name, game, wanted });
    const moves = pinned.moves.slice(0, count);
    const record = `${pinned.opening.replace(/moves:.*/s, "")}\nmoves: ${moves.join(" ")}`;
    const { table } = await this.call("import_record", { record: btoa(record) });
    await this.visit("", table.id);
    return pinned;
  }

  /** The moves of the game in play, as they are stored. */
  async moves() {
    const record = await this.call("record", { id: this.state.table.id });
    return record.split("moves:")[1]?.match(/\S+/g) ?? [];
  }

  /** A finger comes down and lifts, `gap` after the last. Each control has a spot of its own. */
  #touch(spot, gap) {
    if (!this.#spots.has(spot)) this.#spots.set(spot, 100 * this.#spots.size);
    const downAt = this.now + gap;
    this.now = downAt;
    this.send({ now: (state) => wakeClock({ ...state, touches: state.touches + 1 }) });
    this.now += 50;
    return { x: this.#spots.get(spot), y: 0, downAt, upAt: this.now, clicks: 0 };
  }

  /** These three don't wait for the answer. `spot` is another control's, to press where that was. */
  touch(label, { gap = A_WHILE_MS, spot = label, value, nth = 0 } = {}) {
    const { controls } = this.screen;
    const within = (id) => id.startsWith("dialogs") === Boolean(this.state.dialog);
    const found = [...controls].filter(
      ([id, { key }]) => id === label || (key === label && within(id)),
    );
    assert.ok(found[nth], `${label} is not among ${[...controls.keys()].join(", ")}`);
    return this.send({ control: found[nth][0], value, touch: this.#touch(spot, gap) });
  }

  touchPile(source, { gap = A_WHILE_MS, count = 1, spot = source } = {}) {
    const touch = this.#touch(spot, gap);
    const tap = { x: touch.x, y: 0, on: { source, count }, time: touch.upAt, downAt: touch.downAt };
    return this.send({ tap, touch });
  }

  type(key, details = {}) {
    const event = keyEvent(this.state, { key, code: "", ...details }, () => details.focus);
    this.send({ now: wakeClock });
    return event ? this.send(event) : this;
  }

  async press(...labels) {
    for (const label of labels) await this.touch(label).settle();
    return this;
  }

  async tap(source, how) {
    await this.touchPile(source, how).settle();
    return this.state.inputs.length ? this.wait(A_WHILE_MS) : this;
  }

  async keys(...keys) {
    for (const key of keys) await this.type(key).settle();
    return this;
  }

  async play(...moves) {
    for (const move of moves) {
      for (const name of move.includes("-") ? move.split("-") : ["s"]) await this.tap(name);
    }
    return this;
  }
}
