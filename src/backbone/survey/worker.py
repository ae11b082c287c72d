"""A survey's process. It reads a study and then batches of deals, and answers each, in JSON lines.

It ends as soon as its input closes, so it can't outlive a survey, even a killed one.
"""

import json
import os
import signal
import sys
from queue import SimpleQueue
from threading import Thread

from backbone.survey.deciding import decide_batch, prepare
from backbone.survey.study import Study


def _listen(requests: SimpleQueue[str]) -> None:
    try:
        for line in sys.stdin:
            requests.put(line)
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the survey, which then ends this
    answers, sys.stdout = sys.stdout, sys.stderr  # a stray print must not pass for an answer
    if sys.platform == "win32":
        import numpy  # noqa: F401  (there it hangs if loaded while a thread waits on input)
    requests: SimpleQueue[str] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        study = Study(**json.loads(requests.get()))
        prepare(study)
        print(json.dumps([]), file=answers, flush=True)
        while True:
            rows = decide_batch(study, json.loads(requests.get()))
            print(json.dumps(rows), file=answers, flush=True)
    except BrokenPipeError:
        os._exit(0)
    except Exception as error:
        print(json.dumps(f"{type(error).__name__}: {error}"), file=answers, flush=True)
        os._exit(1)


if __name__ == "__main__":
    main()
