/** The page's end of the coach's worker. Older browsers can't start one worker from another. */

import { startWorker } from "./heartbeat.js";

/**
 * @param {(answer?: string) => void} onAnswer called with nothing when the worker has gone
 * @param {() => void} onLoaded
 * @returns {(message?: string) => void} sends a message, or with none ends the worker
 */
export function connectCoach(onAnswer, onLoaded) {
  /** @type {ReturnType<typeof startWorker> | undefined} */
  let worker;
  let signalUrl = "";

  const start = () =>
    startWorker(
      new URL("coach-worker.js", import.meta.url),
      ({ answer }) => (answer ? onAnswer(answer) : onLoaded()),
      (why) => {
        console.warn(`The coach stopped. ${why.message}`);
        worker = undefined;
        onAnswer();
      },
    );

  return (message) => {
    if (!message) return worker?.end();
    worker ??= start();
    const previous = signalUrl;
    signalUrl = URL.createObjectURL(new Blob([" "]));
    worker.post({ message, signalUrl });
    URL.revokeObjectURL(previous);
  };
}
