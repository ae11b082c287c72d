/**
 * A second copy of the newest games, in `history.state`. A browser keeps that with the tab, so it
 * outlasts the erasing of the site's storage, and a reload.
 */

import { tableWorker } from "./table.js";

/**
 * Two backups in base64, as one of many games takes too long to make after every move.
 * @typedef {{store?: string, many?: string, few?: string, reloadedAt?: number}} Copy
 */

/** iOS keeps 2 MB for a tab, and the table, a panel and a dialog each have an entry with a copy. */
const MOST_CHARACTERS = 400_000;
const GAMES = { many: 500, few: 10 };
const QUIET_MS = 1500; // Safari allows 100 changes of the history in 30 s.
const RELOAD_AGAIN_MS = 60_000;

class TabCopy {
  /** @type {Copy} */
  #copy = history.state?.copy ?? {};
  #timer = 0;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  constructor() {
    addEventListener("popstate", () => this.#write({})); // That entry has an older copy.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden && tableWorker.openedAt) this.#renew("many");
    });
  }

  /** Restore the copy if it was made from another store. Says whether it was. */
  async merge() {
    const { store, many, few } = this.#copy;
    if (!many || store === (await tableWorker.ask("check_in", { id: 0 })).store) return false;
    let reply = await tableWorker.ask("restore", { file: many });
    if (few) reply = await tableWorker.ask("restore", { file: few });
    this.#write({ store: reply.store });
    return true;
  }

  noteChange() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#renew(this.#copy.many ? "few" : "many"), QUIET_MS);
  }

  /** Load the page again with the games that are in memory, unless that has just been tried. */
  async reload() {
    if (Math.abs(Date.now() - (this.#copy.reloadedAt ?? 0)) < RELOAD_AGAIN_MS) return;
    this.#copy.reloadedAt = Date.now();
    if (!(await this.#renew("many"))) return;
    location.reload();
    await new Promise(() => {});
  }

  /**
   * @param {keyof typeof GAMES} part
   * @returns {Promise<boolean>} whether it was written
   */
  #renew(part) {
    const renew = async () => {
      await this.merge();
      for (let newest = GAMES[part]; ; ) {
        const { result, store } = await tableWorker.ask("back_up", { newest });
        if (!result) return false;
        const fits = result.length <= MOST_CHARACTERS;
        if (fits || !newest) return fits && this.#write({ store, few: "", [part]: result });
        newest = Math.floor((0.95 * newest * MOST_CHARACTERS) / result.length);
      }
    };
    const done = this.#turn.then(renew).catch(() => false);
    this.#turn = done;
    return done;
  }

  /** @param {Copy} changes */
  #write(changes) {
    this.#copy = { ...this.#copy, ...changes };
    try {
      history.replaceState({ ...history.state, copy: this.#copy }, "");
      return true;
    } catch {
      return false; // The next change tries again.
    }
  }
}

export const tabCopy = new TabCopy();
