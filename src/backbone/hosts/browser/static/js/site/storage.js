/** Makes operations last: each is answered only once what it wrote is in the block store. */

import { SiteFailure } from "./failures.js";

/** @import { DatabaseFile } from "./database-file.js" */
/** @import { BlockStore, News, Version } from "./block-store.js" */

/**
 * Why play goes on in memory alone. Only a reload mends "cut off": the connection has died, or the
 * store holds games that this worker lacks.
 * @typedef {"full" | "refused" | "failing" | "cut off"} Unsaved
 */

/** @type {Record<string, Unsaved | undefined>} */
const CAUSES = { QuotaExceededError: "full", SecurityError: "refused" };

const newName = () => Math.random().toString(36).slice(2);

export class Storage {
  #file;
  #blocks;
  /** @type {Version} */
  #seen = { edition: 0 };
  /** The name for the next save, if it begins the store afresh. */
  #freshName = "";
  #memoryName = newName();
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {{error?: SiteFailure}} the last time that writes were undone, and why if not for news */
  #setback = {};
  #isOpening = true;
  /** @type {Unsaved | undefined} */
  unsaved;
  /** Called when writes have been undone. */
  onUndo = () => {};
  /** Told whether the store may hold games that the file lacks. @type {(isSo: boolean) => void} */
  onUnread = () => {};

  /**
   * @param {DatabaseFile} file
   * @param {BlockStore} blocks
   * @param {News | undefined} stored
   */
  constructor(file, blocks, stored) {
    this.#file = file;
    this.#blocks = blocks;
    if (stored) this.#adopt(stored);
  }

  /** What holds the games. While this stays the same, none has been lost. */
  get name() {
    return this.unsaved ? this.#memoryName : (this.#seen.store ?? "release 1");
  }

  /** @param {Uint8Array} content a damaged file, in whose place an empty one begins */
  setAside(content) {
    this.#freshName = newName();
    this.#blocks.setAside(content);
  }

  /**
   * Run an operation on the latest edition, and again if another tab saved first.
   * @template Answer
   * @param {() => Promise<Answer>} operation
   * @param {boolean} isOpening whether the page has yet to show a game
   */
  async run(operation, isOpening) {
    this.#isOpening = isOpening;
    // A store that has failed is still tried with each operation, but no longer holds it up.
    if (this.unsaved) return operation().finally(() => void this.#settle());
    for (;;) {
      await this.#settle();
      const before = this.#setback;
      const answer = await operation();
      if (!this.unsaved) await this.#settle(true);
      if (this.#setback === before) return answer;
      if (this.#setback.error) throw this.#setback.error;
    }
  }

  #settle(onlyToSave = false) {
    const settled = this.#turn.then(async () => {
      if (this.#file.isChanged || !onlyToSave) await this.#exchange();
    });
    this.#turn = settled.catch(() => {});
    return settled;
  }

  /** @returns {Promise<void>} */
  async #exchange() {
    const [seen, file] = [this.#seen, this.#file];
    if (!seen.edition) this.#freshName = newName();
    const taken = file.isChanged || !seen.edition ? file.takeChanges(!seen.edition) : undefined;
    const next = { edition: seen.edition + 1, store: this.#freshName || seen.store };
    let news;
    try {
      news = await this.#blocks.exchange(seen, taken && { ...taken.changes, ...next });
    } catch (error) {
      if (!taken) return;
      const cause = CAUSES[Object(error).name];
      if (cause === "full" && seen.edition && !this.#isOpening && !this.unsaved) {
        file.apply(taken.undo);
        return this.#setBack(new SiteFailure("full", error));
      }
      file.putBack(taken.undo); // A table that can't be saved is better than none.
      return this.#mark(cause ?? this.unsaved ?? (this.#isOpening ? "failing" : "cut off"));
    }
    if (!news) {
      if (taken) [this.#seen, this.#freshName] = [next, ""];
      return this.#mark(undefined);
    }
    const isLater = news.store === seen.store && news.edition > seen.edition;
    if (!this.unsaved && (isLater || (!seen.edition && this.#isOpening))) {
      const isUndone = taken || file.isChanged;
      if (taken) file.apply(taken.undo);
      this.#adopt(news);
      return isUndone ? this.#setBack() : undefined;
    }
    if (taken) file.putBack(taken.undo);
    if (news.edition) return this.#mark("cut off");
    this.#seen = { edition: 0 }; // The store has been erased, and the file fills it again.
    return this.#exchange();
  }

  /** @param {Unsaved | undefined} unsaved */
  #mark(unsaved) {
    if (unsaved === this.unsaved) return;
    this.unsaved = unsaved;
    this.onUnread(!this.#seen.edition && (unsaved === "failing" || unsaved === "cut off"));
  }

  /** @param {SiteFailure} [error] */
  #setBack(error) {
    this.#setback = { error };
    this.onUndo();
  }

  /** @param {News} news */
  #adopt(news) {
    this.#file.apply(news);
    [this.#seen, this.#freshName] = [{ edition: news.edition, store: news.store }, ""];
  }
}
