/** The worker that runs the coach's jobs. `coach.js` is the page's end. */

import { reportStop, showSignOfLife } from "./lifeline.js";
import { startCoachPython } from "./python.js";

const LISTEN_MS = 20;

/** @type {string[]} */
const inbox = [];
/** The address that the page withdraws when it sends another message. */
let bell = "";
let listenedAt = 0;
let hasRung = false;
let wake = () => {};

/** A busy worker reads no messages, and shared memory needs headers that a plain host lacks. */
function hasMail() {
  if (!hasRung && performance.now() - listenedAt > LISTEN_MS) {
    try {
      const request = new XMLHttpRequest();
      request.open("GET", bell, false);
      request.send();
      hasRung = request.status !== 200;
    } catch {
      hasRung = true;
    }
    listenedAt = performance.now();
  }
  return hasRung;
}

async function work() {
  showSignOfLife();
  const pyodide = await startCoachPython();
  postMessage({ isLoaded: true });
  const send = (/** @type {string} */ answer) => postMessage({ answer });
  const jobs = pyodide.pyimport("backbone.hosts.browser.coach").Jobs(send, hasMail);
  for (;;) {
    for (const message of inbox.splice(0)) jobs.receive(message);
    listenedAt = 0;
    if (hasMail() || !jobs.run_next()) await new Promise((resolve) => (wake = () => resolve(0)));
  }
}

addEventListener("message", ({ data }) => {
  inbox.push(data.message);
  bell = data.bell;
  hasRung = false;
  wake();
});

work().catch(reportStop);
