"""The mistakes that reviews have found. They belong to the cards, not to an attempt."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from backbone.store import log
from backbone.store.database import Database
from backbone.store.facts import MISTAKE, MistakeRow

__all__ = ["MistakeRow", "add_mistakes", "mistakes"]


def mistakes(database: Database, *, cards: str | None = None) -> list[MistakeRow]:
    """Those made with these cards, or else all, the latest first. A damaged one is left out."""
    with database.transaction() as connection:
        events = list(log.events(connection, MISTAKE, cards))
    best: dict[str, MistakeRow] = {}
    for event in sorted(events, key=lambda event: (event.when.order, event.data)):
        with suppress(msgspec.DecodeError):
            row = msgspec.json.decode(event.data, type=MistakeRow)
            earlier = best.setdefault(row.key, row)
            if row.certainty > earlier.certainty:
                best[row.key] = replace(row, found_at=earlier.found_at)
    return list(reversed(best.values()))


def add_mistakes(database: Database, rows: Iterable[MistakeRow]) -> None:
    """Keep each finding that is new, or more certain than the one before."""
    with database.transaction(write=True) as connection:
        for row in rows:
            known = {it.key: it.certainty for it in mistakes(database, cards=row.cards)}
            if row.certainty > known.get(row.key, -1):
                log.add_event(connection, row.as_event(log.now(connection)))
