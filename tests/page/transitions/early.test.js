/** Moves on the last visit's table, while the site is still opening the game. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { drag } from "../../../src/backbone/page/js/state/cards.js";
import { start } from "../../../src/backbone/page/js/state/dealing.js";
import { resumeEarly } from "../../../src/backbone/page/js/state/early.js";
import { initialState } from "../../../src/backbone/page/js/state/state.js";
import { pileSize } from "../../../src/backbone/page/js/words.js";
import { startService } from "../../support/page/player.js";

const sit = startService();

/** Load the page again with a cached table. Nothing is answered until the player settles. */
function comeBack(player, { table, settings } = player.state, move = undefined) {
  [player.state, player.running] = [initialState(), new Map()];
  const begin = (state) => start(resumeEarly({ ...state, table, settings }, move), { link: "" });
  return player.send({ now: begin });
}

async function withAShift(game = "backbone") {
  const player = sit();
  await player.call("change_settings", { changes: { auto_play: false, one_tap: false } });
  await player.deal(game, 1);
  while (!player.state.table.shifts.length) await player.play("draw");
  const [source, , target] = player.state.table.shifts[0];
  const before = (await player.moves()).length;
  const made = async () => (await (await player.settle()).moves()).slice(before);
  const top = (name) => player.view.piles.find((pile) => pile.name === name).cards.at(-1);
  return { player, source, target, made, top };
}

test("a card that is picked up early is still in the hand when the game opens", async () => {
  const { player, source, target, made } = await withAShift();
  comeBack(player).touchPile(source);
  assert.deepEqual([player.state.isOpen, player.state.choice.source], [false, source]);
  await player.settle();
  await player.tap(target);
  assert.deepEqual(await made(), [`${source}-${target}`]);
});

test("an early move shows at once, never goes back, and is made before later taps", async () => {
  for (const game of ["backbone", "braid", "fort", "casket", "well"]) {
    const { player, source, target, made, top } = await withAShift(game);
    const card = top(source);
    const step = drag({ source, count: 1 }, card[0], () => target);
    comeBack(player).send({ step, isDrag: true }).touchPile("s");
    assert.deepEqual(top(target), card);
    await player.deliver(player.unanswered[0]);
    assert.deepEqual(top(target), card);
    assert.deepEqual(await made(), [`${source}-${target}`, "draw"]);
  }
});

test("an early draw deals at once, face down, as many cards as the game will", async () => {
  for (const game of ["backbone", "braid", "fort", "casket", "well"]) {
    const player = sit();
    await player.call("change_settings", { changes: { auto_play: false } });
    await player.deal(game, 1);
    if (game !== "casket") await player.play("draw"); // There the rules bar a second draw.
    const early = comeBack(player).touchPile("s").view.piles;
    assert.deepEqual(early.find(({ kind }) => kind === "waste").cards, []);
    await player.settle();
    assert.deepEqual(early.map(pileSize), player.view.piles.map(pileSize), game);
  }
});

test("the last visit's table shows its time", async () => {
  const { player } = await withAShift();
  const { table, settings } = player.state;
  comeBack(player, { table: { ...table, seconds: 64 }, settings });
  assert.equal(Math.floor(player.state.clock.seconds), 64);
});

test("a move that was held when the page closed is made once, however often it is found", async () => {
  const { player, made } = await withAShift();
  const cached = player.state;
  const { move } = comeBack(player).touchPile("s").state.early;
  for (const _time of [1, 2]) {
    comeBack(player, cached, move);
    assert.deepEqual(await made(), ["draw"]);
    assert.doesNotMatch(player.message, /moved on/);
  }
});

test("early moves on a table that has since changed are not made, and the player is told", async () => {
  const { player, made } = await withAShift();
  const cached = player.state;
  await player.play("draw");
  comeBack(player, cached).touchPile("s").touchPile("s");
  assert.deepEqual(await made(), ["draw"]);
  assert.match(player.message, /moved on/);
});

test("an early move that breaks a rule is refused, and play goes on", async () => {
  const { player, source, made, top } = await withAShift();
  const [card, step] = [top(source), drag({ source, count: 1 }, top(source)[0], () => "s")];
  comeBack(player).send({ step, isDrag: true });
  assert.deepEqual(top(source), card);
  assert.deepEqual([await made(), player.state.message.isRefusal], [[], true]);
  await player.play("draw");
  assert.deepEqual(await made(), ["draw"]);
});
