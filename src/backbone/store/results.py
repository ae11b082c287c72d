"""Statistics and the history of past games."""

from dataclasses import dataclass, field
from typing import Any

from backbone.engine import CATALOGUE
from backbone.store.database import Database
from backbone.store.rows import Row, checked

_RECENT_GAMES = 40

# `marks` has a letter a game: W won unaided, H won with help, L not won. A game that is not
# settled has none, as it breaks no streak. The index gives them in the order of settling.
_TOTALS = """
    SELECT count(*) AS played, count(win_moves) AS won,
        count(*) FILTER (WHERE win_help = 0) AS won_unaided,
        count(*) FILTER (WHERE win_undo) AS won_with_undo,
        min(win_seconds) FILTER (WHERE win_help = 0 AND win_seconds < 1e11) AS best_seconds,
        min(win_moves) FILTER (WHERE win_help = 0 AND win_moves < 1e11) AS fewest_moves,
        group_concat(CASE WHEN win_help = 0 THEN 'W' WHEN win_help THEN 'H'
            WHEN settled IS NULL THEN '' ELSE 'L' END, '') AS marks, options
    FROM games INDEXED BY results WHERE game = ? AND played GROUP BY options
"""


@dataclass
class Figures:
    """One game's results. The best time and fewest moves are those of unaided wins."""

    played: int = 0
    won: int = 0
    won_unaided: int = 0
    won_with_help: int = 0
    won_with_undo: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None
    recent: str = ""
    custom: dict[str, "Figures"] = field(default_factory=dict)  # by options


def statistics(database: Database) -> dict[str, Figures]:
    """Each game's figures under its standard rules, with custom rules apart."""
    by_game = {}
    with database.transaction() as connection:
        for game_id in CATALOGUE:
            totals = connection.execute(_TOTALS, (game_id,))
            by_options = {str(row["options"]): _figures(dict(row)) for row in totals}
            by_game[game_id] = by_options.pop("", Figures())
            by_game[game_id].custom = by_options
    return by_game


def _figures(totals: dict[str, Any]) -> Figures:
    del totals["options"]
    marks = totals.pop("marks") or ""
    streaks = [len(wins) for wins in marks.split("L")]
    return Figures(
        **totals,
        won_with_help=totals["won"] - totals["won_unaided"],
        streak=streaks[-1],
        best_streak=max(streaks),
        recent=marks[-_RECENT_GAMES:],
    )


def history(database: Database, skip: int, count: int) -> list[tuple[int, Row | None]]:
    """The ids and rows of games with a move, the most recently played first. None is damage."""
    with database.transaction() as connection:
        found = connection.execute(
            "SELECT * FROM games INDEXED BY recent WHERE steps != '' AND NOT is_copy"
            " ORDER BY updated_at DESC, id DESC LIMIT ? OFFSET ?",
            (count, skip),
        )
        return [(row["id"], checked(row)) for row in found]
