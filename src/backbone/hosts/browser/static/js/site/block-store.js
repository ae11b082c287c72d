/**
 * Keeps the database's blocks in IndexedDB, which all tabs share.
 *
 * Each save makes a new edition, and is accepted only on top of the latest. No lock is held
 * between saves, so a tab that the system has frozen can't block another.
 */

import { ROOT } from "./built.js";

/** @import { Changes } from "./database-file.js" */
/**
 * @typedef {object} Version
 * @property {number} edition 0 while nothing is stored
 * @property {string} [store] changes when the database begins afresh. Release 1 wrote none.
 */
/** @typedef {Changes & Version} News what another version has changed */

const RETRY_MS = [0, 200, 800];

export class BlockStore {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /**
   * Save the next edition, unless the stored version is not the one that was seen.
   * @param {Version} seen
   * @param {Changes & Version} [next]
   * @returns {Promise<News | undefined>} if it is not
   */
  async exchange(seen, next) {
    for (const pause of RETRY_MS) {
      try {
        return await this.#exchange(seen, next);
      } catch (error) {
        if (["QuotaExceededError", "SecurityError"].includes(Object(error).name)) throw error;
        this.#connection = undefined; // Safari closes the connections of a page that is put away.
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
    return this.#exchange(seen, next);
  }

  /** @type {BlockStore["exchange"]} */
  async #exchange(seen, next) {
    const transaction = await this.#begin(next ? "readwrite" : "readonly");
    const [blocks, facts] = ["blocks", "facts"].map((name) => transaction.objectStore(name));
    const work = async () => {
      const latest = (await answer(facts.get("latest"))) ?? { edition: 0, size: 0 };
      if (latest.edition !== seen.edition || latest.store !== seen.store) {
        const since = IDBKeyRange.lowerBound(seen.edition, true);
        const changed = await answer(
          seen.edition ? blocks.index("edition").getAll(since) : blocks.getAll(),
        );
        return { ...latest, blocks: new Map(changed.map((it) => [it.number, it.block])) };
      }
      if (next) {
        const { edition, store, size } = next;
        for (const [number, block] of next.blocks) blocks.put({ number, block, edition });
        facts.put({ edition, store, size }, "latest");
      }
    };
    const job = work();
    job.catch(() => transaction.error || transaction.abort()).catch(() => {});
    const [news] = await Promise.all([job, completion(transaction)]);
    return news;
  }

  /**
   * Keep a damaged file, in case that someone can still read it.
   * @param {Uint8Array} content
   */
  async setAside(content) {
    const facts = (await this.#begin("readwrite")).objectStore("facts");
    facts.put(content, `damaged ${new Date().toISOString()}`);
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    this.#connection ??= connect();
    // "Strict" waits for the disk, so a move that showed outlasts a power cut.
    const options = /** @type {const} */ ({ durability: "strict" });
    return (await this.#connection).transaction(["blocks", "facts"], mode, options);
  }
}

async function connect() {
  const opening = indexedDB.open(`backbone ${new URL(ROOT).pathname}`, 1);
  opening.onupgradeneeded = () => {
    const blocks = opening.result.createObjectStore("blocks", { keyPath: "number" });
    blocks.createIndex("edition", "edition");
    opening.result.createObjectStore("facts");
  };
  const connection = await answer(opening);
  connection.onversionchange = () => connection.close();
  return connection;
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransaction} transaction */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
