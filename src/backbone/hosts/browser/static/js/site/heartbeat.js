/**
 * Tells the page when a worker has gone. The browser sends no event if it ends one, but it does
 * release the worker's locks.
 */

/**
 * Start a worker whose script calls `startHeartbeat`, and posts `{stopped}` if it can't go on.
 * @param {URL} script
 * @param {(data: any) => void} onMessage
 * @param {(why: {kind?: string, message: string}) => void} onEnd called once
 */
export function startWorker(script, onMessage, onEnd) {
  const name = `${script.pathname} ${Math.random()}`;
  const worker = new Worker(script, { type: "module", name });
  let isAlive = true;
  /** @param {{kind?: string, message: string}} why */
  const end = (why = { message: "Its worker was ended." }) => {
    if (!isAlive) return;
    isAlive = false;
    worker.terminate();
    onEnd(why);
  };
  // An error with no message is a script that did not arrive.
  worker.onerror = (event) => {
    event.preventDefault();
    end(event.message ? { message: event.message } : { kind: "download", message: script.href });
  };
  worker.onmessage = ({ data }) => {
    if (data.stopped) end(data.stopped);
    else if (data.isLocked) navigator.locks.request(name, () => end());
    else if (isAlive) onMessage(data);
  };
  return { post: worker.postMessage.bind(worker), end };
}

export function startHeartbeat() {
  const hold = () => new Promise(() => postMessage({ isLocked: true }));
  navigator.locks?.request(self.name, hold).catch(() => {});
}

/** @param {any} error */
export function reportStop(error) {
  postMessage({ stopped: { kind: error?.kind, message: String(error?.message ?? error) } });
}
