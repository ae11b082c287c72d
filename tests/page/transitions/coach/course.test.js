/** Lessons and practice, with the real coach as the judge. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { describe } from "../../../../src/backbone/page/js/state/screen.js";
import { startService } from "../../../support/page/player.js";

const sit = startService("--coach");

async function open(entry, game = "fort") {
  const player = sit();
  await (await player.deal(game)).play("draw");
  return player.press("Coach", entry);
}

const solve = (player) => player.play(player.state.mode.critique.better);

test("a lesson has a picture, three positions master it, and the game stays as it was", async () => {
  const player = await open("Lessons");
  const [first, second] = player.state.mode.course.themes;
  await player.press("onward");
  assert.ok(player.text("panel").includes(first.sentence));
  assert.ok(player.screen.marks.better && player.screen.marks.played);
  await player.press("Try it yourself");
  for (const next of ["Next position", "Next position", "How did it go?"]) {
    assert.deepEqual(player.screen.marks, {});
    await (await solve(player)).wait(2000);
    assert.equal(player.screen.marks.better, player.state.mode.critique.better);
    assert.match(player.text("panel"), /won \d+ of 100/);
    await player.press(next);
  }
  assert.match(player.text("panel"), /3 of 3.*You have mastered this rule/s);
  assert.ok((await player.press("Next lesson")).text("panel").includes(second.sentence));
  assert.match((await player.press("Back")).text("panel"), /Rules mastered: 1 of/);
  assert.deepEqual(await (await player.keys("Escape")).moves(), ["draw"]);
});

test("Up or down? takes only a direction, and a wrong one is a miss", async () => {
  const player = await open("Practice", "braid");
  await player.press("Up or down?");
  await player.play("draw");
  assert.match(player.message, /First choose the direction/);
  const { shipped, critique } = player.state.mode;
  const ways = ["↑ Build up", "↓ Build down"];
  const [right, wrong] = shipped.directions.up === critique.better ? ways : ways.toReversed();
  assert.match((await player.press(wrong)).text("panel"), /What if you/);
  await player.press(right, "Next position");
  assert.deepEqual(player.state.mode.results, [false]);
});

test("Undo after a wrong try leaves the question on the table, to be answered", async () => {
  const player = await open("Practice");
  await player.press("Practise all the rules");
  const { shipped, line } = player.state.mode;
  await player.play(shipped.rival);
  assert.match(player.text("strip"), /That move was not made/);
  assert.equal((await player.keys("u")).state.mode.line.at, line.at);
  assert.ok((await solve(player)).state.mode.isOver);
});

test("a refusal goes when the answer is told", async () => {
  const player = await open("Practice", "braid");
  await (await player.press("Up or down?")).play("draw");
  assert.equal((await player.press("Tell me")).state.message, null);
});

test("another family's example is not marked on the table that it replaces", async () => {
  const { state } = await (await open("Lessons", "braid")).press("Backbone", "onward");
  assert.ok(describe(state).marks.better);
  assert.deepEqual(describe({ ...state, sight: null }).marks, {});
});

test("a list that is opened from within a lesson shows the player's own game", async () => {
  const player = await open("Lessons");
  assert.ok(!player.state.mode.course.is_guided_done);
  await player.press("onward", "Coach", "Practice");
  assert.deepEqual([player.state.mode.kind, player.state.sight], ["practice", null]);
});

test("a mixed set names its rule only with the answer, and a doubled tap skips nothing", async () => {
  const player = await open("Practice");
  await player.press("Practise all the rules");
  const { sentence } = player.state.mode.shipped.theme;
  assert.ok(!player.text("panel").includes(sentence));
  assert.ok((await player.press("Tell me")).text("panel").includes(sentence));
  await player.touch("Next position").touch("Next position", { gap: 80 }).settle();
  assert.deepEqual([player.state.mode.results, player.state.mode.isOver], [[false], undefined]);
});

test("the guided game leads on to the lessons", async () => {
  const player = await open("Guided first game");
  while (player.state.table.guided.stage !== "over") {
    await player.play(player.state.table.guided.move);
  }
  assert.match((await player.press("Lessons")).text("panel"), /Rules mastered: 0 of/);
  assert.equal(player.state.table.guided, null);
  assert.ok(player.state.mode.course.is_guided_done);
});
