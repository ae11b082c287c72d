import assert from "node:assert/strict";
import { test } from "node:test";
import { startService } from "../../support/page/player.js";
import { storm } from "../../support/page/storm.js";

const sit = startService();
const faces = ({ view }, name) =>
  view.piles.find((pile) => pile.name === name).cards.map(([, face]) => face);

async function begin(game) {
  const player = await sit().deal("backbone");
  return (await player.play("draw")).press("Menu", "Set up my table", game);
}

test("a brisk player names cards by rank and suit in either order, and loses no tap", async () => {
  const player = await (await begin("Fort")).tap("b");
  for (const key of ["7", "hearts", "spades", "Q", "2", "3", "clubs", "10 of diamonds"]) {
    player.touch(key, { gap: 150 });
  }
  assert.deepEqual(faces(await player.settle(), "b"), ["7H", "QS", "3C", "TD", "??"]);
  await player.touch("5 of clubs").touch("5 of clubs", { gap: 100 }).settle();
  assert.deepEqual(faces(player, "b").slice(4), ["5C", "??"], "a doubled tap enters one");
  await (await player.tap("b", { count: 3 })).press("9 of diamonds");
  assert.deepEqual(faces(player, "b"), ["7H", "QS", "3C", "9D", "5C", "??"]);
});

test("each draw asks which card came, and the other game is there to go back to", async () => {
  const player = await begin("Casket");
  await player.press("Skip the rest", "Yes, advise me");
  assert.match((await player.play("draw")).text("panel"), /Which card is on the waste now/);
  await (await player.press("ace of spades")).play("w-f3");
  assert.equal(player.view.score, 1);
  await player.press("More", "Show me a win");
  assert.match(player.text("panel"), /needs every card/);
  await (await player.keys("Escape")).press("Close");
  assert.deepEqual([player.view.game, await player.moves()], ["backbone", ["draw"]]);
  await player.press("Menu", "Set up my table", "Go on with it");
  assert.deepEqual(faces(player, "f3"), ["AS"]);
});

for (const [seed, game] of ["Braid", "Well"].entries()) {
  test(`a storm on a real table of ${game} loses no card`, async () => {
    await storm(await begin(game), seed + 1, 200);
  });
}
