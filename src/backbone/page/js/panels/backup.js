/** Everything to one file, and back. */

import { call } from "../api.js";
import { present } from "../dealing.js";
import { fill, html, pill } from "../dom.js";
import { base64Of, bytesOf, download, fileButton } from "../files.js";
import { _ } from "../language.js";
import { inTurn, table } from "../session.js";
import { faultLine, openPanel } from "./panel.js";

const MOST_BYTES = 64_000_000;

export function openBackup() {
  const { line, guarded } = faultLine();
  const status = html("p", { role: "status" });
  const { signal } = new AbortController(); // a long history takes as long as it takes

  /** @param {() => Promise<string>} work */
  async function showing(work) {
    fill(status, _("One moment…"));
    await work()
      .then((done) => fill(status, done))
      .catch((error) => {
        fill(status);
        throw error;
      });
  }

  async function save() {
    const name = `backbone-backup-${new Date().toLocaleDateString("sv")}.json.gz`;
    const bytes = bytesOf(await call("back_up", {}, { signal }));
    download(name, new Blob([bytes], { type: "application/gzip" }));
    return _("The backup is {name}. Look for it among your downloads.", { name });
  }

  /** @param {File} file */
  async function restore(file) {
    if (file.size > MOST_BYTES) {
      throw new Error(_("That file is too large to be a backup: the limit is 64 MB."));
    }
    const counts = await call("restore", { file: await base64Of(file) }, { signal });
    const opened = await call("open_link", { id: table.untouched ? null : table.id });
    await inTurn(() => present(opened));
    return _(
      "Restored. New games: {added}. Brought up to date: {updated}. Already here: {unchanged}.",
      { added: counts.added, updated: counts.updated, unchanged: counts.unchanged },
    );
  }

  const section = (/** @type {string} */ about, /** @type {HTMLElement} */ control) => [
    html("p", {}, about),
    html("div", { class: "row" }, control),
  ];
  openPanel(_("Back up or restore"), [
    ...section(
      _(
        "A backup is one file with all your games, results and settings. Keep it somewhere safe, or take it to another device.",
      ),
      pill(
        _("Save a backup"),
        guarded(() => showing(save)),
        true,
      ),
    ),
    ...section(
      _(
        "Restoring adds the file's games to those that are here. Nothing is lost, and nothing counts twice.",
      ),
      fileButton(_("Restore from a backup"), (file) =>
        guarded(() => showing(() => restore(file)))(),
      ),
    ),
    status,
    line,
  ]);
}
