"""A survey's process. It is sent a spec and then batches of deals, and so on.

It answers a spec with null and each batch with its rows, or gives the cause of its end as text.
"""

from queue import SimpleQueue
from typing import Any

from backbone.processes import connect_to_parent
from backbone.survey.batches import prepare, run_batch
from backbone.survey.spec import SurveySpec


def main() -> None:
    requests: SimpleQueue[Any] = SimpleQueue()
    send = connect_to_parent(requests.put)
    try:
        request = requests.get()
        while True:
            spec = SurveySpec(**request)
            prepare(spec)
            send(None)
            while isinstance(request := requests.get(), list):
                send(run_batch(spec, request))
    except Exception as error:
        send(f"{type(error).__name__}: {error}")
