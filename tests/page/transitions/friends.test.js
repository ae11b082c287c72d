/** Sharing a game, and playing against a friend's. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { startService } from "../../support/page/player.js";

const sit = startService();

/** A player whose device has a share sheet. Gives the messages that it is handed. */
function withShareSheet() {
  const sent = [];
  const share = async ({ text }) => void sent.push(text);
  Object.defineProperty(globalThis, "navigator", { value: { share }, configurable: true });
  return sent;
}

/** The message that Anna sends after two draws. */
async function annasMessage() {
  const sent = withShareSheet();
  const anna = await (await sit().deal("braid", 7)).play("draw", "draw");
  await anna.press("Menu", "Play against a friend");
  await anna.touch("name", { value: "Anna <b>" }).settle();
  await anna.press("Share");
  assert.equal(anna.state.settings.name, "Anna <b>");
  return sent[0];
}

const linkIn = (message) => message.slice(message.indexOf("?"));

test("a friend who has never played sees the result to beat, and then both games", async () => {
  const message = await annasMessage();
  assert.match(message, /^Braid, deal 7: 1 of 104 cards, no help\n/);
  const friend = await sit().visit(linkIn(message));
  assert.match(friend.text("panel"), /Anna <b> has played this deal.*1 of 104/);
  await (await friend.press("Play Braid")).play("h5-f1");
  await friend.visit("", friend.state.table.id);
  assert.match(friend.message, /^To beat: Anna <b>, 1 of 104 cards/);
  await friend.press("Menu", "Play against a friend", "See both games");
  assert.match(friend.text("dialogs"), /You got more cards home. Your games parted at your move 1/);
  assert.match(friend.text("dialogs"), /Move 1 of 1: Move the .*Move 1 of 2: Draw/);
  await friend.press("Next move");
  assert.match(friend.text("dialogs"), /The end, after 1 move.*Move 2 of 2/);
});

test("one tap shares a finished game, even if it is doubled, and a friend's is set beside it", async () => {
  const [sent, player] = [withShareSheet(), sit()];
  await player.call("change_settings", { changes: { name: "Ben" } });
  await player.load("won", "fort");
  await player.touch("Share").touch("Share", { gap: 100 }).settle();
  assert.deepEqual([sent.length, player.state.dialog], [1, null]);
  assert.match(sent[0], /^Fort, deal \d+ ★ round \d, with help\n/);
  await player.visit(linkIn(sent[0]).replace("Ben", "Eve"));
  await player.load("won", "fort");
  assert.match(player.text("panel"), /You are level.Eve: ★ round.*See both games/);
});

test("a second friend's game of one deal gets a verdict of its own", async () => {
  const [sent, anna, player] = [withShareSheet(), sit(), sit()];
  const { moves } = await anna.load("won", "fort");
  await anna.press("Share");
  await anna.deal("fort", anna.view.deal);
  await (await anna.play("draw")).press("Menu", "Play against a friend", "Share");
  await (await player.deal("fort", anna.view.deal)).play(...moves);
  for (const [message, verdict] of [
    [sent[1], /You did better than your friend/],
    [sent[0].replace("&time", "&name=Anna&time"), /You did better than Anna/],
  ]) {
    await player.press("Menu", "Play against a friend");
    await player.touch("paste", { value: message }).settle();
    assert.match((await player.press("Open the message")).text("panel"), verdict);
  }
});

test("a message can be pasted, and its deal found again after another game", async () => {
  const [message, friend] = [await annasMessage(), await sit().deal("fort")];
  await friend.press("Menu", "Play against a friend");
  await friend.touch("paste", { value: message.replaceAll("\n", " ") }).settle();
  assert.equal((await friend.press("Open the message")).state.mode.kind, "challenge");
  assert.equal((await friend.press("New deal")).state.challenge, null);
  await friend.press("Menu", "Play against a friend", "Open");
  assert.deepEqual([friend.view.deal, friend.state.mode.kind], ["7", "challenge"]);
});

test("a won deal of the day shows its star and the streak, unless it was won later", async () => {
  const player = sit();
  await player.load("won", "fort");
  const calendar = await player.call("calendar", { game: "fort" });
  for (const [outcome, day] of [
    ["won", "2026-12-30"],
    ["won later", "2026-12-29"],
  ]) {
    player.replies.calendar = async () => ({ ...calendar, days: { [day]: outcome }, streak: 3 });
    await player.load("won", "fort");
    await player.send({ now: (state) => ({ ...state, daily: { day, level: null } }) }).settle();
    assert.equal(/★ for .*December.* Streak: 3 days/.test(player.text("panel")), outcome === "won");
  }
});

test("a link that is cut short opens its deal under a warning", async () => {
  const friend = await sit().visit(linkIn(await annasMessage()).slice(0, -16));
  assert.deepEqual([friend.view.deal, friend.state.challenge], ["7", null]);
  assert.match(friend.text("banner"), /cut short/);
});

test("a game offers its own levels, and says so where the chosen one is not among them", async () => {
  const player = await sit().deal("backbone-three-pass");
  await player.call("change_settings", { changes: { level: "hard" } });
  await (await player.visit()).press("deal");
  const levels = ["any", "winnable", "easy", "medium", "hard"];
  assert.deepEqual(
    player.offered("dialogs").filter((key) => levels.includes(key)),
    levels.slice(0, 3),
  );
  await player.call("deal", { game: "backbone-strict" });
  await (await player.visit()).press("New deal");
  assert.match(player.message, /has no deals of that level/);
  assert.match(player.text("header"), /Winnable deal/);
});
