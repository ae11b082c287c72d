"""backbone stats"""

from contextlib import closing
from dataclasses import asdict
from datetime import date

from rich.table import Column, Table

from backbone.cli.common import AsJson, print_json
from backbone.cli.console import out
from backbone.cli.streams import printable
from backbone.store import Database, data_folder
from backbone.store.fresh_starts import started_afresh
from backbone.store.results import Figures, statistics

_HEADINGS = (
    "played",
    "won",
    "un-\naided",
    "with\nhelp",
    "with\nundo",
    "streak",
    "best\nstreak",
    "best\ntime",
    "fewest\nmoves",
)


def stats(as_json: AsJson = False) -> None:
    """Show your results."""
    with closing(Database.for_reading(data_folder())) as database:
        by_game, since = statistics(database), started_afresh(database)
    if as_json:
        return print_json({game: asdict(figures) for game, figures in by_game.items()})
    columns = (Column(heading, justify="right") for heading in _HEADINGS)
    table = Table(
        Column("game", overflow="fold"), *columns, box=None, pad_edge=False, padding=(0, 0, 0, 1)
    )
    for game, standard in by_game.items():
        for options, figures in {"": standard, **standard.custom}.items():
            if figures.played:
                table.add_row(printable(f"{game} {options}".strip()), *_cells(figures))
    if since is not None:
        out.print(f"Since you started the figures afresh, on {date.fromtimestamp(since)}:")
    return out.print(table if table.row_count else "You have not played a game yet.")


def _cells(figures: Figures) -> list[str]:
    minutes, seconds = divmod(int(figures.best_seconds or 0), 60)
    counts = (figures.played, figures.won, figures.won_unaided, figures.won_with_help)
    streaks = (figures.streak, figures.best_streak)
    best = (f"{minutes}:{seconds:02}", figures.fewest_moves) if figures.won_unaided else ("-", "-")
    return [str(cell) for cell in (*counts, figures.won_with_undo, *streaks, *best)]
