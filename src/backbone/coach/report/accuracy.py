"""Accuracy: how little of the chance of winning a game's moves gave away, judged on the table.

A move is judged before any card that it turns up is seen, so luck has no part in it.
"""

import math
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from backbone.coach.report.assessment import FEW_CHOICES
from backbone.coach.review.blame import objections
from backbone.engine import Game, Move, Position, assist
from backbone.players.fair import Judgement, Level, judge

COSTLY_LOSS = 0.04
"""A move that loses this much counts as a slip."""
_NOISE = 0.3  # in log odds; the judgement is often out by less
_MOST_LOG_ODDS = 0.6  # so that one blunder can't swamp a game
_CERTAIN = 0.999
_HALVING_LOSS = 0.04  # the mean loss at which the accuracy is 50
_MOST_CHOICES = 600  # of a longer game, an even sample is judged


class Choice(NamedTuple):
    """A move that was chosen among others. It holds only until the next one is asked for."""

    game: Game  # up to the move
    move: Move
    judgement: Judgement
    loss: float
    is_mistake: bool  # as a review would say


def accuracy(game: Game) -> float | None:
    """Give a whole game's accuracy from 0 to 100, or None if it had no real choice."""
    return from_losses([it.loss for it in choices(game) if it])


def from_losses(losses: Sequence[float]) -> float | None:
    """Turn each real choice's loss into one figure. A game of very few counts as one of ten."""
    if not losses:
        return None
    mean = sum(losses) / max(len(losses), FEW_CHOICES)
    return round(100 * math.exp2(-mean / _HALVING_LOSS), 1)


def choices(game: Game, left_out: Collection[int] = ()) -> Iterator[Choice | None]:
    """Yield once for each move: its judgement if it was a real choice, and otherwise None.

    It was none if it was forced, safe or made before, or the game was hopeless or as good as over.
    `left_out` counts moves from 0.
    """
    wanted, replay = _open_choices(game, set(left_out)), game.up_to(0)
    judged = set(wanted[:: len(wanted) // (_MOST_CHOICES + 1) + 1])
    for count, move in enumerate(game.moves):
        yield _judged(replay, move) if count in judged else None
        replay.play(move)


def is_mistake(game: Game, judgement: Judgement, move: Move) -> bool:
    """Say whether the table finds a move clearly worse, and no hint would have given it."""
    return judgement.is_worse(move) and any(objections(game, move))


def _open_choices(game: Game, left_out: set[int]) -> list[int]:
    first_made: dict[Hashable, int] = {}
    for count, (position, move) in enumerate(zip(game.positions, game.moves, strict=False)):
        if count not in left_out and _is_open(position, move):
            first_made.setdefault((position.key(), move), count)
    return list(first_made.values())


def _is_open(position: Position, move: Move) -> bool:
    rules, can_turn = position.rules, not all(it.target for it in position.legal_moves())
    if move in assist.foundation_moves(position):
        is_safe = rules.is_safe(position, rules.piles[move.source], rules.piles[move.target])
        if is_safe or assist.finishing_moves(position):
            return False
    return len(assist.useful_moves(position)) + can_turn > 1


def _judged(game: Game, move: Move) -> Choice | None:
    judgement = judge(game, Level.TABLE)
    if judgement.is_hopeless:
        return None
    is_blamed = is_mistake(game, judgement, move)
    lost = loss(judgement.chance, judgement.chance_after(move))
    is_hint = lost >= COSTLY_LOSS and judge(game, Level.MEMORY).advises(move)
    is_excused = is_hint or (judgement.is_worse(move) and not is_blamed)
    return Choice(game, move, judgement, 0 if is_excused else lost, is_blamed)


def loss(before: float, after: float) -> float:
    """Measure a fall in the chance. Log odds show a slip in a game that is nearly won or lost."""
    beyond_noise = max(_log_odds(before) - _log_odds(after) - _NOISE, 0)
    return before - after + min(beyond_noise, _MOST_LOG_ODDS)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1 - _CERTAIN), _CERTAIN)
    return math.log(chance / (1 - chance))
