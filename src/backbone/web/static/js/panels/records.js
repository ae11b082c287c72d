/** A link to the deal, and records out and in. */

import { get } from "../api.js";
import { start } from "../dealing.js";
import { fill, html, pill } from "../dom.js";
import { table } from "../session.js";
import { faultLine, openPanel } from "./panel.js";

const MOST_BYTES = 1_000_000;

export async function openRecords() {
  const record = await get(`games/${table.id}/record`);
  const { line, guarded } = faultLine();
  const text = html(
    "textarea",
    { rows: 5, readonly: true, "aria-label": "This game's record" },
    record,
  );
  const pasted = html("textarea", {
    rows: 4,
    "aria-label": "Paste a record",
    placeholder: "Paste a record",
  });
  const file = html("input", { type: "file", "aria-label": "Open a record file" });
  file.addEventListener(
    "change",
    guarded(() => file.files?.[0] && load(file.files[0])),
  );

  openPanel("Share, export or import", [
    ...(table.deal ? linkSection(table.deal) : []),
    html("h3", {}, "This game's record"),
    text,
    html(
      "div",
      { class: "row" },
      copyButton("Copy record", text),
      pill("Save as a file", () => save(record)),
    ),
    html("h3", {}, "Import a record"),
    pasted,
    html(
      "div",
      { class: "row" },
      pill(
        "Import",
        guarded(() => load(new Blob([pasted.value]))),
        true,
      ),
      file,
    ),
    line,
  ]);
}

/** @param {string} deal */
function linkSection(deal) {
  const query = new URLSearchParams({ game: table.game, deal });
  for (const [name, value] of Object.entries(table.options)) query.set(name, String(value));
  const value = `${location.origin}/?${query}`;
  const link = html("input", {
    type: "text",
    readonly: true,
    value,
    "aria-label": "Link to this deal",
  });
  return [
    html("h3", {}, "Link to this deal"),
    html("div", { class: "row" }, link, copyButton("Copy link", link)),
  ];
}

/** @param {Blob} record sent as it is, since only the server can tell its encoding */
function load(record) {
  if (record.size > MOST_BYTES) throw new Error("That record is over 1 MB, which is the limit.");
  return start("import", record);
}

/**
 * @param {string} label
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
function copyButton(label, field) {
  const copy = pill(label, async () => {
    field.select();
    // Browsers offer the clipboard only to secure pages, which one reached over a LAN is not.
    if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
    else document.execCommand("copy");
    fill(copy, "Copied");
  });
  return copy;
}

/** @param {string} record */
function save(record) {
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  html("a", { href, download: `${table.game}-${table.deal ?? "pack"}.txt` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
