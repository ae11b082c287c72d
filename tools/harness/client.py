"""Calling the service's operations as the page does. A subclass carries the requests."""

import base64
import json
from abc import ABC, abstractmethod
from typing import Any

from backbone import Game, Move

Json = Any


class Failed(Exception):
    def __init__(self, kind: str, message: str) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind


class Client(ABC):
    @abstractmethod
    def send(self, operation: str, request: bytes) -> Json:
        """Return the service's answer, which has a result or a failure."""

    def __call__(self, operation: str, **request: Json) -> Json:
        """Return an operation's result, once the coach is ready. Raises Failed."""
        while "result" not in (answer := self.send(operation, json.dumps(request).encode())):
            if answer["failure"]["kind"] != "preparing":
                raise Failed(**answer["failure"])
        return answer["result"]

    def on(self, table: Json, operation: str, **request: Json) -> Json:
        return self(operation, id=table["id"], revision=table["revision"], **request)

    def deal(self, game: str, deal: int | str = 1, **options: int) -> Json:
        return self("deal", game=game, deal=str(deal), options=options)["table"]

    def load(self, record: Game | str) -> Json:
        text = record if isinstance(record, str) else record.to_record()
        return self("import_record", record=base64.b64encode(text.encode()).decode())["table"]

    def resume(self, table: Json) -> Json:
        return self("resume", id=table["id"])["table"]

    def act(self, table: Json, action: str, **details: Json) -> Json:
        return self.on(table, "act", action=action, **details)["table"]

    def play(self, table: Json, *moves: Move | str, **details: Json) -> Json:
        for move in moves:
            table = self.act(table, "move", move=str(move), **details)
        return table

    def win(self, game: Game, **details: Json) -> Json:
        return self.play(self.deal(game.id, game.deal_number), *game.moves, **details)

    def choose(self, **settings: str | bool) -> Json:
        return self("change_settings", changes=settings)

    def history(self) -> list[Json]:
        games, page = [], {"more": True, "next": 0}
        while page["more"]:
            page = self("history", skip=page["next"])
            games += page["games"]
        return games

    def back_up(self) -> bytes:
        return base64.b64decode(self("back_up"))

    def restore(self, file: bytes) -> Json:
        return self("restore", file=base64.b64encode(file).decode())
