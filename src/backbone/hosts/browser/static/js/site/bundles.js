/** Gets the large files, from the service worker's cache or else from the host. */

import { ROOT } from "./built.js";
import { SiteFailure } from "./failures.js";

/** @import { Bundle } from "./built.js" */

const STALLED_MS = 30_000;

/**
 * @param {Bundle} bundle
 * @param {(bytes: number) => void} onArrival told of each piece that had to be downloaded
 * @returns {Promise<ArrayBuffer>} its content, uncompressed
 */
export async function load({ url }, onArrival) {
  const cache = await openCache();
  const kept = await cache?.match(url).catch(() => undefined);
  const content = await (kept && uncompress(kept).catch(() => undefined));
  if (content) return content;
  try {
    if (kept) await cache?.delete(url);
    const packed = await download(url, onArrival);
    // This also checks the file's sum, so that only a whole one is kept.
    const fresh = await uncompress(new Response(packed));
    await cache?.put(url, new Response(packed)).catch(() => {});
    return fresh;
  } catch (error) {
    throw new SiteFailure("download", error);
  }
}

/**
 * How many bytes of these must be downloaded.
 * @param {Bundle[]} bundles
 */
export async function missingBytes(bundles) {
  const cache = await openCache();
  const kept = await Promise.all(bundles.map(({ url }) => cache?.match(url).catch(() => {})));
  return bundles.reduce((sum, { size }, index) => sum + (kept[index] ? 0 : size), 0);
}

/**
 * List an archive's files. It is a line of JSON with their names and sizes, then their contents.
 * @param {ArrayBuffer} archive
 * @returns {Generator<[string, Uint8Array<ArrayBuffer>]>}
 */
export function* filesOf(archive) {
  const bytes = new Uint8Array(archive);
  let start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    yield [name, bytes.subarray(start, start + size)];
    start += size;
  }
}

/** There is none over plain http, or where the player has blocked storage. */
async function openCache() {
  try {
    return await caches.open(`backbone ${ROOT}`);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} url
 * @param {(bytes: number) => void} onArrival
 */
async function download(url, onArrival) {
  const patience = new AbortController();
  const wait = () => setTimeout(() => patience.abort(), STALLED_MS);
  let timer = wait();
  try {
    // The browser's own cache would hold a second copy, and perhaps a spoilt one.
    const response = await fetch(url, { signal: patience.signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}.`);
    const [reader, pieces] = [response.body.getReader(), /** @type {BlobPart[]} */ ([])];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      onArrival(piece.value.length);
      clearTimeout(timer);
      timer = wait();
    }
    return new Blob(pieces);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {Response} response */
function uncompress(response) {
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
