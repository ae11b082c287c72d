"""The built site on a plain static host, which a test can break or give a new version."""

import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools import ROOT
from tools.harness.long_history import backup_of
from tools.harness.wins import won_game

SUB_PATH = "/some/where"

RUN_PYTHON = """async ([folder, source]) => {
  const script = `
    import { startCoachPython } from "${folder}/js/site/python.js";
    addEventListener("message", ({ data }) =>
      startCoachPython()
        .then((pyodide) => postMessage({ result: JSON.parse(pyodide.runPython(data)) }))
        .catch((error) => postMessage({ error: String(error) })));`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  worker.postMessage(source);
  const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
  worker.terminate();
  if (data.error) throw new Error(data.error);
  return data.result;
}"""


def build_site(folder):
    subprocess.run([sys.executable, "-m", "tools.builds.site", folder], cwd=ROOT, check=True)
    return folder


def backup_of_wins(count):
    """A long history, as a backup file: the same game of Fort, won again and again."""
    return backup_of([won_game("fort")], count)


class Host:
    """`spoil(name, content)` may change what is sent, or return None to cut the connection."""

    def __init__(self, folder):
        self.folder = folder
        self.spoil = lambda name, content: content
        self.on_missing = lambda name: None
        self.sent = []  # each file's name and size
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler, bind_and_activate=False)
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self._server.shutdown()
        self._server.server_close()

    def go_offline(self):
        self.spoil = lambda name, content: None

    def run_python(self, visit, evaluate, source):
        """Run code with all that the coach has, in a browser. Its last line gives JSON."""
        (page,) = self.folder.glob("page-*")
        visit(f"{self.url}/{page.name}/licences.txt")
        return evaluate(RUN_PYTHON, [f"{self.url}/{page.name}", source])


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server.host, self.path.partition("?")[0]
        name = path.removeprefix(f"{SUB_PATH}/") or "index.html"
        if name.startswith("/") or not (host.folder / name).is_file():
            host.on_missing(name)
            self.send_error(404)
        elif (content := host.spoil(name, (host.folder / name).read_bytes())) is not None:
            host.sent.append((name, len(content)))
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(name))
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            self.close_connection = True

    def log_message(self, *details):
        pass
