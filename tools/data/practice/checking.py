"""Plays the shipped positions out again, on reshuffles that had no part in making them."""

from collections.abc import Iterable, Sequence
from random import Random
from statistics import fmean, stdev

from backbone.coach.lessons.practice import PLAYOUTS, themes
from backbone.engine import CATALOGUE, Game, Move, Position
from backbone.players.fair import play_out
from backbone.players.fair.knowledge import on_the_table
from tools.data.practice.playouts import wins

_FIRST_SEED = 1_000_000


def fair_wins(position: Position, move: Move, seeds: Sequence[int]) -> int:
    """Count wins as `playouts.wins` does, but by the whole fair player without memory."""
    won = 0
    for seed in seeds:
        start = on_the_table(position).sample(Random(seed))
        game = Game(CATALOGUE[start.rules.family], start.rules, start, None)
        game.play(move)
        won += play_out(game, memory=False)
    return won


def check(families: Iterable[str], shuffles: int, every: int, is_fair: bool) -> None:
    """Print each family's mean lead of the best move over the tempting one, in points."""
    count_wins = fair_wins if is_fair else wins
    print("| family | positions | games a move | lead shown | lead found, ± its standard error |")
    print("|---|--:|--:|--:|--:|")
    every_lead = []
    for family in families:
        puzzles = [it for theme in themes(family).values() for it in theme.puzzles][::every]
        leads = []
        for number, puzzle in enumerate(puzzles):
            position, first = puzzle.replay().position, _FIRST_SEED + number * shuffles
            best, rival = (
                count_wins(position, move, range(first, first + shuffles))
                for move in (puzzle.line[0], Move.parse(puzzle.rival))
            )
            leads.append(((puzzle.wins[0] - puzzle.wins[1]) / PLAYOUTS, (best - rival) / shuffles))
        _print_row(f"`{family}`", leads, shuffles)
        every_lead += leads
    _print_row("all", every_lead, shuffles)


def _print_row(name: str, leads: list[tuple[float, float]], shuffles: int) -> None:
    shown, found = (100 * fmean(each) for each in zip(*leads, strict=True))
    error = 100 * stdev(a - b for a, b in leads) / len(leads) ** 0.5
    cells = (
        name,
        len(leads),
        f"{len(leads) * shuffles:,}",
        f"{shown:.1f}",
        f"{found:.1f} ± {error:.1f}",
    )
    print("|", " | ".join(map(str, cells)), "|", flush=True)
