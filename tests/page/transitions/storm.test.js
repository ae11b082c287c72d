import assert from "node:assert/strict";
import { test } from "node:test";
import { startService } from "../../support/page/player.js";
import { storm } from "../../support/page/storm.js";

const sit = startService();

for (const [seed, game] of ["backbone", "braid", "fort", "casket", "well"].entries()) {
  const skip = seed > 1 && !process.env.ALL_TESTS && "left to make test-all";
  test(`a storm in ${game} loses no game and no card`, { skip }, async () => {
    const player = sit();
    await player.load("won", game);
    const [{ id }, record] = [player.state.table, await player.moves()];
    const seen = await storm(player, seed + 1, 400);
    assert.ok(seen.size > 4, [...seen].join());
    await player.visit("", id);
    assert.deepEqual(await player.moves(), record);
  });
}
