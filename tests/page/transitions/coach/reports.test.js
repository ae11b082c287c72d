/** The report after a game, and Progress, with the real coach. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { startService } from "../../../support/page/player.js";

const newPlayer = startService("--coach");

/** Braid 8 is lost by its ninth move, which chooses the wrong direction. */
const BLUNDER = "h2-f1 draw draw draw w-f5 draw draw draw w-f3".split(" ");

async function afterBlunder() {
  const player = await newPlayer().deal("braid", 8);
  await player.play(...BLUNDER);
  return player;
}

const helpIn = async (player, id) =>
  (await player.call("history")).games.find((game) => game.id === id).help;

test("a game that is left gets its report unasked, and the next deal doesn't wait for it", async () => {
  const player = await afterBlunder();
  const { id } = player.state.table;
  player.held.add("prepare_report");
  await (await player.press("New deal")).play("draw");
  assert.equal(player.state.table.move_count, 1);
  player.held.clear();
  await player.settle();
  assert.match(
    player.message,
    /^Your last game: You scored \d+, and the coach \d+\. Accuracy: \d+ /,
  );
  assert.equal(await helpIn(player, id), 0);

  await player.press("Report");
  assert.match(
    player.text("panel"),
    /Key choices.*You missed 1 key choice\..*Move 9: missed You played: move/,
  );
  assert.doesNotMatch(player.text("panel"), /You kept to the coach's rules/);
  await player.press("Move 9: missed", "Tell me why");
  assert.ok(player.screen.marks.better);
  await (await player.press("Close")).play("draw");
  assert.deepEqual([player.message, player.offered("strip")], ["", []]);

  const { table } = await player.call("resume", { id });
  await (await player.visit("", table.id)).play("draw");
  assert.notEqual(await helpIn(player, id), 0);
});

test("a report that was not shown is no help, after a slip or with the same cards", async () => {
  const player = await afterBlunder();
  await (await player.press("New deal", "Back to my game")).play("draw");
  assert.equal(player.state.table.helped, false);
  await (await player.press("Restart")).play("draw", "draw");
  assert.deepEqual([player.message, player.state.table.helped], ["", false]);
});

test("the end of a game shows its report, which is no help if Undo came first", async () => {
  for (const isSeen of [false, true]) {
    const player = newPlayer();
    if (!isSeen) player.held.add("prepare_report");
    const { moves } = await player.load("stuck");
    assert.equal(
      /Accuracy \d+ of 100.*You\d+ of \d+The coach\d+ of/.test(player.text("panel")),
      isSeen,
    );
    await player.press("Close", "Report");
    assert.equal(player.state.mode.kind, "ending");
    await player.press("Undo");
    player.held.clear();
    await player.play(moves.at(-1));
    assert.equal((await helpIn(player, player.state.table.id)) > 0, isSeen);
  }
});

test("a hint's move doesn't count, and the others do", async () => {
  const player = await newPlayer().deal("braid", 8);
  await (await (await player.play(...BLUNDER.slice(0, 8))).press("Hint")).play(BLUNDER[8]);
  await player.press("New deal", "Report");
  assert.match(player.text("panel"), /From \d choices.*1 move had help/);
  assert.doesNotMatch(player.text("panel"), /missed/);
});

test("older games are judged a few at a time, and Progress goes on with them", async () => {
  const player = newPlayer();
  for (let count = 0; count < 6; count++) await (await player.deal("braid", 8)).play(...BLUNDER);
  const unjudged = async () => (await player.call("progress", { game: "braid" })).unjudged;
  await (await player.deal("braid", 1)).play("draw");
  assert.equal(await unjudged(), 6);
  await player.wait(90_000);
  assert.equal(await unjudged(), 3);
  await player.press("Menu", "Progress");
  assert.equal(await unjudged(), 0);
  assert.match(player.text("dialogs"), /Too early for a trend.*6 times, in 6 of your last 6 games/);

  const before = player.text("dialogs");
  await player.press("Start afresh");
  assert.doesNotMatch(player.text("dialogs"), /Braid/);
  assert.equal((await player.call("history")).games.length, 7);
  await player.press("Bring back the earlier figures");
  assert.equal(player.text("dialogs"), before);
  await player.press("Practise");
  assert.equal(player.state.dialog, null);

  const progress = await player.call("progress", { game: "braid" });
  const mistakes = [{ ...progress.mistakes[0], maxim: null }];
  player.replies.progress = async () => ({ ...progress, mistakes });
  assert.match((await player.press("Menu", "Progress")).text("dialogs"), /Other mistakes/);
  assert.doesNotMatch(player.text("dialogs"), /Practise/);
});
