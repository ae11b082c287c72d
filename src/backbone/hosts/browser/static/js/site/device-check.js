/** Tries each thing that Backbone needs of a device. It sends nothing. */

import { copy } from "../browser/files.js";
import { _, formatNumber } from "../language.js";
import { editDialog, openDialog, perform } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { BUNDLES } from "./built.js";
import { missingBytes } from "./bundles.js";
import { arrival, isIcon, needsIcon, openIconSteps } from "./icon.js";
import { isPersistent, storageNotice } from "./persistence.js";
import { hasSoundSimd } from "./python.js";
import { tableWorker } from "./table.js";
import { offlineWords, worksOffline } from "./updates.js";

/** @import { Sheet, State, Step } from "../model.js" */
/** @typedef {{works: boolean, words: string, facts: object}} Finding the facts are for the report */

const OFFLINE_WAIT_MS = 10_000;

/** @type {Record<string, () => Promise<Finding>>} */
const CHECKS = {
  async start() {
    const ms = Math.round(tableWorker.openedAt);
    const seconds = formatNumber(ms / 1000, { maximumFractionDigits: 1 });
    return {
      works: true,
      words: _("Backbone started in {seconds} s.", { seconds }),
      facts: { ms },
    };
  },
  async solver() {
    const { result, failure } = await tableWorker.ask("check_solver");
    if (failure) throw new Error(failure.message);
    const works = result.nodes === result.expected;
    const words = works
      ? _("The solver gives exactly the right answer.")
      : _("The solver gives a wrong answer here, so don't trust the coach.");
    return { works, words, facts: { ...result, simd: hasSoundSimd() } };
  },
  async saving() {
    const { failure, unsaved } = await tableWorker.ask("check_saving");
    const notice = failure?.message || (await storageNotice(unsaved));
    const facts = { unsaved, persistent: await isPersistent(), tabCopy: "copy" in history.state };
    return { works: !notice, words: notice || _("Your games are being saved."), facts };
  },
  async offline() {
    // On a first visit, or after an erasing, the files may still be on their way.
    const until = performance.now() + (navigator.serviceWorker ? OFFLINE_WAIT_MS : 0);
    for (;;) {
      const missing = await missingBytes(Object.values(BUNDLES));
      const works = worksOffline() && !missing;
      if (works || performance.now() >= until) {
        return { works, words: offlineWords(works), facts: { missing, secure: isSecureContext } };
      }
      await new Promise((resolve) => setTimeout(resolve, 200));
    }
  },
  async icon() {
    const files = [new File([""], "backup.json.gz", { type: "application/gzip" })];
    const facts = { isIcon, arrival: arrival(), sharesFiles: navigator.canShare?.({ files }) };
    const good = isIcon ? _("You are playing from the icon.") : _("This browser needs no icon.");
    const bad = _("Safari may erase your games after a week away. An icon keeps them.");
    return { works: !needsIcon, words: needsIcon ? bad : good, facts };
  },
};

async function checkAll() {
  const version = import.meta.url.match(/page-\w+/);
  const size = `${innerWidth}x${innerHeight}, ${navigator.maxTouchPoints} touch points`;
  const [findings, lines] = [
    /** @type {Finding[]} */ ([]),
    [`Backbone ${version}`, navigator.userAgent, size],
  ];
  for (const [name, check] of Object.entries(CHECKS)) {
    const found = await check().catch(({ message: fault }) => ({
      works: false,
      words: _("Backbone could not do that: {fault}", { fault }),
      facts: { fault },
    }));
    findings.push(found);
    lines.push(`${name}: ${found.works ? "ok" : "FAILED"} ${JSON.stringify(found.facts)}`);
  }
  return { findings, report: lines.join("\n") };
}

/** @type {Step} */
export const checkDevice = (state) =>
  perform(openDialog(state, { kind: "check", show }), {
    run: checkAll,
    done: editDialog,
    isOptional: true,
  });

/** @type {Step} */
const copyReport = (state) =>
  perform(state, {
    run: () => copy("report"),
    done: (later) => editDialog(later, { isCopied: true }),
  });

/** @type {(state: State, own: {findings?: Finding[], report?: string, isCopied?: boolean}) => Sheet} */
function show(_state, { findings, report, isCopied }) {
  const verdict = findings?.every(({ works }) => works)
    ? _("Everything works on this device.")
    : _("Not everything is as it should be.");
  const items = findings?.map(({ works, words }) =>
    h("li", works ? h("b.works", "✓") : h("b.fails", "✗"), words),
  );
  const label = _("A report to pass on. It holds none of your games, and has not been sent.");
  return {
    title: _("Check this device"),
    body: [
      h("p.lead", { role: "status" }, findings ? verdict : _("One moment…")),
      findings && [
        h("ul.checks", items),
        needsIcon && row(button(_("Give Backbone an icon"), openIconSteps)),
        h("label.soft", { for: "report" }, label),
        h("textarea", { id: "report", rows: 4, readonly: true }, report),
      ],
    ],
    foot: [
      h("span.soft", { role: "status" }, isCopied && _("The report is copied.")),
      button(_("Copy report"), findings && copyReport, "primary"),
    ],
    closed: (state) => ({ ...state, tasks: state.tasks.filter((task) => !task.isOptional) }),
  };
}
