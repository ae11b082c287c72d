/** Files in and out. The operations carry their bytes as base64. */

import { html } from "./dom.js";

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_zero, at) => text.charCodeAt(at));
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A button that opens a file. The browser's own would speak the browser's language.
 * @param {string} label
 * @param {(file: File) => unknown} use
 */
export function fileButton(label, use) {
  const input = html("input", { type: "file", class: "unseen" });
  input.addEventListener("change", async () => {
    if (input.files?.[0]) await use(input.files[0]);
    input.value = ""; // or the same file, once corrected, could not be chosen again
  });
  return html("label", { class: "pill file" }, label, input);
}
