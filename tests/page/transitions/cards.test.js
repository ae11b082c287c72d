/** Moving cards with quick, doubled and mistaken taps, and by keys. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { startService } from "../../support/page/player.js";

const sit = startService();
const SOON = { gap: 200 };

/** A player in the first position of a pinned win that has what is wanted, and the move there. */
async function where(game, wanted, settings = {}) {
  const player = sit();
  await player.call("change_settings", { changes: settings });
  const { special: move, moves } = await player.load("first where", game, { wanted });
  const [source, target] = move.split("-");
  return {
    player,
    move,
    source,
    target,
    made: async () => (await player.moves()).slice(moves.length),
  };
}

test("a double tap sends a card home, even if it is already picked up", async () => {
  for (const isPickedUp of [false, true]) {
    const { player, move, source, made } = await where("backbone", "home");
    if (isPickedUp) await player.tap(source);
    await player.tap(source);
    await player.tap(source, { gap: 500 });
    assert.deepEqual(await made(), [move]);
  }
});

test("a double tap leaves a choice of foundation to the player", async () => {
  for (const game of ["braid", "fort"]) {
    const { player, source, made } = await where(game, "choice");
    await player.touchPile(source).tap(source, SOON);
    assert.match(player.message, /yours to make/);
    assert.deepEqual(await made(), []);
  }
});

test("a doubled or tripled tap on a target does not pick the card up again", async () => {
  const { player, move, source, target, made } = await where("casket", "home and back");
  await player.tap(source);
  for (const how of [{}, SOON]) await player.tap(target, how);
  assert.equal(player.state.choice, null);
  await player.tap(target, SOON);
  assert.equal(player.state.choice, null);
  assert.deepEqual(await made(), [move]);
  await player.tap(target);
  assert.equal(player.state.choice.source, target);
});

test("the wrong foundation says why, and its own card stays", async () => {
  const { player, source, target } = await where("casket", "home and back");
  await player.play(`${source}-${target}`);
  const held = player.view.piles.find((pile) => {
    const isRefused = !player.state.table.shifts.some(
      ([from, , to]) => from === pile.name && to === target,
    );
    return pile.kind === "row" && pile.cards.length && isRefused;
  });
  await player.play(`${held.name}-${target}`);
  assert.equal(player.state.choice, null);
  assert.ok(player.state.message.isRefusal);
  assert.ok(player.offered("strip").includes("Why?"));
});

test("every pile that might have taken the card in hand gives its rule", async () => {
  for (const game of ["backbone", "braid", "fort", "casket", "well"]) {
    const player = await sit().deal(game, 5);
    await player.play("draw");
    const { id, revision, piles, shifts } = player.state.table;
    const source = piles.find(({ kind }) => kind === "waste").name;
    for (const { name, kind } of piles) {
      const isLegal = shifts.some(([from, , to]) => from === source && to === name);
      if (isLegal || !/row|helper|field|reserve|foundation/.test(kind)) continue;
      const move = `${source}-${name}`;
      const refusal = await player
        .call("act", { id, revision, action: "move", move })
        .catch((it) => it);
      await (await player.keys("Escape")).play(move);
      assert.ok(player.message.startsWith(refusal.message), `${game} ${move}: ${player.message}`);
    }
  }
});

test("tapping another card changes the choice", async () => {
  const player = await sit().deal("backbone", 1);
  await player.play("t1-t2");
  assert.equal(player.state.choice.source, "t2");
  assert.ok(!player.state.message.isRefusal);
  assert.equal((await player.keys("Escape")).message, "");
});

test("a blocked card says why it stays, to a double tap and to a key", async () => {
  const player = await sit().deal("backbone", 3);
  const { name } = player.view.piles.find(
    (it) => it.kind === "column" && it.cards.at(-1)[1][0] === "A",
  );
  await player.touchPile(name).tap(name, SOON);
  const reason = player.message;
  assert.match(reason, /block|coccyx/);
  await (await player.keys("Escape")).type("f", { focus: name }).settle();
  assert.equal(player.message, reason);
});

test("a double tap on a buried card plays no other", async () => {
  const { player, source, made } = await where("backbone", "home from a run");
  await player.touchPile(source, { count: 2 }).tap(source, { ...SOON, count: 2 });
  assert.match(player.message, /Only the top card/);
  assert.deepEqual(await made(), []);
});

test("with one-tap play a double tap plays one card", async () => {
  const { player, move, made } = await where("backbone", "two in a row", { one_tap: true });
  await player.tap("w");
  await player.tap("w", { gap: 400 });
  assert.deepEqual(await made(), [move]);
});

test("a double tap on a card that can go home does not bury it, and a single one does", async () => {
  for (const isDouble of [true, false]) {
    const { player, move, source, made } = await where("casket", "home from a reserve");
    (await player.tap("w")).touchPile(source);
    await (isDouble ? player.tap(source, SOON) : player.wait(700));
    assert.deepEqual(await made(), [isDouble ? move : `w-${source}`]);
  }
});

test("a double tap on the last card keeps the redeal", async () => {
  const player = await sit().deal("braid", 7);
  while (player.view.piles[0].hidden > 1) await player.keys("d");
  await player.touchPile("s").tap("s", SOON);
  assert.match(player.message, /To redeal/);
  assert.equal(player.view.round, 1);
  assert.equal((await player.tap("s")).view.round, 2);
});

test("a doubled tap on a stock that deals to several wastes deals once", async () => {
  for (const game of ["well", "very-well"]) {
    const player = await sit().deal(game);
    await player.touchPile("s").tap("s", { gap: 300 });
    assert.deepEqual(await player.moves(), ["draw"]);
    assert.match(player.message, /wait a moment/);
    await player.tap("s", { gap: 300 });
    assert.deepEqual(await player.moves(), ["draw", "draw"]);
  }
});

test("a doubled tap on the stock buries no card, and a run of quick taps loses none", async () => {
  for (const [gaps, draws] of [
    [[80], 1],
    [[180], 1],
    [[250], 2],
    [[80, 500, 80], 2],
    [[80, 80], 3],
    [[150, 250, 90, 120, 300, 100], 7],
  ]) {
    const player = (await sit().deal("braid", 7)).touchPile("s");
    for (const gap of gaps) player.touchPile("s", { gap });
    assert.equal((await player.settle()).view.move_count, draws, String(gaps));
  }
});

test("a brisk player wins, and loses no tap, however late the answers are", async () => {
  for (const game of ["fort", "casket", "well"]) {
    const player = sit();
    const { moves } = await player.load("won", game, { count: 0 });
    let last = "";
    for (const [at, move] of moves.entries()) {
      for (const name of move.includes("-") ? move.split("-") : ["s"]) {
        // Only the same pile twice running needs a pause, and a plain draw only a glance.
        const pause = move === "draw" && game !== "well" ? 200 : 620;
        player.touchPile(name, { gap: name === last ? pause : 120 });
        last = name;
      }
      if (at % 7 === 0) await player.settle();
    }
    await (await player.settle()).wait(700);
    assert.deepEqual(await player.moves(), moves);
    assert.equal(player.state.mode.kind, "ending");
  }
});

test("a brisk player loses no press of a button", async () => {
  const [player, brisk] = [await sit().deal("braid", 7), { gap: 120 }];
  for (const _ of Array(6)) player.touchPile("s", brisk);
  for (const label of ["Undo", "Undo", "Undo", "Undo", "Redo", "Undo", "Redo"])
    player.touch(label, brisk);
  await player.settle();
  assert.deepEqual(await player.moves(), ["draw", "draw", "draw"]);
  for (const label of ["Menu", "History", "Replay", "Next move", "Next move", "Previous move"]) {
    await player.touch(label, brisk).settle();
  }
  assert.match(player.message, /^Move 2 of 3/);
  await player.touch("Close", brisk).tap("s", brisk);
  assert.equal(player.view.move_count, 4);
});

test("shortcuts go by the letter that a key types or, if it types none, by its place", async () => {
  const player = await sit().deal("braid", 7);
  const count = async (key, code, more) =>
    (await player.type(key, { code, ...more }).settle()).view.move_count;
  assert.equal(await count("в", "KeyD"), 1);
  assert.equal(await count("я", "KeyZ", { ctrlKey: true }), 0);
  assert.equal(await count("Ζ", "KeyZ", { metaKey: true, shiftKey: true }), 1);
  assert.equal(await count("z", "KeyY", { ctrlKey: true }), 0); // German
  assert.equal(await count("d", "KeyH"), 1); // Dvorak
  assert.equal(await count("d", "KeyD", { repeat: true }), 1);
  assert.equal(await count("d", "KeyD", { ctrlKey: true }), 1);
  assert.equal(await count("d", "KeyD", { altKey: true }), 1);
  assert.equal(player.type("؟", { code: "Slash", shiftKey: true }).state.dialog.kind, "keys");
});

test("a key that can't act says so", async () => {
  const player = sit();
  for (let deal = 1; player.state.table.shifts?.length !== 0; deal += 1)
    await player.deal("braid", deal);
  for (const [key, words] of [
    ["t", /No card can move/],
    ["a", /No card can move/],
    ["e", /Finish works/],
    ["r", /nothing to redo/],
    ["f", /First go to a card/],
  ]) {
    assert.match((await player.keys(key)).message, words);
  }
});
