/** Opening games, the way back, dialogs, the clock and other windows. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Failed } from "../../../src/backbone/page/js/api.js";
import { setHidden } from "../../../src/backbone/page/js/state/sync.js";
import { startService } from "../../support/page/player.js";

const sit = startService();
const failing = (kind) => () => Promise.reject(new Failed(kind, "Backbone isn't answering."));
const choose = (player, label, value, nth) => player.touch(label, { value, nth }).settle();

test("a first visit offers nine games, the day's deal and a guide, each one tap away", async () => {
  const offered = (await sit().visit()).offered("panel");
  assert.equal(offered.length, 1 + 9 + 3);
  for (const [label, level, game] of [
    ["Play Backbone", "any", "backbone"],
    ["Casket", "any", "casket"],
    ["Deal of the day", "daily", "backbone"],
    ["Guided first game", "lesson", "backbone"],
  ]) {
    const { state } = await (await sit().visit()).press(label);
    assert.deepEqual(
      [state.mode.kind, state.table.level, state.table.game],
      ["playing", level, game],
    );
  }
});

test("the welcome goes with the first move, and stays away from a link or a second visit", async () => {
  const player = await (await sit().visit()).play("draw");
  assert.deepEqual([player.state.mode.kind, player.view.move_count], ["playing", 1]);
  assert.equal((await player.visit()).state.mode.kind, "playing");
  assert.ok((await sit().visit("?game=fort")).offered("strip").includes("Learn to play"));
});

test("the guide plays its own moves when asked, and shows a question's answer first", async () => {
  const player = await (await sit().visit()).press("Guided first game");
  while (player.state.table.guided.stage !== "over") {
    const { stage, move } = player.state.table.guided;
    assert.equal(player.screen.marks.move, stage === "question" ? undefined : move);
    if (stage === "question") await player.press("Show me");
    assert.equal((await (await player.press("Play this move")).moves()).at(-1), move);
  }
});

test("another game on the table says so, and offers the way back", async () => {
  for (const slip of ["New deal", "Restart", "link"]) {
    for (const wayBack of ["Undo", "Back to my game"]) {
      const player = await (await sit().deal("braid", 7)).play("draw");
      const [{ id }, figures] = [player.state.table, await player.call("statistics")];
      for (const number of [8, 9]) {
        if (slip === "link") await player.visit(`?game=braid&deal=${number}&fbclid=IwAR0`);
        else await player.press(slip);
        assert.match(player.message, /Your other game is kept/);
      }
      assert.match((await player.press(wayBack)).message, /just as you left it/);
      assert.equal(player.state.table.id, id);
      assert.deepEqual(await player.call("statistics"), figures);
    }
  }
});

test("no way back is offered to a game that is over or untouched, though Undo goes there", async () => {
  const [winner, loser, idler] = [sit(), sit(), await sit().deal("fort")];
  await winner.load("first where", "backbone", { wanted: "finish" });
  await winner.press("Finish");
  await loser.play((await loser.load("stuck", "", { count: -1 })).moves.at(-1));
  for (const player of [winner, loser, idler]) {
    const { id } = player.state.table;
    await player.keys("n");
    assert.ok(!player.offered("strip").includes("Back to my game"));
    assert.doesNotMatch(player.message, /kept/);
    assert.equal((await player.press("Undo")).state.table.id, id);
  }
});

test("a bad link's warning stays until it is closed", async () => {
  const player = await sit().visit("?game=braid&deal=12x45");
  await (await player.wait(20_000)).play("draw");
  assert.match(player.text("banner"), /12x45/);
  assert.equal((await player.press("banner: Close")).text("banner"), "");
});

test("the second half of a double tap presses nothing, wherever it lands", async () => {
  const player = await (await sit().deal("braid", 7)).play("draw");
  const again = { gap: 450, spot: "Menu" };
  await player.touch("Menu").touch("Restart this deal", again).touch("Close", again).settle();
  assert.equal(player.state.dialog.kind, "menu");
  await player.touch("Close").touchPile("s", { gap: 200, spot: "Close" }).settle();
  await player.touch("New deal").touch("New deal", { gap: 200 }).settle();
  assert.equal(player.state.table.id, 2);
  await player.touch("Undo").settle();
  assert.deepEqual(await player.moves(), ["draw"]);
  assert.equal(player.touch("Coach").touch("Coach", { gap: 300 }).state.mode.kind, "coach");
});

test("a press that began before its control appeared is dropped", async () => {
  const player = await sit().deal("braid", 7);
  const touch = { x: 0, y: 0, downAt: player.now, upAt: player.now + 900 };
  player.now += 500;
  await player.keys("m");
  await player.send({ control: "dialogs: Restart this deal", touch }).settle();
  assert.equal(player.state.dialog.kind, "menu");
});

test("a press that waits its turn is dropped if its control has gone", async () => {
  const player = await (await sit().deal("braid", 7)).press("deal");
  await player.touch("New deal").touch("New deal").touch("Deal of the day").settle();
  assert.deepEqual([player.state.table.id, player.state.table.level], [2, "any"]);
});

test("changed options have no odds, and outlast a closed dialog and a refused deal", async () => {
  const player = await (await sit().deal("braid", 7)).press("deal", "Options");
  assert.match(player.text("dialogs"), /can be won. Without peeking/);
  const nth = (await player.call("catalogue"))
    .find(({ id }) => id === "braid")
    .options.filter((it) => it.default !== Boolean(it.default))
    .findIndex(({ name }) => name === "braid");
  await choose(player, "select", "30", nth);
  assert.doesNotMatch(player.text("dialogs"), /twenty|of deals tried/);
  assert.match((await player.press("Deal of the day")).state.dialog.fault, /standard rules/);
  assert.match((await player.press("Close")).message, /options that you changed/);
  await choose(await player.press("deal"), "Deal number", "123");
  const { view, state } = await player.press("New deal");
  assert.deepEqual([view.deal, view.options, state.drafts], ["123", { braid: 30 }, {}]);
});

test("the last game is continued whatever the options, and is marked as half played", async () => {
  const player = await (await sit().deal("backbone-short", 7)).play("draw");
  await (await player.deal("fort")).press("game");
  assert.match(player.text("dialogs"), /Half played: Backbone, short/);
  await choose(await player.press("Backbone", "Options"), "select", "1");
  await player.press("Continue last game");
  assert.deepEqual([player.view.game, await player.moves()], ["backbone-short", ["draw"]]);
  await (await player.deal("well")).press("deal");
  assert.ok(!player.offered("dialogs").includes("Continue last game"));
});

test("a slow search for a deal shows, and closing it calls it off", async () => {
  const player = sit();
  await player.call("change_settings", { changes: { level: "hard" } });
  const { promise, resolve } = deferred();
  player.replies.find_deal = () => promise;
  await (await player.deal("fort", 7)).touch("New deal").deliver(player.unanswered[0]);
  assert.match(player.text("dialogs"), /Finding a hard deal/);
  player.touch("Close");
  resolve(null);
  assert.equal((await player.settle()).view.deal, "7");
});

function deferred() {
  const parts = {};
  parts.promise = new Promise((resolve) => Object.assign(parts, { resolve }));
  return parts;
}

test("the rules speak of runs only where there are rows, and name the guide's game", async () => {
  for (const { id, name, picture, family } of await sit().call("catalogue")) {
    const player = await (await sit().deal(id)).press("Rules");
    const hasRows = picture.piles.some(({ kind }) => kind === "row");
    assert.equal(/whole run/.test(player.text("dialogs")), hasRows, id);
    const label = player.offered("dialogs").find((it) => it.startsWith("Guided"));
    const { view } = await player.press(label);
    assert.equal(
      label.replace("Guided first game", ""),
      view.name === name ? "" : ` of ${view.name}`,
      family,
    );
  }
});

test("a calendar that is left open learns the new day, and today's deal is that day's", async () => {
  const player = await (await sit().deal("fort")).press("Menu", "Daily deals");
  const calendar = await player.call("calendar", { game: "fort" });
  const today = new Date(Date.parse(calendar.today) + 86_400_000).toISOString().slice(0, 10);
  player.replies.calendar = async () => ({ ...calendar, today });
  player.day = "Tuesday";
  await player.send({ now: (state) => setHidden(state, false) }).settle();
  assert.equal(player.screen.controls.get(`dialogs: ${today}`)["aria-current"], "date");
  const asked = [];
  player.replies.deal = (request) => void asked.push(request);
  await player.press("Play today's deal");
  assert.deepEqual(asked, [{ game: "fort", level: "daily" }]);
});

test("the header names a daily deal by its date", async () => {
  const player = await (await sit().deal("fort")).press("Menu", "Daily deals", "Play today's deal");
  const day = Number(player.state.daily.day.slice(-2));
  assert.match(player.text("header"), new RegExp(`Daily.* [A-Z][a-z]{2} ${day}Score`));
  assert.ok(!player.text("header").includes(player.view.deal));
});

test("the history says which games are no result", async () => {
  const player = await (await sit().deal("fort")).play("draw");
  assert.doesNotMatch((await player.press("Menu", "History")).text("dialogs"), /not counted/);
  await player.press("Close", "Coach", "Guided first game", "Play this move", "Menu", "History");
  assert.equal(player.text("dialogs").match(/not counted/g).length, 1);
  assert.equal(player.text("dialogs").match(/Guided game/g).length, 1);
});

test("Show more lists each game once", async () => {
  const player = sit();
  for (let deal = 1; deal <= 55; deal += 1) await (await player.deal("fort", deal)).keys("d");
  await player.press("Menu", "History");
  await player.touch("Show more").touch("Show more", { gap: 100 }).settle();
  assert.equal(player.state.dialog.games.length, 50);
  const deals = (await player.press("Show more")).state.dialog.games.map(({ deal }) =>
    Number(deal),
  );
  assert.deepEqual(
    deals,
    Array.from({ length: 55 }, (_, at) => 55 - at),
  );
});

test("every control acts on a replay, and not on the hidden game", async () => {
  const player = sit();
  await player.load("won", "fort", { count: 6 });
  await (await (await player.deal("backbone", 7)).play("draw")).press("Menu", "History");
  await player.touch("Replay", { nth: 1 }).settle();
  for (const [key, at] of Object.entries({ ArrowRight: 2, r: 3, R: 4, u: 3, ArrowLeft: 2 })) {
    assert.match((await player.keys(key)).message, new RegExp(`^Move ${at} of 6`));
  }
  assert.match((await player.press("Rules")).text("dialogs"), /Rules of Fort/);
  await player.press("Close", "Menu", "Share, export or import");
  assert.match(player.state.dialog.record, /game: fort/);
  assert.match((await (await player.press("Close")).tap("s")).message, /only looking/);
  assert.deepEqual(await player.moves(), ["draw"]);
  const { view, state } = await player.press("Restart");
  assert.deepEqual([view.game, view.move_count, state.mode.kind], ["fort", 0, "playing"]);
});

test("a replay plays by itself to its end, and trying again from a win keeps the win", async () => {
  const player = sit();
  const { moves } = await player.load("won", "fort");
  assert.match(player.text("panel"), /A won game.*imported/);
  assert.doesNotMatch(player.text("panel"), /0:00|You won/);
  await choose(await player.press("Menu", "History", "Replay", "play"), "select", "60");
  assert.match((await player.wait(60 * moves.length)).message, /^The end, after/);
  await (await choose(player, "moves", "0")).press("Try again from here");
  await player.play("draw");
  const [latest, earlier] = (await player.call("history")).games;
  assert.deepEqual([latest.move_count, earlier.move_count, earlier.won], [1, moves.length, 1]);
});

test("a move in one tab leaves another tab's deal alone, and a stale tab catches up", async () => {
  const first = await (await sit().deal("braid", 7)).play("draw");
  const [stale, other] = [await first.anotherTab().visit("?game=braid&deal=7"), first.anotherTab()];
  await other.visit("?game=braid&deal=8");
  for (const player of [first, other, stale]) await player.play("draw");
  assert.deepEqual([other.view.deal, await other.moves()], ["8", ["draw"]]);
  assert.match(stale.message, /caught up/);
  assert.equal(stale.view.move_count, 2);
});

test("settings follow between devices, and a change that fails is not ticked", async () => {
  const first = await sit().deal("braid");
  const second = await first.anotherTab().visit();
  await choose(await first.press("Menu", "Settings"), "Four-colour deck", true);
  assert.ok((await second.wait(4000)).state.settings.four_colours);
  second.replies.change_settings = failing("offline");
  const isTicked = () => second.screen.controls.get("dialogs: Quiet sounds").checked;
  (await second.press("Menu", "Settings")).touch("Quiet sounds", { value: true });
  assert.ok(isTicked());
  assert.match((await second.settle()).state.dialog.fault, /isn't answering/);
  assert.ok(!isTicked());
});

test("only time near the player's own input is counted, and none in a hidden tab", async () => {
  const player = await (await sit().deal("braid")).play("draw");
  const onlooker = await player.anotherTab().visit();
  for (const each of [player, onlooker]) await each.wait(300_000);
  assert.match(player.text("header"), /Time 0:59/);
  assert.match(onlooker.text("header"), /Time 0:00/);
  await (await player.keys("d")).wait(3000);
  await player.send({ now: (state) => setHidden(state, true) }).settle();
  await player.wait(600_000);
  assert.equal(Math.round((await player.call("open_link")).table.seconds), 63);
});

test("the clock stops while the service is away, and the warning goes when it is back", async () => {
  const player = await (await sit().deal("braid")).play("draw");
  player.replies.check_in = failing("offline");
  assert.match((await player.wait(30_000)).text("banner"), /isn't answering/);
  assert.match(player.text("header"), /Time 0:04/);
  player.replies = {};
  assert.equal((await player.wait(1000)).text("banner"), "");
});

test("without a coach, asking says so and play goes on", async () => {
  const player = await (await sit().deal("braid")).press("Hint");
  assert.match(player.message, /coach isn't available/);
  assert.deepEqual(await (await player.play("draw")).moves(), ["draw"]);
});

test("a double tap that shrinks a dialog doesn't close it by its backdrop", async () => {
  const player = await (await sit().deal("fort")).play("draw");
  await player.press("Menu", "Progress");
  await player.touch("Start afresh").settle();
  await player.touch("progress", { spot: "Start afresh", gap: 100 }).settle();
  assert.match(player.text("dialogs"), /Bring back the earlier figures/);
  assert.equal((await player.touch("progress").settle()).state.dialog, null);
});
