/** Past games, to replay, review, resume or deal again. */

import { get } from "../api.js";
import { start } from "../dealing.js";
import { html, pill } from "../dom.js";
import { report } from "../session.js";
import { counted, duration } from "../words.js";
import { closePanel, faultLine, openPanel } from "./panel.js";

/**
 * @typedef {object} PastGame
 * @property {number} id
 * @property {string} name
 * @property {string} options
 * @property {string | null} deal
 * @property {number} updated_at
 * @property {number} seconds
 * @property {number} move_count
 * @property {number} score
 * @property {number} won
 * @property {number} used_undo
 * @property {number} help
 * @property {number} imported
 */

/** @param {(id: number, reviewed: boolean) => Promise<void>} lookBack */
export async function openHistory(lookBack) {
  const { line, guarded } = faultLine();
  const list = html("div");
  const more = pill("Show more", guarded(addPage));

  /** @param {PastGame} game */
  function entry(game) {
    const look = (/** @type {boolean} */ reviewed) => () => {
      closePanel();
      lookBack(game.id, reviewed).catch(report);
    };
    const actions = [
      pill("Replay", look(false)),
      pill("Review", look(true)),
      pill(
        "Resume",
        guarded(() => start(`games/${game.id}/resume`)),
      ),
      pill(
        "Deal again",
        guarded(() => start(`games/${game.id}/again`)),
      ),
    ];
    const title = `${game.name} ${game.options}`.trim() + (game.deal ? `, deal ${game.deal}` : "");
    const words = html(
      "div",
      {},
      html("b", {}, title),
      html("div", { class: "soft" }, outcome(game)),
    );
    const group = html("div", { class: "row", role: "group", "aria-label": title }, ...actions);
    return html("div", { class: "past" }, words, group);
  }

  async function addPage() {
    const page = await get(`history?skip=${list.childElementCount}`);
    list.append(...page.games.map(entry));
    more.hidden = !page.more;
  }

  await addPage();
  const empty = !list.childElementCount && html("p", {}, "The games that you play will be here.");
  openPanel("History", [line, empty, list, html("div", { class: "row" }, more)], true);
}

/** @param {PastGame} game */
function outcome(game) {
  const when = new Date(game.updated_at * 1000);
  return [
    game.won ? "Won" : `Score ${game.score}`,
    counted(game.move_count, "move"),
    duration(game.seconds),
    game.used_undo && "with undo",
    game.help && "with help",
    game.imported && "imported",
    when.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ]
    .filter(Boolean)
    .join(" · ");
}
