/** A link to the deal on show, and records out and in. */

import { base64Of, copy, download } from "../browser/files.js";
import { _ } from "../language.js";
import { openGame } from "../state/dealing.js";
import { editDialog, here, openDialog, perform, request, shown } from "../state/state.js";
import { button, h, row, section } from "../view/parts.js";

/** @import { Sheet, State, Step, StepWith, Tag } from "../model.js" */

const MOST_BYTES = 1_000_000;

/** @type {Step} */
export function openRecords(state) {
  const { id, count, line } = here(state);
  // In a replay, the whole game and not only as far as it has been shown.
  return request(state, "record", line.length ? { id, count, line } : { id }, (later, record) =>
    openDialog(later, { kind: "records", show, record, pasted: "" }),
  );
}

/**
 * The browser's own button would speak the browser's language.
 * @type {(label: string, on: StepWith<File>) => Tag}
 */
export const fileButton = (label, on) =>
  h("label.pill.file", label, h("input.unseen", { type: "file", key: label, on }));

/** It is sent as it is, since only the service can tell its encoding. @type {StepWith<Blob>} */
const load = (state, file) =>
  file.size > MOST_BYTES
    ? editDialog(state, { fault: _("That record is over 1 MB, which is the limit.") })
    : perform(state, {
        run: () => base64Of(file),
        done: (later, record) => openGame(later, "import_record", { record }),
      });

/** @type {(state: State, own: {record: string, pasted: string, copied?: string}) => Sheet} */
function show(state, { record, pasted, copied }) {
  const { game, deal, options } = shown(state);
  const query = new URLSearchParams({ game, deal: deal ?? "" });
  for (const [name, value] of Object.entries(options)) query.set(name, String(value));
  const link = `${location.origin}${location.pathname}?${query}`;
  /** @type {(label: string, id: string, words: string) => Tag[]} */
  const copyButton = (label, id, words) => [
    button(label, (later) =>
      perform(later, { run: () => copy(id), done: (last) => editDialog(last, { copied: id }) }),
    ),
    h("span.soft", { role: "status" }, copied === id && words),
  ];
  /** @type {Step} */
  const save = (later) =>
    perform(later, { run: () => download(`${game}-${deal ?? "pack"}.txt`, record, "text/plain") });
  const [linkLabel, ownLabel] = [_("Link to this deal"), _("This game's record")];
  const pasteLabel = _("Paste a record or a link");
  const pasting = {
    rows: 4,
    key: "paste",
    "aria-label": pasteLabel,
    placeholder: pasteLabel,
    value: pasted,
    isInstant: true,
    on: /** @type {Step} */ (it, text) => editDialog(it, { pasted: text }),
  };
  const linked = { id: "link", type: "text", readonly: true, value: link, "aria-label": linkLabel };
  return {
    title: _("Share, export or import"),
    body: [
      deal &&
        section(
          linkLabel,
          row(h("input", linked), copyButton(_("Copy link"), "link", _("The link is copied."))),
        ),
      section(
        ownLabel,
        h("textarea", { id: "record", rows: 5, readonly: true, "aria-label": ownLabel }, record),
        row(
          button(_("Save as a file"), save),
          copyButton(_("Copy record"), "record", _("The record is copied.")),
        ),
      ),
      section(
        _("Import a record"),
        h("textarea", pasting),
        row(
          button(_("Import"), (later) => load(later, new Blob([pasted])), "primary"),
          fileButton(_("Open a record file"), load),
        ),
      ),
    ],
  };
}
