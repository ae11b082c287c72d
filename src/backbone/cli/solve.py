"""backbone solve"""

import textwrap
import time
from pathlib import Path
from typing import Annotated

import typer

from backbone import solver
from backbone.cli.common import (
    AsJson,
    BadInput,
    DealNumber,
    GameOrRecord,
    RuleOptions,
    check_positive,
    game_fields,
    game_title,
    load_game,
    print_json,
    tell,
)
from backbone.cli.console import err

_MEANINGS = {
    solver.Verdict.WINNABLE: "winnable in {moves} moves",
    solver.Verdict.UNWINNABLE: "unwinnable",
    solver.Verdict.UNKNOWN: "unknown: the search ran out of time, positions or memory",
}


def solve(
    source: GameOrRecord,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    seconds: Annotated[
        float | None, typer.Option(metavar="S", help="Time to search. Default: 10.")
    ] = None,
    nodes: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="Positions to search. Unlike a time limit, it gives the same result each run.",
        ),
    ] = None,
    memory: Annotated[int, typer.Option(metavar="MB", help="Most memory to use.")] = 512,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the win as a record.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Decide whether a deal, or the end of a record, can be won. Sees every card."""
    for flag, value in (("--seconds", seconds), ("--nodes", nodes), ("--memory", memory)):
        check_positive(flag, value)
    game = load_game(source, deal, settings)
    game.position.require_every_card()
    solver.prepare(game.variant.family)  # before the progress line starts its clock
    try:
        with _Progress() as progress:
            result = solver.solve(
                game.position, seconds, nodes, memory_mb=memory, progress=progress
            )
    except ValueError as error:
        raise BadInput(str(error)) from None
    moves = [str(move) for move in result.moves]
    if as_json:
        found = {"verdict": result.verdict, "moves": moves}
        print_json(game_fields(game) | found | {"nodes": result.nodes, "seconds": result.seconds})
    else:
        print(f"{game_title(game)}: {_MEANINGS[result.verdict].format(moves=len(moves))}")
        for line in textwrap.wrap(" ".join(moves), 79, break_on_hyphens=False):
            print(line)
        tell(f"Searched {result.nodes:,} positions in {result.seconds:.3f} s.", "dim")
    if save and result.verdict is not solver.Verdict.WINNABLE:
        tell(f"There is no win to save, so {save} was not written.")
    elif save:
        for move in moves:
            game.play(move)
        try:
            save.write_text(game.to_record(), encoding="utf-8")
        except OSError as error:
            raise BadInput(f"Can't write {save}: {error.strerror}.") from None


class _Progress:
    """A running count on standard error, once a search has gone on for a second."""

    def __init__(self) -> None:
        self._start = self._shown = time.monotonic()

    def __enter__(self) -> "_Progress":
        return self

    def __call__(self, nodes: int) -> None:
        if (now := time.monotonic()) - self._shown >= 1:
            self._shown = now
            line = f"Searching: {nodes:,} positions, {now - self._start:.0f} s"
            print(line, end="\r" if err.is_terminal else "\n", file=err.file, flush=True)

    def __exit__(self, *_: object) -> None:
        if err.is_terminal and self._shown > self._start:
            print(" " * 50, end="\r", file=err.file, flush=True)
