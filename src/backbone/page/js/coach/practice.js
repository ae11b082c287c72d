/** Practice: positions from the player's own mistakes, and the shipped ones. */

import { call } from "../api.js";
import { fill, html, pill } from "../dom.js";
import { _ } from "../language.js";
import { closePanel, faultLine, openPanel } from "../panels/panel.js";
import { report } from "../session.js";
import { shown } from "../table/table.js";
import { ask } from "./ask.js";
import { pose } from "./puzzle.js";

/** @import { Collection } from "../types.js" */

const RECENT_GAMES = 5;

/** @param {string} game empty for the player's own mistakes */
async function practise(game) {
  const { id, revision, critique } = await call("next_exercise", { game });
  let isLeaving = false;
  async function next() {
    if (isLeaving) return;
    isLeaving = true;
    await practise(game).catch(report);
    isLeaving = false;
  }
  closePanel();
  await pose({ id, revision, seconds: 0 }, critique, _("Next position"), next);
}

export async function openPractice() {
  const { line, guarded } = faultLine();
  const [own, shipped] = [html("div"), html("div")];
  const progress = html("p", { class: "soft", role: "status" });

  /** @param {Collection} collection */
  function entry({ game, name, solved, total }) {
    const standing = total
      ? _("{solved} of {total} solved at the first try", { solved, total })
      : _("None yet. Each review keeps the mistakes that it finds.");
    const words = html("div", {}, html("b", {}, name), html("div", { class: "soft" }, standing));
    const start = pill(
      _("Practise"),
      guarded(() => practise(game)),
    );
    const attributes = { class: "collection", role: "group", "aria-label": name };
    return html("div", attributes, words, total > 0 && start);
  }

  async function list() {
    const [mine, ...others] = await call("collections", {});
    others.sort((a, b) => Number(b.game === shown.game) - Number(a.game === shown.game));
    fill(own, entry(mine));
    fill(shipped, ...others.map(entry));
    return mine.total;
  }

  async function search() {
    const [before, games] = [
      await list(),
      (await call("history", {})).games.slice(0, RECENT_GAMES),
    ];
    const { signal } = new AbortController();
    let isAbsent = false;
    /** @type {(delay: string, words: string) => void} */
    const tell = (delay, words) => {
      isAbsent = delay === "absent";
      if (delay !== "slow") fill(progress, words);
    };
    for (const [at, { id }] of games.entries()) {
      fill(progress, _("Reviewing game {at} of {count}…", { at: at + 1, count: games.length }));
      await ask("find_mistakes", { id }, { tell, signal });
      if (isAbsent || !progress.isConnected) return;
    }
    const count = (await list()) - before;
    fill(progress, _("New positions found: {count}.", { count }));
  }

  await list();
  openPanel(_("Practice"), [
    html("p", {}, _("Find the best move in one position. Your game stays as it is.")),
    line,
    own,
    html("div", { class: "row" }, pill(_("Look for mistakes in my last games"), guarded(search))),
    progress,
    shipped,
  ]);
}
