"""Calling the service's operations as the page does, on a real database."""

import asyncio
import base64
import json
from concurrent.futures import ThreadPoolExecutor

from backbone.service import Service, call
from backbone.store import Database
from backbone.store.results import statistics

# Playwright keeps an event loop running in the main thread.
_THREAD = ThreadPoolExecutor(1)


class Failed(Exception):
    def __init__(self, kind, message):
        super().__init__(f"{kind}: {message}")
        self.kind = kind


class Caller:
    def __init__(self, home, coach):
        self.home, self._coach = home, coach
        self.service = Service(Database(home), coach)

    def reopen(self):
        self.service.database.close()
        self.service = Service(Database(self.home), self._coach)

    def __call__(self, operation, **request):
        while True:
            asked = call(self.service, operation, json.dumps(request).encode())
            answer = json.loads(_THREAD.submit(asyncio.run, asked).result())
            if "result" in answer:
                return answer["result"]
            if answer["failure"]["kind"] != "preparing":
                raise Failed(**answer["failure"])

    def on(self, table, operation, **request):
        return self(operation, id=table["id"], revision=table["revision"], **request)

    def deal(self, game, deal=1, **options):
        return self("deal", game=game, deal=str(deal), options=options)["table"]

    def load(self, record):
        return self("import_record", record=base64.b64encode(record.encode()).decode())["table"]

    def resume(self, table):
        return self("resume", id=table["id"])["table"]

    def act(self, table, action, **details):
        return self.on(table, "act", action=action, **details)["table"]

    def play(self, table, *moves, **details):
        for move in moves:
            table = self.act(table, "move", move=str(move), **details)
        return table

    def win(self, game, **details):
        return self.play(self.deal(game.id, game.deal_number), *game.moves, **details)

    def figures(self, game):
        return statistics(self.service.database)[game]

    def history(self):
        games, page = [], {"more": True, "next": 0}
        while page["more"]:
            page = self("history", skip=page["next"])
            games += page["games"]
        return games

    def back_up(self):
        return base64.b64decode(self("back_up"))

    def restore(self, file):
        return self("restore", file=base64.b64encode(file).decode())
