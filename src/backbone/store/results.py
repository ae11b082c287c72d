"""Statistics and the history of past games."""

from dataclasses import dataclass, field
from typing import Any

from backbone.engine import CATALOGUE
from backbone.store import fresh_starts, lines, log
from backbone.store.database import Database
from backbone.store.entries import LAST_MOVE, Entry, checked

_RECENT_GAMES = 40

# `marks` has a letter a game: W won unaided, H won with help, L lost. A game that is still open
# has none, as it breaks no streak. The index gives them in the order of the results.
_TOTALS = f"""
    SELECT count(*) AS played, count(*) FILTER (WHERE won) AS won,
        count(*) FILTER (WHERE won AND NOT help) AS won_unaided,
        count(*) FILTER (WHERE won AND used_undo) AS won_with_undo,
        min(seconds) FILTER (WHERE won AND NOT help AND seconds < 1e11) AS best_seconds,
        min(move_count) FILTER (WHERE won AND NOT help AND move_count < 1e11) AS fewest_moves,
        group_concat(CASE WHEN won THEN iif(help, 'H', 'W')
            WHEN open_until < {LAST_MOVE} THEN 'L' ELSE '' END, '') AS marks, options
    FROM entries INDEXED BY results WHERE game = :game AND counts AND result_order > :since
    GROUP BY options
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
    """Each game's figures under its standard rules, with custom rules apart.

    They are those since the latest fresh start, if the player has made one.
    """
    by_game = {}
    with database.transaction() as connection:
        since = fresh_starts.counted_from(connection)
        for game_id in CATALOGUE:
            totals = connection.execute(_TOTALS, {"game": game_id, "since": since})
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


def history(database: Database, skip: int, count: int) -> list[tuple[int, Entry | None]]:
    """The ids and entries of games with a move, the most recently played first. None is damage."""
    with database.transaction() as connection:
        found = connection.execute(
            "SELECT * FROM entries INDEXED BY recent WHERE listed"
            " ORDER BY last_action DESC, result_order DESC, attempt DESC, other_line, sitting"
            " LIMIT ? OFFSET ?",
            (count, skip),
        )
        return [(row["id"], checked(row)) for row in found]


def line_of(database: Database, entry: Entry) -> lines.Line:
    """The line that an entry sums up. Raises ValueError if it is damaged."""
    with database.transaction() as connection:
        return lines.follow(log.sittings(connection, entry.attempt), entry.sitting)
