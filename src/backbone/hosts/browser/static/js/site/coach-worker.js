/** The worker that runs the coach's jobs. `coach.js` is the page's end. */

import { reportStop, startHeartbeat } from "./heartbeat.js";
import { startCoachPython } from "./python.js";

const LISTEN_MS = 20;

/**
 * The page's messages. A busy worker reads none, and shared memory needs headers that a plain host
 * lacks.
 */
class Inbox {
  /** @type {string[]} */
  #messages = [];
  /** The address that the page withdraws when it sends another message. */
  #signalUrl = "";
  #checkedAt = 0;
  #isSignalled = false;
  #wake = () => {};

  /** @param {{message: string, signalUrl: string}} data */
  add({ message, signalUrl }) {
    this.#messages.push(message);
    [this.#signalUrl, this.#isSignalled] = [signalUrl, false];
    this.#wake();
  }

  take() {
    this.#checkedAt = 0;
    return this.#messages.splice(0);
  }

  next() {
    return new Promise((resolve) => (this.#wake = () => resolve(0)));
  }

  hasMail() {
    if (!this.#isSignalled && performance.now() - this.#checkedAt > LISTEN_MS) {
      try {
        const request = new XMLHttpRequest();
        request.open("GET", this.#signalUrl, false);
        request.send();
        this.#isSignalled = request.status !== 200;
      } catch {
        this.#isSignalled = true;
      }
      this.#checkedAt = performance.now();
    }
    return this.#isSignalled;
  }
}

async function work() {
  const inbox = new Inbox();
  addEventListener("message", ({ data }) => inbox.add(data));
  startHeartbeat();
  const pyodide = await startCoachPython();
  postMessage({ isLoaded: true });
  const send = (/** @type {string} */ answer) => postMessage({ answer });
  const jobs = pyodide.pyimport("backbone.hosts.browser.coach").Jobs(send, () => inbox.hasMail());
  for (;;) {
    for (const message of inbox.take()) jobs.receive(message);
    if (inbox.hasMail() || !jobs.run_next()) await inbox.next();
  }
}

work().catch(reportStop);
