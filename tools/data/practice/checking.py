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
    for family in families:
        puzzles = [it for theme in themes(family).values() for it in theme.puzzles][::every]
        leads = []
        for number, puzzle in enumerate(puzzles):
            position, first = puzzle.replay().position, _FIRST_SEED + number * shuffles
            best, rival = (
                count_wins(position, move, range(first, first + shuffles))
                for move in (puzzle.line[0], Move.parse(puzzle.rival))
            )
            leads.append(100 * (best - rival) / shuffles)
        shown = [100 * (it.wins[0] - it.wins[1]) / PLAYOUTS for it in puzzles]
        error = stdev(a - b for a, b in zip(leads, shown, strict=True)) / len(leads) ** 0.5
        print(
            f"| `{family}` | {len(puzzles)} | {len(puzzles) * shuffles:,} | {fmean(shown):.1f} "
            f"| {fmean(leads):.1f} ± {error:.1f} |",
            flush=True,
        )
