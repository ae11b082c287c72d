"""How far the player has come, read from the entries."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from backbone.store import log
from backbone.store.database import Database

_EPOCH = datetime(1970, 1, 1)


class DealResult(NamedTuple):
    """One attempt at a deal."""

    deal: str
    is_won: bool
    had_help: bool
    score: int
    when: datetime  # it was won or last played, by the local time of that moment


def local_now() -> datetime:
    """The time on this device, by the clock that dates the games."""
    return _EPOCH + timedelta(seconds=log.local_time())


def has_played(database: Database, game_ids: Collection[str]) -> bool:
    """Whether a card has ever been moved in one of these games."""
    query = f"SELECT 1 FROM entries WHERE game IN ({_marks(game_ids)}) AND played LIMIT 1"
    with database.transaction() as connection:
        return connection.execute(query, tuple(game_ids)).fetchone() is not None


def deal_results(database: Database, game_id: str, deals: Collection[str]) -> list[DealResult]:
    """Every attempt at these deals under the standard rules. A damaged one is left out."""
    with database.transaction() as connection:
        found = connection.execute(
            "SELECT deal, won, help, score, local_time FROM entries INDEXED BY deals"
            f" WHERE game = ? AND deal IN ({_marks(deals)}) AND options = '' AND counts"
            " AND local_time BETWEEN 0 AND 1e11 AND typeof(score) = 'integer'",
            (game_id, *deals),
        )
        return [
            DealResult(deal, bool(won), bool(help), score, _EPOCH + timedelta(seconds=local_time))
            for deal, won, help, score, local_time in found
        ]


def _marks(values: Collection[str]) -> str:
    return ", ".join("?" * len(values))
