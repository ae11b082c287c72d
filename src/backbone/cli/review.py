"""backbone review"""

from typing import Annotated

import typer
from rich.text import Text

from backbone.cli.common import (
    AsJson,
    DealNumber,
    GameOrRecord,
    RuleOptions,
    check_positive,
    compile_visibly,
    identity,
    load_game,
    out,
    print_json,
    title,
)
from backbone.coach import review as reviewing
from backbone.wording import review_summary
from backbone.wording.moves import numbered_move_phrase

_WIDTH = 60


def review(
    source: GameOrRecord,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    seconds: Annotated[
        float, typer.Option(metavar="S", help="Time to search, in all.")
    ] = reviewing.SECONDS,
    as_json: AsJson = False,
) -> None:
    """Find the move that lost a recorded game. Sees every card."""
    check_positive("--seconds", seconds)
    game = load_game(source, deal, settings)
    compile_visibly(game.variant.family)
    found = reviewing.review(game, seconds)
    bounds = found.last_winnable, found.first_unwinnable
    summary = review_summary(game, *bounds, found.better_move, found.blame, numbered_move_phrase)
    if as_json:
        more = {"move_count": game.move_count, "summary": summary}
        return print_json(identity(game) | more | found.as_json())
    out.print(title(game), style="bold")
    out.print(_timeline(found, game.move_count))
    out.print("= winnable   ? not known   x lost", style="dim")
    out.print(summary)
    if found.better_move:
        out.print(f"To try again, keep {found.last_winnable} moves and play {found.better_move}.")
    return None


def _timeline(found: reviewing.Review, move_count: int) -> Text:
    line = Text("deal ")
    for column in range(_WIDTH):
        count = column * (move_count + 1) // _WIDTH if column < _WIDTH - 1 else move_count
        if found.last_winnable is not None and count <= found.last_winnable:
            line.append("=", "green")
        elif found.first_unwinnable is not None and count >= found.first_unwinnable:
            line.append("x", "red")
        else:
            line.append("?", "yellow")
    return line.append(f" move {move_count}")
