/** Files and the clipboard. The operations carry a file's bytes as base64. */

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
 * Hand a file to the browser or, in an icon on iOS, which can't download (WebKit bug 236943), to
 * the share sheet. That opens only soon after a tap, and the player may close it.
 * @type {(name: string, content: BlobPart, type: string) => Promise<"download" | "share" | null>}
 */
export async function download(name, content, type) {
  const files = [new File([content], name, { type })];
  const isIosIcon = Reflect.get(navigator, "standalone") && navigator.maxTouchPoints;
  if (isIosIcon && navigator.canShare?.({ files })) {
    return new Promise((resolve) => {
      navigator.share({ files }).then(
        () => resolve("share"),
        () => resolve(null),
      );
      // Some versions never say that the sheet has closed.
      addEventListener("pointerdown", () => resolve(null), { once: true, capture: true });
    });
  }
  const href = URL.createObjectURL(files[0]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return "download";
}

/** @param {string} id of a field */
export async function copy(id) {
  const field = /** @type {HTMLInputElement} */ (document.getElementById(id));
  field.select();
  // Browsers offer the clipboard only to secure pages, which one reached over a LAN is not.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
}
