/** Everything to one file, and back. */

import { base64Of, bytesOf, download } from "../browser/files.js";
import { _ } from "../language.js";
import { present } from "../state/dealing.js";
import { editDialog, openDialog, perform } from "../state/state.js";
import { button, h, row } from "../view/parts.js";
import { pastGame } from "./history.js";
import { fileButton } from "./records.js";

/** @import { Sheet, State, Step, StepWith } from "../model.js" */
/** @import { Operations } from "../types.js" */

const MOST_BYTES = 500_000_000;

/** @type {Step} */
export const openBackup = (state) => openDialog(state, { kind: "backup", show });

/** @type {StepWith<string | undefined>} takes the backup, if one has been made and not saved */
const save = (state, unsaved) =>
  perform(editDialog(state, { report: null }), {
    async run(call, signal) {
      const name = `backbone-backup-${new Date().toLocaleDateString("sv")}.json.gz`;
      const backup = unsaved ?? (await call("back_up", {}, { signal }));
      const way = await download(name, bytesOf(backup), "application/gzip");
      const words = {
        download: _("The backup is {name}. Look for it among your downloads.", { name }),
        share: _("The backup is {name}. It went to the place that you chose.", { name }),
        none: _("The backup is not saved yet. Tap “Save a backup”, and then “Save to Files”."),
      }[way ?? "none"];
      return { report: { summary: [words], two_ways: [] }, unsaved: way ? undefined : backup };
    },
    done: editDialog,
  });

/** @type {StepWith<File>} */
function restore(state, file) {
  if (file.size > MOST_BYTES) {
    return editDialog(state, {
      fault: _("That file is too large to be a backup: the limit is 500 MB."),
    });
  }
  return perform(editDialog(state, { report: null, unsaved: undefined }), {
    run: async (call, signal) => ({
      report: await call("restore", { file: await base64Of(file) }, { signal }),
      // The game played last, which may be one that has just arrived.
      opened: await call("open_link", {}),
    }),
    done: (later, { report, opened }) => editDialog(present(later, opened), { report }),
  });
}

/** @type {(state: State, own: {report?: Operations["restore"]["answer"], unsaved?: string}) => Sheet} */
const show = ({ tasks }, { report, unsaved }) => ({
  title: _("Back up or restore"),
  body: [
    h(
      "p",
      _(
        "A backup is one file with all your games, results and settings. Keep it somewhere safe, or take it to another device.",
      ),
    ),
    row(button(_("Save a backup"), !tasks.length && ((state) => save(state, unsaved)), "primary")),
    h(
      "p",
      _(
        "Restoring adds the file's games to those that are here. Nothing is lost, and nothing counts twice.",
      ),
    ),
    row(fileButton(_("Restore from a backup"), restore)),
    h(
      "div",
      { role: "status" },
      tasks.length > 0 && h("p.waiting", _("One moment…")),
      report?.summary.map((words) => h("p.lead", words)),
    ),
    report?.two_ways.map(({ words, lines }) => [h("p", words), lines.map(pastGame)]),
  ],
});
