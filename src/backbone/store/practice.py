"""How practising went: an event each time that a position is posed, tried or given away."""

from collections import defaultdict
from typing import Literal, NamedTuple

from backbone.store import log
from backbone.store.database import Database
from backbone.store.facts import FIRST_TRY, PRACTICE, Event

Outcome = Literal["posed", "right", "wrong", "shown"]

REPEAT_AFTER_DAYS = (1, 3, 7, 21)
"""A missed position comes back after the first gap, and after the next whenever it is right."""
_DAY = 24 * 3600


class FirstTry(NamedTuple):
    """The first thing that happened after a position was posed. A hint or an answer is a miss."""

    order: float  # as in `Timestamp`
    day: int  # as `today` counts them
    is_right: bool


class Standing(NamedTuple):
    """How one position has gone."""

    is_solved: bool = False
    last_seen: float = 0
    first_tries: tuple[FirstTry, ...] = ()  # one for each time that it was posed and answered

    @property
    def is_first_try(self) -> bool:
        """Whether it was right the very first time."""
        return bool(self.first_tries) and self.first_tries[0].is_right

    @property
    def due_day(self) -> int | None:
        """The day on which it comes back. None if it was never missed, or has been learnt."""
        due: int | None = None
        gaps: list[int] = []
        for _, day, is_right in self.first_tries:
            if not is_right:
                gaps = list(REPEAT_AFTER_DAYS)
            elif due is None or day < due:
                continue  # an early repeat shows nothing about remembering
            due = day + gaps.pop(0) if gaps else None
        return due

    def is_due(self, day: int) -> bool:
        """Whether it was missed, and its time to come back has come by this day."""
        return self.due_day is not None and self.due_day <= day


def today() -> int:
    """The device's date, in days since 1970."""
    return int(log.local_time() // _DAY)


def note(database: Database, key: str, outcome: Outcome) -> None:
    """Add what has just happened to a position."""
    with database.transaction(write=True) as connection:
        log.add_event(connection, Event(PRACTICE, key, log.now(connection), outcome))


def standings(database: Database) -> dict[str, Standing]:
    """How each position that has been met has gone, by its key."""
    by_key = defaultdict(list)
    with database.transaction() as connection:
        for event in log.events(connection, PRACTICE):
            by_key[event.subject].append(event)
    return {key: _standing(events) for key, events in by_key.items()}


def _standing(events: list[Event]) -> Standing:
    events.sort(key=lambda event: (event.when.order, event.data))
    first_tries, is_open = [], True
    for event in events:
        when, outcome = event.when, event.data
        if outcome != "posed" and is_open:
            day = (when.time // 1000 + when.zone) // _DAY
            first_tries.append(FirstTry(when.order, day, outcome in ("right", FIRST_TRY)))
        is_open = outcome in ("posed", FIRST_TRY)
    is_solved = any(event.data in ("right", FIRST_TRY) for event in events)
    return Standing(is_solved, events[-1].when.order, tuple(first_tries))
