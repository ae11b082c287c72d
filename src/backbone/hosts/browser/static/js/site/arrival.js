/** Shows how far Python has got with downloading and starting, and what to do if it fails. */

import { byId, fill, html, pill } from "../dom.js";
import { _, formatNumber } from "../language.js";
import { lastLine } from "./failures.js";
import { start, watchStatus } from "./table.js";

/** @import { Status } from "./table.js" */

const tooOld = byId("too-old");
const controls = [byId("table"), byId("title"), byId("facts"), byId("tools")];
const box = html("section", { id: "arrival" });
const words = html("p", { role: "status" });
const [bar, figures] = [html("progress"), html("p")];

/** @param {number} bytes */
function megabytes(bytes) {
  return formatNumber(bytes / 1e6, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {Status["progress"]} progress */
function showProgress(progress) {
  const isDownloading = progress && progress.arrived < progress.total;
  const text = isDownloading
    ? _("Downloading Backbone. This is needed only once.")
    : _("Starting Backbone…");
  if (words.textContent !== text) words.textContent = text;
  bar.setAttribute("aria-label", text);
  if (!box.contains(bar)) fill(box, words, bar, figures);
  if (isDownloading) {
    const [arrived, total] = [progress.arrived, progress.total].map(megabytes);
    bar.value = progress.arrived / progress.total;
    figures.textContent = _("{arrived} of {total} MB", { arrived, total });
  } else {
    bar.removeAttribute("value");
    figures.textContent = "";
  }
}

/** @param {NonNullable<Status["why"]>} why */
function showFailure({ kind, message }) {
  const isDownload = kind === "download";
  words.textContent = isDownload
    ? _("The download did not finish. Check the connection, then try again.")
    : _("Backbone could not start. Closing other tabs and apps may help.");
  console.error(message);
  const detail = !isDownload && html("p", {}, html("small", {}, lastLine(message)));
  const retry = pill(_("Try again"), start, true);
  fill(box, words, detail, retry);
  tooOld.after(box);
  retry.focus();
}

/** @param {boolean} hasCards whether the last table is on show, which needs no box over it */
export function showArrival(hasCards) {
  byId("not-arrived").remove();
  addEventListener("online", start);
  for (const part of controls) part.inert = true;
  if (hasCards) byId("message").textContent = _("Starting Backbone…");
  // Python's start takes every core, so the cards are drawn first. A hidden page draws nothing.
  if (hasCards && !document.hidden) requestAnimationFrame(() => setTimeout(start));
  else start();
  let isQuiet = hasCards;
  watchStatus(({ stage, progress, why }) => {
    isQuiet = stage === "running" || (isQuiet && !progress && !why);
    tooOld.classList.toggle("certain", why?.kind === "old");
    tooOld.hidden = why?.kind !== "old";
    if (isQuiet || why?.kind === "old") return box.remove();
    if (why) return showFailure(why);
    showProgress(progress);
    if (!box.isConnected) tooOld.after(box);
  });
}

export function showArrived() {
  for (const part of controls) part.inert = false;
}
