"""Statistics and the history of past games."""

from dataclasses import dataclass, field
from typing import Any

from backbone.engine import CATALOGUE
from backbone.store.database import Database
from backbone.store.saved_game import Help

_RECENT_GAMES = 40

# `marks` has a letter a game: W won unaided, H won with help, L not won. A game still in
# progress has none, as it breaks no streak.
_TOTALS = """
    SELECT count(*) AS played, count(win_moves) AS won,
        count(*) FILTER (WHERE win_help = 0) AS won_unaided,
        count(*) FILTER (WHERE win_undo) AS won_with_undo,
        min(win_seconds) FILTER (WHERE win_help = 0) AS best_seconds,
        min(win_moves) FILTER (WHERE win_help = 0) AS fewest_moves,
        group_concat(CASE WHEN win_help = 0 THEN 'W' WHEN win_help THEN 'H'
            WHEN id = :current THEN '' ELSE 'L' END, '') AS marks, options
    FROM games INDEXED BY results WHERE game = :game AND played GROUP BY options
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
        current = dict(map(tuple, connection.execute("SELECT game, id FROM in_progress")))
        for game_id in CATALOGUE:
            rows = connection.execute(_TOTALS, {"game": game_id, "current": current.get(game_id)})
            by_options = {row["options"]: _figures(dict(row)) for row in rows}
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


def history(database: Database, skip: int, count: int) -> list[dict[str, Any]]:
    """Games with at least one move, the most recently played first."""
    with database.transaction() as connection:
        rows = connection.execute(
            "SELECT id, game, options, deal, updated_at, seconds, move_count, score,"
            " win_moves IS NOT NULL AS won, coalesce(win_undo, used_undo) AS used_undo,"
            " coalesce(win_help, help) & ~:imported AS help, help & :imported AS imported"
            " FROM games WHERE steps != '' ORDER BY updated_at DESC, id DESC"
            " LIMIT :count OFFSET :skip",
            {"count": count, "skip": skip, "imported": int(Help.IMPORTED)},
        )
        return [dict(row) for row in rows]
