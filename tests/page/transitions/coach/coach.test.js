/** The four questions, put to the real coach. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Failed } from "../../../../src/backbone/page/js/api.js";
import { here } from "../../../../src/backbone/page/js/state/state.js";
import { plain } from "../../../../src/backbone/page/js/view/speech.js";
import { startService } from "../../../support/page/player.js";

const sit = startService("--coach");
const [WIN, PLAN] = ["Show me a win", "Step through"];

async function ask(player, name, more) {
  await player
    .call("wait_for_coach", { game: player.view.game })
    .catch(() => ask(player, name, more));
  return player.call(name, { ...here(player.state), ...more });
}

/** The first of the last positions of a won Fort of whose answer something holds. */
async function fortWhere(name, holds, from = -19) {
  const player = sit();
  for (let count = from; ; count += 1) {
    const { moves } = await player.load("won", "fort", { count });
    const answer = await ask(player, name);
    if (holds(answer)) return { player, answer, moves: moves.slice(0, count) };
  }
}

test("a hint points first, tells next, and explains in the panel", async () => {
  const { player, answer: hint } = await fortWhere("hint", ({ move }) => move.includes("-"));
  await player.touch("Hint").touch("Hint", { gap: 200 }).settle();
  assert.match(player.message, /Press Hint again/);
  assert.deepEqual(player.screen.marks, { piles: [hint.move.split("-")[0]] });
  assert.equal((await player.press("Hint")).message, plain(hint.speech.line));
  assert.equal(player.screen.marks.move, hint.move);
  await player.press("Why?");
  for (const { spans } of hint.speech.paragraphs)
    assert.ok(player.text("panel").includes(plain(spans)));
  const { text, card } = hint.speech.paragraphs.flatMap(({ spans }) => spans).find((it) => it.card);
  assert.deepEqual((await player.press(text)).screen.marks.lit, [card.id]);
  const next = (await player.press("Play this move")).screen.marks.move;
  assert.equal(next, (await ask(player, "hint")).move);
  assert.deepEqual((await player.play(next)).screen.marks, {});
  assert.match(player.text("panel"), /What should I do/);
  assert.ok((await player.press("Give me a hint")).screen.marks.move);
});

test("a game as good as lost offers its review, once a move has been made", async () => {
  const player = await sit().deal("braid", 7);
  await ask(player, "hint");
  await player.press("Coach", "Give me a hint");
  assert.match(player.text("panel"), /as good as lost.*New deal/);
  assert.doesNotMatch(player.text("panel"), /Review/);
  await player.press("Play this move");
  assert.match(player.text("panel"), /New deal.*Review/);
  assert.equal((await player.press("Review")).state.mode.kind, "review");
});

test("an answer about an old position is never shown", async () => {
  const player = await sit().deal("fort", 7);
  await ask(player, "hint");
  player.held.add("hint");
  assert.match((await player.press("Hint")).message, /thinking/);
  const [id, { outcome }] = [...player.running].find(([, work]) => work.names?.includes("hint"));
  await player.play("draw");
  player.send({ need: id, ...(await outcome) });
  assert.deepEqual([player.message, player.screen.marks], ["", {}]);
});

test("a hint asked for while the coach gets ready comes for the new position", async () => {
  const player = await sit().deal("fort", 7);
  player.replies.hint = () => Promise.reject(new Failed("preparing", ""));
  await player.touch("Hint").deliver(player.unanswered[0]);
  assert.match(player.message, /getting ready/);
  player.replies = {};
  player.held.add("hint");
  await player.play("draw", "draw");
  player.held.clear();
  assert.match((await player.settle()).message, /Press Hint again/);
  assert.equal((await player.play("draw")).message, "");
});

test("a plan is stepped through, and taking over keeps its moves", async () => {
  const { player, answer, moves } = await fortWhere(
    "hint",
    (it) => it.plan.length > 1 && !it.turns_up,
  );
  await player.press("Hint", "Why?", PLAN);
  for (const at of answer.plan.keys()) {
    assert.match(player.text("panel"), new RegExp(`Step ${at + 1} of ${answer.plan.length}`));
    await player.keys("ArrowRight");
  }
  assert.deepEqual(await player.moves(), moves);
  await player.press("Take over");
  assert.deepEqual(await player.moves(), [...moves, ...answer.plan.map(({ move }) => move)]);
});

test("moves are compared in a list, which says once if they are about equal", async () => {
  const { player, answer: all } = await fortWhere("compare", (it) => it.length > 2, 0);
  for (const [chances, figures] of [
    [[99, 98], 1],
    [[64, 12], all.length],
  ]) {
    player.replies.compare = async () =>
      all.map((it, at) => {
        const percent = chances[Math.sign(at)];
        return { ...it, place: it.move, chance: `${percent}%`, value: percent / 100 };
      });
    await player.press("Coach", "Compare moves");
    assert.equal(player.text("panel").match(/\d%/g).length, figures);
    assert.ok(all.every(({ move }) => player.offered("panel").includes(move)));
    await player.press("Close");
  }
});

test("a list whose first move needs memory says that its chances don't", async () => {
  const { player, answer: all } = await fortWhere("compare", (it) => it.length > 2, 0);
  for (const needs_memory of [false, true]) {
    player.replies.compare = async () => [{ ...all[0], needs_memory }, ...all.slice(1)];
    await player.press("Coach", "Compare moves");
    assert.equal(player.text("panel").includes("by the table alone"), needs_memory);
    await player.press("Close");
  }
});

test("the coach answers for any move, which is played only if the player then says so", async () => {
  const { player, answer: all, moves } = await fortWhere("compare", (it) => it.length > 1, 0);
  const { move } = all.at(-1);
  const { speech } = await ask(player, "why_not", { move });
  for (const way of ["from the list", "with the cards"]) {
    if (way === "from the list") await player.press("Coach", "Compare moves", move);
    else await (await player.press("Coach", "Why not this move?")).play(move);
    assert.ok(player.text("panel").includes(plain(speech.paragraphs[0].spans)), way);
    assert.deepEqual([await player.moves(), player.message], [moves, ""]);
  }
  await player.press("Play my move");
  assert.deepEqual(await player.moves(), [...moves, move]);
});

test("the stock can be looked through once it has shown", async () => {
  const player = await (await sit().deal("fort", 7)).press("Coach", "Look through the stock");
  assert.equal(player.state.mode.kind, "coach");
  while (player.view.round < 2) await player.keys("d");
  await player.press("Look through the stock");
  assert.match(
    player.text("panel"),
    new RegExp(`${player.view.piles[0].hidden} cards, from the top`),
  );
});

test("the verdict follows moves and undo, is silent in a review, and leads back", async () => {
  const player = sit();
  const count = Number((await player.load("thrown")).special);
  const { moves } = await player.load("thrown", "", { count });
  assert.match((await player.press("Coach", "Tell me now")).text("panel"), /found a way to win/);
  await (await player.press("Back", "Tell me after every move")).play(moves[count]);
  assert.match(player.text("strip"), /No longer winnable/);
  assert.match((await player.press("Undo")).text("strip"), /Still winnable/);
  await (await player.play(moves[count], moves[count + 1])).press("Review");
  assert.match(player.text("panel"), new RegExp(`Move ${count + 1} lost the game`));
  assert.doesNotMatch(player.text("strip"), /winnable/);
  await player.press("Close", "Why?", "Back to where I could win");
  assert.match(player.message, /Went back 2 moves/);
  assert.equal(player.view.move_count, count);
});

test("a shown win gives reasons, skips draws and steps back", async () => {
  const { player, answer } = await fortWhere("winning_line", Boolean, 0);
  const { steps } = answer;
  const first = steps.findIndex((step, at) => step.routine && steps[at + 1].routine);
  const end = steps.findIndex((step, at) => at > first && !step.routine);
  await (await player.press("Coach", WIN)).keys(...Array(first).fill("ArrowRight"));
  await player.press("Skip draws");
  assert.match(player.text("panel"), new RegExp(`${steps.length - end} moves to win`));
  assert.equal(player.message, plain(steps[end].speech.line));
  assert.equal((await player.press("Previous move")).screen.marks.move, "draw");
});

for (const entry of [WIN, "Watch the coach play"]) {
  test(`${entry}: watching changes nothing, and taking over plays what was shown`, async () => {
    const { player, moves } = await fortWhere("hint", Boolean);
    const figures = await player.call("statistics");
    await (await player.press("Coach", entry, "play")).wait(60_000);
    assert.match(player.text("panel"), /That wins/);
    await player.press("Close");
    assert.deepEqual([await player.moves(), await player.call("statistics")], [moves, figures]);
    await player.press("Coach", entry, "Next move", "Take over");
    assert.equal((await player.moves()).length, moves.length + 1);
  });
}

test("in a replay, the coach is asked about the position on show", async () => {
  const { player } = await fortWhere("hint", Boolean);
  await player.press("Menu", "History", "Replay", "Next move", "Hint", "Why?");
  assert.equal(player.screen.marks.move, (await ask(player, "hint", { count: 1 })).move);
  assert.match((await player.press("Back")).message, /^Move 2 of/);
});

test("a review holds its answer back, and trying again brings it up as advice", async () => {
  const player = sit();
  const count = Number((await player.load("thrown")).special);
  player.held.add("chances");
  await player.press("Coach", "Review");
  assert.match(player.message, new RegExp(`^Move ${count + 1} of`));
  assert.deepEqual(player.screen.marks, { played: "draw" });
  assert.match(
    JSON.stringify(player.screen.slots.panel),
    /"points":"0,\S+ 1,/,
    "a curve meanwhile",
  );
  player.held.clear();
  const { better } = (await (await player.settle()).press("Tell me why")).screen.marks;
  await player.press("Try again from here");
  assert.match(player.message, /has advice/);
  assert.equal((await player.press("Why?")).screen.marks.better, better);
  await player.play(better);
  assert.deepEqual((await player.moves()).slice(count), [better]);
});

test("a double tap skips no key moment, and a review that is not settled can look longer", async () => {
  const player = sit();
  await player.load("lost", "space");
  const found = await ask(player, "review");
  const drops = [3, 5].map((count) => ({ count, words: `Drop ${count}`, critique: null }));
  player.replies.chances = async () => ({ chances: Array(400).fill(0.5), drops });
  player.replies.review = async ({ longer }) => ({ ...found, settled: longer });
  (await player.press("Coach", "Review")).touch("Look longer");
  assert.match(player.text("panel"), /lost the game.*thinking/);
  await player.settle();
  assert.ok(!player.offered("panel").includes("Look longer"));
  await player.touch("Next key moment").touch("Next key moment", { gap: 200 }).settle();
  assert.match(player.text("panel"), /Drop 3/);
  assert.match(player.message, /^Move 4 of.*50%/);
});

test("the better move is found with the cards, and no game changes", async () => {
  const player = sit();
  const { moves } = await player.load("lost", "direction");
  const { critique } = await ask(player, "review");
  await (await player.press("Coach", "Review", "Find the better move")).play(critique.played);
  assert.match(player.text("panel"), /the same mistake/);
  assert.equal((await player.keys("u")).state.mode.line.at, critique.moves_before);
  for (const move of critique.better_line) if (!player.state.mode.isOver) await player.play(move);
  assert.match(player.text("panel"), /Yes/);
  assert.ok((await player.press("Back to the review")).screen.marks.better);
  await player.visit();
  assert.match(player.message, /proved that this position is lost/);
  await player.press("Coach", "Practice", "Look for mistakes in my last games");
  assert.match(player.message, /New positions found/);
  await player.press("Your own mistakes");
  assert.ok((await player.press("Tell me")).screen.marks.better);
  assert.deepEqual(await (await player.keys("Escape")).moves(), moves);
});

test("a review says whether its turning point is proved, and its better line is stepped through", async () => {
  const player = sit();
  await player.load("lost", "space");
  const found = await ask(player, "review");
  const { moves_before: count, better_line: line } = found.critique;
  const { moves } = await player.call("look", { ...here(player.state), count, line });
  const longer = [...line, moves.stock_move ?? moves.shifts[0].toSpliced(1, 1).join("-")];
  player.replies.review = async () => ({
    ...found,
    critique: { ...found.critique, better_line: longer },
  });
  await player.press("Coach", "Review");
  assert.ok(player.text("panel").includes(plain(found.speech.paragraphs[0].spans)));
  await player.press("Tell me why", PLAN, "Next move");
  assert.deepEqual([player.view.move_count, player.screen.marks.move], [count + 1, longer[1]]);
});

test("taps that wait for a try to be judged never reach the game", async () => {
  const player = sit();
  const { moves } = await player.load("lost", "direction");
  await player.press("Coach", "Review", "Find the better move");
  await player.touchPile("s").touchPile("s").touch("Close").settle();
  assert.deepEqual(await player.moves(), moves);
});

test("a puzzle's clue goes once a card has moved, as it says where one lay", async () => {
  const player = sit();
  await player.load("lost", "space");
  const found = await ask(player, "review");
  const critique = { ...found.critique, clue: [{ text: "Look here.", card: null }] };
  player.replies.review = async () => ({ ...found, critique });
  player.replies.try_move = async () => ({ outcome: "harmless", moves: ["draw"], words: "On." });
  await player.press("Coach", "Review", "Find the better move");
  assert.match(player.text("panel"), /Look here/);
  await player.touchPile("s").settle();
  assert.match(player.text("panel"), /On\./);
  assert.doesNotMatch(player.text("panel"), /Look here/);
});

test("where no deal can be won, any deal is offered", async () => {
  const player = sit();
  await player.call("change_settings", { changes: { level: "easy" } });
  await (await player.visit("?game=backbone-strict&deal=1&rows=4&column=15")).press("New deal");
  assert.match(player.text("dialogs"), /could not find such a deal/);
  assert.notEqual((await player.press("Take any deal instead")).view.deal, "1");
});
