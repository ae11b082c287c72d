/** The device's share sheet. */

const REFUSAL_MS = 300; // a device that won't share says so at once

/**
 * Say whether the sheet has opened. It is not waited for, as some never tell when they close.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function openShareSheet(text) {
  if (!navigator.share) return false;
  return Promise.race([
    navigator.share({ text }).then(
      () => true,
      (error) => error.name === "AbortError", // the player closed it
    ),
    new Promise((resolve) => setTimeout(resolve, REFUSAL_MS, true)),
  ]);
}
