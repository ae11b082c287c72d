/** Stray taps in each of the coach's modes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { startService } from "../../../support/page/player.js";
import { storm } from "../../../support/page/storm.js";

const sit = startService("--coach");

test("storms through every mode lose nothing, and late answers insert no button", async () => {
  const seen = new Set();
  for (const [seed, entry] of [
    "Review",
    "Compare moves",
    "Practice",
    "Show me a win",
    "Review",
    "Lessons",
  ].entries()) {
    const player = sit();
    await player.load("thrown", "", { count: entry === "Review" ? undefined : 150 });
    for (const kind of await storm(await player.press("Coach", entry), seed + 1, 200))
      seen.add(kind);
  }
  // Chance seldom leads this deep, so one storm starts here.
  const player = sit();
  await player.load("lost", "direction");
  await player.press("Coach", "Review", "Find the better move");
  for (const kind of await storm(player, 7, 60)) seen.add(kind);
  for (const kind of ["coach", "why", "compare", "why not", "review", "puzzle", "watch"]) {
    assert.ok(seen.has(kind), kind);
  }
});
