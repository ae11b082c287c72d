"""The service in this process, on a real database."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from backbone.service import Service, call
from backbone.store import Database, lines, log
from backbone.store.results import statistics
from tools.harness.client import Client

# Playwright keeps an event loop running in the main thread.
_THREAD = ThreadPoolExecutor(1)
_LOOP = asyncio.new_event_loop()


class Caller(Client):
    def __init__(self, home, coach):
        self.home, self._coach = home, coach
        self.service = Service(Database(home), coach)

    def send(self, operation, request):
        asked = call(self.service, operation, request)
        return json.loads(_THREAD.submit(_LOOP.run_until_complete, asked).result())

    def reopen(self):
        self.service.database.close()
        self.service = Service(Database(self.home), self._coach)

    def moves(self, id):
        """Every move that an entry of the history can reach, by redo too."""
        with self.service.database.transaction() as connection:
            query = "SELECT attempt, sitting FROM entries WHERE id = ?"
            attempt, end = connection.execute(query, (id,)).fetchone()
            return lines.follow(log.sittings(connection, attempt), end).history.text.split()

    def figures(self, game):
        return statistics(self.service.database)[game]
