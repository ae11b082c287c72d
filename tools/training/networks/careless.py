"""Careless players, whose positions the networks must judge as well as their own."""

from collections import defaultdict
from random import Random

from backbone.engine import Game, Kind, Move
from backbone.engine.assist import useful_moves


def play_carelessly(game: Game, rng: Random, moves: int) -> None:
    """Make any move now and then, and else one that scores, one with a point, or a draw.

    Most players have habits, such as a favourite pile, which lead where chance never would.
    """
    kinds = {name: pile.kind for name, pile in game.position.rules.piles.items()}
    wildness, whim, habits = rng.random() ** 3, 3 * rng.random() ** 3, defaultdict(rng.random)

    def appeal(move: Move) -> float:
        source, target = kinds.get(move.source), kinds.get(move.target)
        scoring = (target is Kind.FOUNDATION) - (source is Kind.FOUNDATION)
        habit = habits[source, target] + habits[move.target] / 2 * bool(target)
        return 10 * scoring + habit + whim * rng.random()

    seen = set()
    while game.move_count < moves and (legal := game.legal_moves()) and not game.is_won:
        position = game.position
        seen.add(position.key())
        plain = useful_moves(position) + [move for move in legal if not move.target]
        ranked = [] if rng.random() < wildness else sorted(plain, key=appeal, reverse=True)
        fresh = (move for move in ranked if position.play(move).key() not in seen)
        game.play(next(fresh, None) or rng.choice(legal))
