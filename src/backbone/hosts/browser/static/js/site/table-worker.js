/** The worker that runs the operations. `table.js` is the page's end. */

import { BlockStore } from "./block-store.js";
import { DatabaseFile } from "./database-file.js";
import { reportStop, startHeartbeat } from "./heartbeat.js";
import { startTablePython } from "./python.js";
import { Storage } from "./storage.js";

const FOLDER = "/browser";

async function start() {
  startHeartbeat();
  const blocks = new BlockStore();
  const [pyodide, stored] = await Promise.all([
    startTablePython((arrived, total) => postMessage({ progress: { arrived, total } })),
    blocks.exchange({ edition: 0 }).catch(() => undefined), // The first operation tries again.
  ]);
  /** @type {DatabaseFile} */
  const file = new DatabaseFile(pyodide.FS, FOLDER, (content) => storage.setAside(content));
  const storage = new Storage(file, blocks, stored);
  const tellCoach = (/** @type {string | undefined} */ message) =>
    postMessage({ coach: { message } });
  const table = pyodide.pyimport("backbone.hosts.browser.table").Table(FOLDER, tellCoach);
  storage.onUndo = () => table.reopen();
  storage.onUnread = (isUnread) => table.mark_unread(isUnread);
  return { table, storage };
}

const started = start();
started.catch(reportStop);

addEventListener("message", async ({ data: { call, coach } }) => {
  const { table, storage } = await started.catch(() => new Promise(() => {}));
  try {
    if (coach?.answer) table.hear_coach(coach.answer);
    else if (coach) table.lose_coach();
    else {
      const operation = () => table.call(call.name, call.request, call.language);
      const answer = await storage.run(operation, call.isOpening);
      postMessage({
        reply: { id: call.id, answer, unsaved: storage.unsaved, store: storage.name },
      });
    }
  } catch (error) {
    const { kind, message, pyodide_fatal_error: isFatal } = /** @type {any} */ (error);
    if (isFatal || !call) reportStop(error);
    else postMessage({ reply: { id: call.id, error: { kind, message } } });
  }
});
