"""Workers on a Dask cluster. Importing this needs the `dask` extra."""

import logging
import threading
import time
import uuid
from concurrent.futures import CancelledError
from functools import partial
from typing import Any

import distributed

from backbone.engine.errors import quoted
from backbone.survey.batches import prepare, run_batch
from backbone.survey.dispatch import OnDone
from backbone.survey.errors import SurveyError, SurveyFailed, WorkerDied
from backbone.survey.spec import Row, SurveySpec

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2
_BATCHES_PER_THREAD = 2  # one at work, and one on its way

_dask: Any = distributed  # much of it has no type annotations
_log = logging.getLogger(__package__)
_preparing = threading.Lock()


class ClusterPool:
    def __init__(self, address: str, jobs: int | None) -> None:
        self._spec: SurveySpec | None = None
        self._address = address
        self._jobs = jobs
        self._client: Any = None
        self._futures: set[Any] = set()  # Dask drops the work of a future that nobody holds
        self._threads: int | None = None
        self._recount_at = 0.0

    def start(self, spec: SurveySpec) -> None:
        self._spec = spec
        if self._client:
            return
        try:
            # A client that is given a malformed address hangs as it closes.
            _dask.comm.get_address_host_port(self._address)
        except (ValueError, NotImplementedError):
            raise SurveyError(
                f"{quoted(self._address)} is not a scheduler's address: "
                "give one like tcp://127.0.0.1:8786."
            ) from None
        try:
            self._client = _dask.Client(
                self._address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise SurveyError(
                f"No Dask scheduler answers at {quoted(self._address)} ({error})."
            ) from None
        _log.info("Connected. A machine that is new to this game compiles for a minute or so.")

    def capacity(self) -> int:
        """Follow the cluster as workers come and go."""
        if time.monotonic() >= self._recount_at:
            try:
                threads = sum(self._client.nthreads().values())
            except Exception as error:  # what a dead connection raises depends on its timing
                raise self._lost() from error
            if threads == 0 and self._threads != 0:
                _log.warning("The cluster has no workers. Waiting for one to join.")
            self._threads, self._recount_at = threads, time.monotonic() + _RECOUNT_SECONDS
        return self._jobs or max(self._threads or 0, 1) * _BATCHES_PER_THREAD

    def submit(self, deals: list[int], on_done: OnDone) -> None:
        # As text, since Dask's messages can't hold numbers beyond 64 bits.
        batch = " ".join(map(str, deals))
        name = f"survey-{uuid.uuid4().hex}"
        try:
            future = self._client.submit(_survey_batch, self._spec, batch, name, key=name)
        except Exception as error:
            raise self._lost() from error
        self._futures.add(future)
        future.add_done_callback(lambda _: on_done(partial(self._rows, future)))

    def close(self) -> None:
        if self._client:
            self._client.close()

    def _rows(self, future: Any) -> list[Row]:
        self._futures.discard(future)
        try:
            # A result that was lost with its worker is asked for again, perhaps after a long wait.
            rows = future.result()
            _dask.Event(future.key, self._client).clear()
        except _dask.KilledWorker:
            raise WorkerDied("lost by the cluster") from None
        except (CancelledError, OSError) as error:
            raise self._lost() from error
        except Exception as error:
            raise SurveyFailed(
                f"The cluster can't run the survey ({type(error).__name__}: {error}). "
                "Install this version of Backbone on its scheduler and all its workers."
            ) from error
        finally:
            future.release()
        if rows is None:
            raise WorkerDied("lost by the cluster")
        return [Row(int(deal), *rest) for deal, *rest in rows]

    def _lost(self) -> SurveyFailed:
        return SurveyFailed(f"The connection to the scheduler at {self._address} was lost.")


def _survey_batch(spec: SurveySpec, batch: str, name: str) -> list[tuple[object, ...]] | None:
    """None if this batch was begun before. Dask would try it on worker after worker by itself."""
    with _preparing:
        prepare(spec)
    begun = _dask.Event(name)
    if begun.is_set():
        return None
    begun.set()
    rows = run_batch(spec, [int(deal) for deal in batch.split()])
    return [(str(row.deal), *row[1:]) for row in rows]
