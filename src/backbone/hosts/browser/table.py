"""The table's worker: the service, with a coach whose messages go by way of the page."""

import json
from collections.abc import Callable
from pathlib import Path

from backbone.coach.worker.client import Answer, Channel, Coach
from backbone.hosts.browser.checks import CHECKS, run_check
from backbone.service import Service, call
from backbone.store import Database
from backbone.store.faults import StoreCause


class Table:
    """What the worker's JavaScript calls. It is also the coach's `Channel`."""

    def __init__(self, folder: str, tell_coach: Callable[[str | None], None]) -> None:
        """`tell_coach` passes on a message, starting the coach if need be. None ends it."""
        self._tell_coach = tell_coach
        self._service = Service(Database.open_or_borrow(Path(folder)), Coach(self._connect))

    async def call(self, name: str, request: str, language: str) -> str:
        """Run an operation, or a part of Check this device, with JSON in and out."""
        if name in CHECKS:
            return await run_check(self._service, name, language)
        return (await call(self._service, name, request.encode(), language)).decode()

    def reopen(self) -> None:
        """Forget writes that the browser did not keep."""
        self._service.database.reopen()

    def mark_unread(self, is_unread: bool) -> None:
        """Hear whether the browser's stored games are unread, so that a backup would lack them."""
        self._service.database.unread = StoreCause.BROWSER_UNREAD.fault() if is_unread else None

    def hear_coach(self, answer: str) -> None:
        """Take an answer from the coach's worker."""
        self._receive(json.loads(answer))

    def lose_coach(self) -> None:
        """Hear that the coach's worker has stopped."""
        self._ended()

    def send(self, message: Answer) -> None:
        """Pass a message to the coach's worker."""
        self._tell_coach(json.dumps(message))

    def close(self) -> None:
        """End the coach's worker."""
        self._tell_coach(None)

    def _connect(self, receive: Callable[[Answer], None], ended: Callable[[], None]) -> Channel:
        self._receive, self._ended = receive, ended
        return self
