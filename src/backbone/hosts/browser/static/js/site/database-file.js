/** SQLite's file in Python's memory, watched so that only the blocks that change need be kept. */

export const BLOCK_BYTES = 4096;

const FILE_NAME = "backbone.sqlite3";

/** @typedef {{size: number, blocks: Map<number, Uint8Array>}} Changes the blocks by their numbers */

export class DatabaseFile {
  #files;
  #path;
  /** @type {Changes} what would undo the writes made since the last `takeChanges` */
  #undo = { size: 0, blocks: new Map() };
  #isWatching = true;

  /**
   * @param {any} files Emscripten's file system
   * @param {string} folder
   * @param {(content: Uint8Array) => void} onSetAside given a damaged file as it is moved away
   */
  constructor(files, folder, onSetAside) {
    this.#files = files;
    this.#path = `${folder}/${FILE_NAME}`;
    files.mkdirTree(folder);
    files.writeFile(this.#path, "");
    const { write, ftruncate, rename } = files;
    // SQLite's system calls come through these three.
    files.write = (/** @type {any[]} */ ...call) => {
      const [stream, , , length, position = stream.position] = call;
      if (stream.path === this.#path) this.#noteWrite(position, position + length);
      return write(...call);
    };
    files.ftruncate = (/** @type {number} */ descriptor, /** @type {number} */ size) => {
      if (files.getStream(descriptor).path === this.#path) this.#noteWrite(size, this.#size());
      return ftruncate(descriptor, size);
    };
    files.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
      if (from !== this.#path) return rename(from, to);
      onSetAside(files.readFile(from));
      this.#noteWrite(0, this.#size());
      rename(from, to);
      files.writeFile(from, "");
    };
  }

  get isChanged() {
    return this.#undo.blocks.size > 0;
  }

  /**
   * Return what has been written since the last call, and the changes that undo it.
   * @param {boolean} isWhole whether to give every block
   */
  takeChanges(isWhole) {
    if (isWhole) this.#noteWrite(0, this.#size());
    const [undo, size] = [this.#undo, this.#size()];
    this.#undo = { size, blocks: new Map() };
    const blocks = new Map([...undo.blocks.keys()].map((number) => [number, this.#read(number)]));
    return { changes: { size, blocks }, undo };
  }

  /**
   * Count changes that were taken as not yet taken.
   * @param {Changes} undo
   */
  putBack({ size, blocks }) {
    this.#undo = { size, blocks: new Map([...this.#undo.blocks, ...blocks]) };
  }

  /**
   * Write changes that were made elsewhere, or that undo ours. Any not yet taken are lost.
   * @param {Changes} changes
   */
  apply(changes) {
    this.#isWatching = false;
    const stream = this.#files.open(this.#path, "r+");
    for (const { size, blocks } of [this.#undo, changes]) {
      if (size !== this.#size()) this.#files.truncate(this.#path, size);
      for (const [number, block] of blocks) {
        const length = Math.min(block.length, size - number * BLOCK_BYTES);
        if (length > 0) this.#files.write(stream, block, 0, length, number * BLOCK_BYTES);
      }
    }
    this.#files.close(stream);
    this.#undo = { size: changes.size, blocks: new Map() };
    this.#isWatching = true;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  #noteWrite(start, end) {
    if (!this.#isWatching) return;
    for (let number = Math.floor(start / BLOCK_BYTES); number * BLOCK_BYTES < end; number += 1) {
      if (!this.#undo.blocks.has(number)) this.#undo.blocks.set(number, this.#read(number));
    }
  }

  /** @param {number} number */
  #read(number) {
    const [block, stream] = [new Uint8Array(BLOCK_BYTES), this.#files.open(this.#path, "r")];
    this.#files.read(stream, block, 0, BLOCK_BYTES, number * BLOCK_BYTES);
    this.#files.close(stream);
    return block;
  }

  /** @returns {number} */
  #size() {
    return this.#files.stat(this.#path).size;
  }
}
