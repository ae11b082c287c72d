"""A survey's progress and notices on standard error: a bar on a terminal, else a line at times."""

import logging
import time
from typing import Self

from rich.progress import BarColumn, Progress, TextColumn

from backbone.cli.common import tell
from backbone.cli.console import err

_LINE_SECONDS = 5
_UNITS = (("years", 365 * 86400), ("days", 86400), ("hours", 3600), ("min", 60))


class SurveyProgress(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._logger = logging.getLogger("backbone.survey")
        self._bar = Progress(
            BarColumn(30), TextColumn("{task.description}"), console=err, transient=True
        )
        self._task = self._bar.add_task("")
        self._first_result: tuple[float, int] | None = None
        self._next_line = 0.0

    def __enter__(self) -> Self:
        self._logger.setLevel(logging.INFO)
        self._logger.addHandler(self)
        return self

    def __exit__(self, *_: object) -> None:
        self._logger.removeHandler(self)
        if self._bar.live.is_started:
            self._bar.stop()

    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage())

    def __call__(self, done: int, total: int) -> None:
        now = time.monotonic()
        text = f"{done:,} of {total:,} deals"
        if self._first_result and done > self._first_result[1] and done < total:
            since, done_then = self._first_result
            text += f", {_duration((total - done) * (now - since) / (done - done_then))} left"
        elif done and not self._first_result:
            self._first_result = now, done  # the time that workers take to start is no guide
        if err.is_interactive:
            self._bar.update(self._task, completed=done, total=total, description=text)
            self._bar.start()
        elif now >= self._next_line or done == total:
            self._next_line = now + _LINE_SECONDS
            tell(text)


def _duration(seconds: float) -> str:
    unit, length = next(((u, n) for u, n in _UNITS if seconds >= 2 * n), ("s", 1))
    return f"{seconds / length:,.0f} {unit}"
