/** A link to the deal on show, and records out and in. */

import { call } from "../api.js";
import { start } from "../dealing.js";
import { fill, html, pill } from "../dom.js";
import { base64Of, download, fileButton } from "../files.js";
import { _ } from "../language.js";
import { here } from "../looking.js";
import { shown } from "../table/table.js";
import { faultLine, openPanel } from "./panel.js";

const MOST_BYTES = 1_000_000;

export async function openRecords() {
  const { id, count, line: moves } = here();
  // In a replay, the whole game and not only as far as it has been shown.
  const record = await call("record", moves.length ? { id, count, line: moves } : { id });
  const { line, guarded } = faultLine();
  const copied = html("p", { class: "soft", role: "status" });
  const [ownLabel, pasteLabel] = [_("This game's record"), _("Paste a record or a link")];
  const text = html("textarea", { rows: 5, readonly: true, "aria-label": ownLabel }, record);
  const pasted = html("textarea", { rows: 4, "aria-label": pasteLabel, placeholder: pasteLabel });
  const name = `${shown.game}-${shown.deal ?? "pack"}.txt`;
  const link = html("input", {
    type: "text",
    readonly: true,
    value: linkToDeal(),
    "aria-label": _("Link to this deal"),
  });

  /**
   * @param {string} label
   * @param {HTMLInputElement | HTMLTextAreaElement} field
   * @param {string} done
   */
  function copyButton(label, field, done) {
    const copy = async () => {
      field.select();
      // Browsers offer the clipboard only to secure pages, which one reached over a LAN is not.
      if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
      else document.execCommand("copy");
      button.parentElement?.append(copied);
      fill(copied, done);
    };
    const button = pill(label, guarded(copy));
    return button;
  }

  openPanel(_("Share, export or import"), [
    shown.deal && html("h3", {}, _("Link to this deal")),
    shown.deal &&
      html(
        "div",
        { class: "row" },
        link,
        copyButton(_("Copy link"), link, _("The link is copied.")),
      ),
    html("h3", {}, ownLabel),
    text,
    html(
      "div",
      { class: "row" },
      copyButton(_("Copy record"), text, _("The record is copied.")),
      pill(
        _("Save as a file"),
        guarded(() => download(name, new Blob([record], { type: "text/plain" }))),
      ),
    ),
    html("h3", {}, _("Import a record")),
    pasted,
    html(
      "div",
      { class: "row" },
      pill(
        _("Import"),
        guarded(() => load(new Blob([pasted.value]))),
        true,
      ),
      fileButton(_("Open a record file"), (file) => guarded(() => load(file))()),
    ),
    line,
  ]);
}

function linkToDeal() {
  const query = new URLSearchParams({ game: shown.game, deal: shown.deal ?? "" });
  for (const [name, value] of Object.entries(shown.options)) query.set(name, String(value));
  return `${location.origin}${location.pathname}?${query}`;
}

/** @param {Blob} file sent as it is, since only the service can tell its encoding */
async function load(file) {
  if (file.size > MOST_BYTES) throw new Error(_("That record is over 1 MB, which is the limit."));
  const record = await base64Of(file);
  await start(() => call("import_record", { record }));
}
