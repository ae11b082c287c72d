/** Shows how far Python has got with downloading and starting, and what to do if it fails. */

import { byId, create, patch } from "../browser/patch.js";
import { _, formatNumber } from "../language.js";
import { h } from "../view/parts.js";
import { lastLine } from "./failures.js";
import { tableWorker } from "./table.js";

/** @import { Status } from "./table.js" */

/** @param {number} bytes */
function megabytes(bytes) {
  return formatNumber(bytes / 1e6, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** @param {Status["progress"]} progress */
function progressParts({ arrived, total } = { arrived: 0, total: 0 }) {
  const isDownloading = arrived < total;
  const text = isDownloading
    ? _("Downloading Backbone. This is needed only once.")
    : _("Starting Backbone…");
  const figures = { arrived: megabytes(arrived), total: megabytes(total) };
  return [
    h("p", { role: "status" }, text),
    h("progress", {
      key: text,
      "aria-label": text,
      ...(isDownloading && { value: arrived / total }),
    }),
    h("p", isDownloading && _("{arrived} of {total} MB", figures)),
  ];
}

/** @param {NonNullable<Status["why"]>} why */
function failureParts({ kind, message }) {
  const known = {
    download: _("The download did not finish. Check the connection, then try again."),
    "switched off": _(
      "This browser has switched off WebAssembly, which Backbone needs. On an iPad, iPhone or Mac the cause may be Lockdown Mode, which you can turn off for this website alone.",
    ),
  }[kind ?? ""];
  const text = known ?? _("Backbone could not start. Closing other tabs and apps may help.");
  console.error(message);
  return [
    h("p", { role: "status" }, text),
    !known && h("p", h("small", lastLine(message))),
    h("button.pill.primary", { type: "button" }, _("Try again")),
  ];
}

/** @param {boolean} hasCards whether the last table is on show, which needs no box over it */
export function showLoading(hasCards) {
  const [tooOld, box, start] = [byId("too-old"), create(h("section")), () => tableWorker.start()];
  byId("not-arrived").remove();
  addEventListener("online", start);
  box.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && start());
  // Python's start takes every core, so the cards are drawn first. A hidden page draws nothing.
  if (hasCards && !document.hidden) requestAnimationFrame(() => setTimeout(start));
  else start();
  let isQuiet = hasCards;
  tableWorker.watch(({ stage, progress, why }) => {
    isQuiet = stage === "running" || (isQuiet && !progress && !why);
    tooOld.classList.toggle("certain", why?.kind === "old");
    tooOld.hidden = why?.kind !== "old";
    if (isQuiet || why?.kind === "old") return box.remove();
    patch(box, h("section", { id: "arrival" }, why ? failureParts(why) : progressParts(progress)));
    if (!box.isConnected) tooOld.after(box);
    box.querySelector("button")?.focus();
  });
}
