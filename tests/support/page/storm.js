/** A seeded storm of presses, keys and late answers, and all that must hold through it. */

import assert from "node:assert/strict";
import { describe } from "../../../src/backbone/page/js/state/screen.js";
import { momentOf } from "../../../src/backbone/page/js/state/state.js";
import { close } from "../../../src/backbone/page/js/state/update.js";

const KEYS = [..."uurddfhhtcwlaie+-o", "Escape", "ArrowRight", "ArrowLeft"];
// These need a browser, or would only make the storm wait.
const LEFT_ALONE =
  /backup|record|Copy|file|Import|tablet|Look longer|last games|: (en|de|winnable|easy|medium|hard|)$/;
const VALUES = { select: "2", moves: "3", "Deal number": "12", paste: "?" };

function generator(seed) {
  let value = seed;
  return () => {
    value = (Math.imul(value, 1_664_525) + 1_013_904_223) >>> 0;
    return value / 2 ** 32;
  };
}

/** The buttons of the strip and of the panel's foot. */
function buttons(state) {
  const { strip, panel } = describe(state).slots;
  const within = (tag) =>
    tag.tag === "button" ? [tag.attributes.key] : (tag.children ?? []).flatMap(within);
  return [strip, panel.children[2] ?? ""].flatMap(within);
}

function check({ state, screen, view }) {
  const { choice, mode, sight, tasks, inputs } = state;
  const pile = (name) => view.piles.find((each) => each.name === name);
  if (choice)
    assert.ok(pile(choice.source).cards.length >= choice.count, "the cards in hand exist");
  if (!mode.line) assert.equal(sight, null, "only a line is looked at");
  if (mode.line && !screen.isBusy) assert.deepEqual(sight.moment, momentOf(mode.line));
  if (inputs.length > 1) assert.ok(screen.isBusy, "inputs wait only for an answer");
  if (tasks.length) assert.ok(screen.needs.has(tasks[0].id));
  for (const key of Object.keys(state.answers)) assert.ok(screen.keys.has(key));
  const { move, played, better, sequel = [] } = screen.marks;
  for (const name of [move, played, better, ...sequel].flatMap(
    (it) => it?.match(/\w+(?=-)|(?<=-)\w+/g) ?? [],
  )) {
    assert.ok(pile(name), `a mark on ${name}`);
  }
  for (const slot of Object.keys(screen.slots)) {
    assert.doesNotMatch(
      JSON.stringify(screen.slots[slot].children),
      /"[^"]*(undefined|NaN|\[object)/,
    );
  }
}

/** Gives the kinds of mode and dialog that it came through. */
export async function storm(player, seed, length) {
  const [random, seen] = [generator(seed), new Set()];
  const pick = (items) => items[Math.floor(random() * items.length)];
  for (let count = 0; count < length; count += 1) {
    const [roll, gap, before] = [random(), pick([30, 200, 450, 800, 800]), player.state];
    if (roll < 0.42 && player.unanswered.length) {
      const id = pick(player.unanswered);
      await player.deliver(id);
      const isLate = !id.startsWith("task") && !before.inputs.length;
      const isSamePlace =
        player.state.table === before.table && player.state.mode.kind === before.mode.kind;
      if (isLate && isSamePlace && !/^(look|reminder) /.test(id)) {
        assert.deepEqual(buttons(player.state), buttons(before), `${id} changed the buttons`);
      }
    } else if (roll < 0.7) {
      const all = [...player.screen.controls].filter(
        ([id, { on }]) => on && id !== "table" && !LEFT_ALONE.test(id),
      );
      const near = all.filter(([id]) => id.startsWith(before.dialog ? "dialogs" : "panel"));
      const [id, { key, checked }] = pick(
        before.dialog || (near.length && random() < 0.7) ? near : all,
      );
      player.touch(id, { gap, spot: random() < 0.2 ? "same" : id, value: VALUES[key] ?? !checked });
    } else if (roll < 0.85 && !before.dialog) {
      const [source, , target] = pick([
        ...before.table.shifts,
        ["s"],
        [pick(player.view.piles).name],
      ]);
      for (const name of [source, target].filter(Boolean)) player.touchPile(name, { gap });
    } else if (roll < 0.94) player.type(pick(KEYS), { focus: undefined });
    else if (roll < 0.96) player.send({ now: close });
    else await player.wait(pick([100, 1000, 5000]), { isSlow: true });
    check(player);
    seen.add(player.state.mode.kind).add(player.state.dialog?.kind);
  }
  await (await player.settle()).wait(700);
  await (await player.keys("Escape", "Escape", "Escape")).wait(5000);
  const { table } = await player.call("open_link", { id: player.state.table.id });
  assert.deepEqual(player.view.piles, table.piles, "the page shows what is saved");
  assert.deepEqual([player.state.inputs, player.state.tasks], [[], []]);
  return seen;
}
