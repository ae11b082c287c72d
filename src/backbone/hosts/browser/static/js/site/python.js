/** Starts Python in a worker. */

import { BUNDLES } from "./built.js";
import { filesOf, load, missingBytes } from "./bundles.js";
import { SiteFailure } from "./failures.js";

/** @import { Bundle } from "./built.js" */

const NOWHERE = "data:,"; // Pyodide has nothing to fetch.
/** With Python's files and code beside it, the coach stays within 256 MB. */
const COACH_HEAP_BYTES = 200 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;
/** A module that only declares a type of function, whose result is a vector. */
const NEEDS_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @param {(arrived: number, total: number) => void} onProgress in bytes, while any are downloaded */
export function startTablePython(onProgress) {
  return startPython([BUNDLES.table], onProgress);
}

export async function startCoachPython() {
  limitHeap();
  const pyodide = await startPython([BUNDLES.table, BUNDLES.coach], () => {});
  if (hasSoundSimd()) pyodide.runPython("import os; os.environ['BACKBONE_SIMD'] = '1'");
  return pyodide;
}

/** Safari miscompiled SIMD (WebKit bug 258302) until 17.4 at the latest, which added this method. */
export const hasSoundSimd = () =>
  "withResolvers" in Promise && WebAssembly.validate(new Uint8Array(NEEDS_SIMD));

/** A search that reaches the limit gets a MemoryError, and ends undecided. */
function limitHeap() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > COACH_HEAP_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * @param {Bundle[]} archives the packages to install
 * @param {(arrived: number, total: number) => void} onProgress
 * @returns {Promise<any>} Pyodide
 */
async function startPython(archives, onProgress) {
  const bundles = [BUNDLES.python, BUNDLES.stdlib, ...archives];
  const total = await missingBytes(bundles);
  let arrived = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    arrived += bytes;
    onProgress(arrived, Math.max(arrived, total));
  };
  const [python, stdlib, ...packages] = await Promise.all(bundles.map((it) => load(it, count)));
  const parts = Object.fromEntries(filesOf(python));
  const scripts = [parts["pyodide.mjs"], parts["pyodide.asm.mjs"]];
  const [loader, runtime] = await Promise.all(scripts.map(importScript));
  const stdLibURL = URL.createObjectURL(new Blob([stdlib]));
  const pyodide = await new Promise((resolve, reject) => {
    supplyCode(parts["pyodide.asm.wasm"], reject);
    const settings = {
      createPyodideModule: runtime.default,
      stdLibURL,
      lockFileContents: new TextDecoder().decode(parts["lock.json"]),
      indexURL: NOWHERE,
      packageBaseUrl: NOWHERE,
    };
    loader.loadPyodide(settings).then(resolve, reject);
  });
  URL.revokeObjectURL(stdLibURL);
  for (const archive of packages) install(archive, pyodide);
  return pyodide;
}

/** @param {BlobPart} script */
async function importScript(script) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  try {
    return await import(address);
  } catch (error) {
    throw error instanceof SyntaxError ? new SiteFailure("old", error) : error;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Pyodide would fetch its code itself, uncompressed, and wait for ever if it did not compile.
 * @param {BufferSource} code
 * @param {(error: Error) => void} onFailure
 */
function supplyCode(code, onFailure) {
  const usual = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (_, imports) => {
    WebAssembly.instantiateStreaming = usual;
    const instance = WebAssembly.instantiate(code, imports);
    instance.catch((error) =>
      onFailure(error instanceof WebAssembly.CompileError ? new SiteFailure("old", error) : error),
    );
    return instance;
  };
}

/**
 * @param {ArrayBuffer} archive
 * @param {any} pyodide
 */
function install(archive, { FS, _api: { sitePackages } }) {
  for (const [name, content] of filesOf(archive)) {
    const path = `${sitePackages}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}
