/**
 * Keeps the database's blocks in IndexedDB, which all tabs share.
 *
 * Each save makes a new edition, and is accepted only on top of the latest. No lock is held
 * between saves, so a tab that the system has frozen can't block another.
 */

import { ROOT } from "./built.js";

/** @import { Changes } from "./database-file.js" */
/** @typedef {Changes & {edition: number}} News what a later edition has changed */

export class BlockStore {
  /** @type {Promise<IDBDatabase> | undefined} */
  #connection;

  /**
   * Save changes that were made to an edition, unless there is a later one.
   * @param {number} edition
   * @param {Changes} [changes]
   * @returns {Promise<News | undefined>} if there is a later one
   */
  async exchange(edition, changes) {
    const transaction = await this.#begin(changes ? "readwrite" : "readonly");
    const [blocks, facts] = ["blocks", "facts"].map((name) => transaction.objectStore(name));
    const work = async () => {
      const latest = (await answer(facts.get("latest"))) ?? { edition: 0, size: 0 };
      if (latest.edition !== edition) {
        // An earlier one means that the player has cleared the site's data.
        const since = IDBKeyRange.lowerBound(latest.edition > edition ? edition : 0, true);
        const changed = await answer(
          edition ? blocks.index("edition").getAll(since) : blocks.getAll(),
        );
        return { ...latest, blocks: new Map(changed.map((it) => [it.number, it.block])) };
      }
      if (changes) {
        for (const [number, block] of changes.blocks) {
          blocks.put({ number, block, edition: edition + 1 });
        }
        facts.put({ edition: edition + 1, size: changes.size }, "latest");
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
    const begin = async () => {
      this.#connection ??= connect();
      // "Strict" waits for the disk, so a move that showed outlasts a power cut.
      return (await this.#connection).transaction(["blocks", "facts"], mode, {
        durability: "strict",
      });
    };
    return begin().catch(() => {
      this.#connection = undefined; // Safari closes the connections of a page that is put away.
      return begin();
    });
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
