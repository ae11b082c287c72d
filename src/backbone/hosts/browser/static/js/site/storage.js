/** Makes operations last: each is answered only once what it wrote is in the block store. */

import { SiteFailure } from "./failures.js";

/** @import { DatabaseFile } from "./database-file.js" */
/** @import { News, BlockStore } from "./block-store.js" */

export class Storage {
  #file;
  #blocks;
  #edition = 0;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  /** @type {{error?: SiteFailure}} the last time that writes were undone, and why if not for news */
  #setback = {};
  #isOpening = true;
  /** @type {SiteFailure | undefined} why nothing is saved during this visit */
  failure;
  /** Called when writes have been undone. */
  onUndo = () => {};
  /** Called when `failure` has been set. */
  onFailure = () => {};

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

  /**
   * Run an operation on the latest edition, and again if another tab saved first.
   * @template Answer
   * @param {() => Promise<Answer>} operation
   * @param {boolean} isOpening whether the page has yet to show a game
   */
  async run(operation, isOpening) {
    this.#isOpening = isOpening;
    for (;;) {
      await this.#settle();
      const before = this.#setback;
      const answer = await operation();
      await this.#settle(true);
      if (this.#setback === before) return answer;
      if (this.#setback.error) throw this.#setback.error;
    }
  }

  #settle(onlyToSave = false) {
    const settled = this.#turn.then(async () => {
      if (!this.failure && (this.#file.isChanged || !onlyToSave)) await this.#exchange();
    });
    this.#turn = settled.catch(() => {});
    return settled;
  }

  async #exchange() {
    const taken = this.#file.isChanged ? this.#file.takeChanges() : undefined;
    let news;
    let error;
    try {
      news = await this.#blocks.exchange(this.#edition, taken?.changes);
    } catch (cause) {
      const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
      error = new SiteFailure(isFull ? "full" : "unsaved", cause);
    }
    if (error && this.#isOpening) {
      this.failure = error; // A table that can't be saved is better than none.
      this.onFailure();
    } else if (news || (error && taken)) {
      const isUndone = taken || this.#file.isChanged || (news && news.edition < this.#edition);
      if (taken) this.#file.apply(taken.undo);
      if (news) this.#adopt(news);
      if (isUndone) {
        this.#setback = { error };
        this.onUndo();
      }
    } else if (taken) {
      this.#edition += 1;
    }
  }

  /** @param {News} news */
  #adopt(news) {
    this.#file.apply(news);
    this.#edition = news.edition;
  }
}
