"""The chance that the fair player goes on to win."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from backbone.coach.fair.knowledge import Knowledge, known_positions, remember, unseen_cards
from backbone.coach.fair.player import fair_move
from backbone.engine import Game, Move, Position
from backbone.solver import Verdict, solve


class MoveChance(NamedTuple):
    """A move, and the chance from 0 to 1 that the fair player wins after it."""

    move: Move
    chance: float


def analyse(game: Game, seed: int = 0) -> list[MoveChance]:
    """Give each legal move's chance, best first, without seeing any card that has not shown."""
    best = fair_move(game, seed)
    position = remember(game).positions[-1]
    found = {move: position_chance(position.play(move)) for move in game.legal_moves()}
    if best:
        found[best] = max(found.values())
    ranked = sorted(found, key=lambda move: (-found[move], move != best))
    return [MoveChance(move, found[move]) for move in ranked]


def chances(game: Game, check: Callable[[], None] = lambda: None) -> list[float]:
    """Give the chance at each position of a game, by what had shown by then."""
    found = []
    for position in known_positions(game):
        check()
        found.append(position_chance(position))
    return found


def position_chance(position: Position) -> float:
    """Give the chance from a position that has BLANK for each unseen card."""
    result = solve(Knowledge(position, unseen_cards(position)).sample(Random(0)), nodes=2000)
    return {Verdict.WINNABLE: 0.9, Verdict.UNWINNABLE: 0.05}.get(result.verdict, 0.5)
