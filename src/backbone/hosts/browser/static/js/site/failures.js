/** A failure that the page can explain to the player. */
export class SiteFailure extends Error {
  /**
   * @param {"download" | "old" | "full"} kind
   * @param {unknown} cause
   */
  constructor(kind, cause) {
    super(String(cause));
    this.kind = kind;
  }
}

/** A Python traceback ends with its cause. @param {string} message */
export function lastLine(message) {
  return message.trim().split("\n").at(-1) ?? "";
}
