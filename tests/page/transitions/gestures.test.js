import assert from "node:assert/strict";
import { test } from "node:test";
import { Gestures, meaning } from "../../../src/backbone/page/js/table/gestures.js";

const TOP = { source: "t1", count: 1 };
const OTHER = { source: "t2", count: 1 };
const STOCK = { source: "s", count: 1 };
const touch = (x, time, pointer = 1) => ({ x, y: 0, time, pointer });

/** What a run of taps means. Each is what it lands on, its time, and what is special there. */
function intents(...taps) {
  let last = null;
  return taps.map(([on, time, scene]) => {
    const tap = { x: on === OTHER ? 2 : 0, y: 0, on, time, downAt: time - 50 };
    const intent = meaning(tap, { chosen: null, turns: null, canBeChosen: true, ...scene }, last);
    last = { tap, intent, drewAt: intent === "draw" ? time : last?.drewAt };
    return intent;
  });
}

test("a wobble is a tap, however slow, and a longer drag is a drop", () => {
  const gestures = new Gestures();
  gestures.press(touch(0, 0), TOP);
  assert.deepEqual(gestures.move(touch(0.2, 10)), { x: 0.2, y: 0 });
  assert.equal(gestures.release(touch(0.2, 1500)).tap.on, TOP);
  gestures.press(touch(0, 2000), TOP);
  assert.deepEqual(gestures.release(touch(0.4, 2100)), { dropped: TOP });
  assert.equal(gestures.release(touch(0.4, 2200)), null);
});

test("a resting thumb neither blocks a tap nor makes one", () => {
  for (const under of [null, OTHER]) {
    const gestures = new Gestures();
    gestures.press(touch(5, 0, 9), under);
    assert.ok(gestures.press(touch(0, 100), TOP));
    assert.equal(gestures.release(touch(0, 150)).tap.on, TOP);
    assert.equal(gestures.release(touch(5, 200, 9)), null);
  }
});

test("a second finger does not take over a drag, and a cancelled one ends as nothing", () => {
  const gestures = new Gestures();
  gestures.press(touch(0, 0), TOP);
  gestures.move(touch(1, 50));
  assert.equal(gestures.press(touch(3, 60, 2), OTHER), false);
  assert.equal(gestures.move(touch(4, 70, 2)), null);
  assert.ok(gestures.cancel(1));
  assert.equal(gestures.release(touch(1, 80)), null);
});

test("two quick taps send a card home, and two slow ones put it back", () => {
  const chosen = { chosen: TOP };
  assert.deepEqual(intents([TOP, 0], [TOP, 500, chosen]), ["choose", "home"]);
  assert.deepEqual(intents([TOP, 0], [TOP, 900, chosen], [TOP, 1200]), [
    "choose",
    "put back",
    "home",
  ]);
  const deep = { ...TOP, count: 2 };
  assert.deepEqual(intents([deep, 0], [deep, 200, { chosen: deep }]), ["choose", "buried"]);
});

test("another card is a target if it can be, and otherwise a change of mind", () => {
  const read = (scene) => intents([OTHER, 0, { chosen: TOP, ...scene }])[0];
  assert.equal(read({ takesChosen: true }), "send");
  assert.equal(read({ takesChosen: true, isDoubled: true }), "choose");
  assert.equal(read({}), "change mind");
  assert.equal(read({ canBeChosen: false }), "send");
});

test("drumming on the stock stops at the redeal, until there is a pause or it is clearly meant", () => {
  const [draw, redeal] = [{ turns: "draw" }, { turns: "redeal" }];
  const drumming = [400, 800, 1200, 1600, 2000, 2400, 2800].map((time) => [STOCK, time, redeal]);
  assert.deepEqual(intents([STOCK, 0, draw], ...drumming), [
    "draw",
    ...Array(6).fill("hold redeal"),
    "redeal",
  ]);
  assert.deepEqual(intents([STOCK, 0, draw], [STOCK, 700, redeal]), ["draw", "redeal"]);
});

test("one-tap play moves one card, however many taps follow at once", () => {
  const scene = { playsAtOnce: true };
  assert.deepEqual(intents(...[0, 400, 800, 2000].map((time) => [TOP, time, scene])), [
    "play",
    "echo",
    "echo",
    "play",
  ]);
});
