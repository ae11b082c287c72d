"""How far the player has come, read from the games that are stored."""

from collections.abc import Collection
from typing import NamedTuple

from backbone.store.database import Database


class DealResult(NamedTuple):
    deal: str
    is_won: bool
    when: float  # it was won, or last played


def has_played(database: Database, game_ids: Collection[str]) -> bool:
    """Whether a card has ever been moved in one of these games."""
    query = f"SELECT 1 FROM games WHERE game IN ({_marks(game_ids)}) AND played LIMIT 1"
    with database.transaction() as connection:
        return connection.execute(query, tuple(game_ids)).fetchone() is not None


def deal_results(database: Database, game_id: str, deals: Collection[str]) -> list[DealResult]:
    """Every attempt at these deals under the standard rules. A damaged one is left out."""
    with database.transaction() as connection:
        found = connection.execute(
            "SELECT deal, win_moves IS NOT NULL, updated_at FROM games INDEXED BY deals"
            f" WHERE game = ? AND deal IN ({_marks(deals)}) AND options = '' AND played"
            " AND updated_at BETWEEN 0 AND 1e11",
            (game_id, *deals),
        )
        return [DealResult(deal, bool(is_won), when) for deal, is_won, when in found]


def _marks(values: Collection[str]) -> str:
    return ", ".join("?" * len(values))
