"""backbone review"""

from bisect import bisect_left
from typing import Annotated

import typer
from rich.text import Text

from backbone.cli.common import (
    AsJson,
    DealNumber,
    GameOrRecord,
    RuleOptions,
    check_positive,
    game_title,
    load_game,
    print_json,
)
from backbone.cli.console import out
from backbone.coach.review.finding import SECONDS
from backbone.wording.library.review import Review
from backbone.wording.library.review import review as review_game

_WIDTH, _HEIGHT = 60, 5


def review(
    source: GameOrRecord,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    seconds: Annotated[float, typer.Option(metavar="S", help="Time to search, in all.")] = SECONDS,
    as_json: AsJson = False,
) -> None:
    """Find the move that lost a recorded game, and why. Sees every card."""
    check_positive("--seconds", seconds)
    game = load_game(source, deal, settings)
    found = review_game(game, seconds)
    if as_json:
        return print_json(found.as_json())
    out.print(game_title(game), style="bold")
    out.print(found.summary)
    if found.better_move and found.last_winnable is not None:
        out.print(f"To try again, play {found.better_move} as move {found.last_winnable + 1}.")
    if found.accuracy is not None:
        out.print(f"Accuracy, judged by the cards on the table: {found.accuracy} of 100.")
    if found.move_count:
        _print_chances(found)
    return None


def _print_chances(found: Review) -> None:
    out.print("\nThe chance of winning, judged by the cards on the table:")
    for line in (*_chart(found), _timeline(found)):
        out.print(line)
    out.print("v a big drop. Seeing every card:  = winnable   ? not known   x lost", style="dim")
    for drop in found.drops:
        out.print(drop.summary)


def _counts(move_count: int) -> list[int]:
    """How many moves have been played at each column."""
    return [column * move_count // (_WIDTH - 1) for column in range(_WIDTH)]


def _chart(found: Review) -> list[Text]:
    counts = _counts(found.move_count)
    marked = {bisect_left(counts, drop.number) for drop in found.drops}
    lines = [Text(" " * 5 + "".join(" v"[column in marked] for column in range(_WIDTH)).rstrip())]
    for row in range(_HEIGHT, 0, -1):
        bars = (" #"[found.chances[count] * _HEIGHT >= row - 0.5] for count in counts)
        lines.append(Text(f"{row / _HEIGHT:4.0%} {''.join(bars)}".rstrip()))
    return lines


def _timeline(found: Review) -> Text:
    line = Text("deal ")
    for count in _counts(found.move_count):
        if found.last_winnable is not None and count <= found.last_winnable:
            line.append("=", "green")
        elif found.first_unwinnable is not None and count >= found.first_unwinnable:
            line.append("x", "red")
        else:
            line.append("?", "yellow")
    return line.append(f" move {found.move_count}")
