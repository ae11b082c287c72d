"""How practising went: an event each time that a position is posed, tried or given away."""

from collections import defaultdict
from typing import Literal, NamedTuple

from backbone.store import log
from backbone.store.database import Database
from backbone.store.facts import FIRST_TRY, PRACTICE, Event

Outcome = Literal["posed", "right", "wrong", "shown"]


class Standing(NamedTuple):
    """How one position has gone."""

    is_solved: bool = False
    last_seen: float = 0
    is_first_try: bool = False  # right, with no failed try and no answer or hint before


def note(database: Database, key: str, outcome: Outcome) -> None:
    """Add what has just happened to a position."""
    with database.transaction(write=True) as connection:
        log.add_event(connection, Event(PRACTICE, key, log.now(connection), outcome))


def standings(database: Database) -> dict[str, Standing]:
    """How each position that has been met has gone, by its key."""
    by_key = defaultdict(list)
    with database.transaction() as connection:
        for event in log.events(connection, PRACTICE):
            by_key[event.subject].append((event.when.order, event.data))
    return {key: _standing(sorted(events)) for key, events in by_key.items()}


def _standing(events: list[tuple[float, str]]) -> Standing:
    outcomes = [outcome for _, outcome in events if outcome != "posed"]
    is_first_try = FIRST_TRY in outcomes or outcomes[:1] == ["right"]
    return Standing(is_first_try or "right" in outcomes, events[-1][0], is_first_try)
