/** Starting games. */

import { post } from "./api.js";
import { absence, PREPARING } from "./coach/ask.js";
import { html, pill } from "./dom.js";
import { say } from "./messages.js";
import { closePanel, openPanel } from "./panels/panel.js";
import { adopt, inTurn, report, table } from "./session.js";
import { closeTransport } from "./transport.js";

/** @import { Options } from "./types.js" */
/** @typedef {{game: string, options: Options, level?: string, deal?: string}} Request */

let latest = 0;

/**
 * Replace the game on the table with the server's answer.
 * @param {string} path
 * @param {object} body
 */
export async function start(path, body = {}) {
  const own = ++latest;
  const answer = await post(path, body);
  if (answer.table) {
    closePanel();
    closeTransport();
    await inTurn(() => adopt(answer));
  }
  return own === latest ? answer : {};
}

/** @param {Request} request */
export async function deal(request) {
  const { status, reason } = await start("deal", request);
  if (!status) return;
  const { level } = request;
  const article = level === "easy" ? "an" : "a";
  const isWaiting = status === "preparing" || status === "dropped";
  const why = {
    absent: absence(reason),
    "out of reach": `The solver could not find ${article} ${level} deal under these rules.`,
  };
  const note = html("p", {}, isWaiting ? PREPARING : why[/** @type {"absent"} */ (status)]);
  const anyDeal = () => deal({ ...request, level: "any" }).catch(report);
  openPanel(`Finding ${article} ${level} deal`, [
    note,
    pill("Take any deal instead", anyDeal, true),
  ]);
  if (isWaiting) await waitForDeal(request, note);
}

/**
 * Keep asking, for as long as the player leaves the note open.
 * @param {Request} request
 * @param {Element} note
 */
async function waitForDeal(request, note) {
  const { status } = await post("deal/prepare", { game: request.game, options: request.options });
  if (!note.isConnected) return;
  if (status === "preparing") await waitForDeal(request, note);
  else await deal(request);
}

/** Another deal of the game on the table. @param {string} level */
export function dealNext(level) {
  if (level !== "any") say("Finding a deal…");
  return deal({ game: table.game, options: table.options, level });
}
