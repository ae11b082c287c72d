"""A hint as the library gives it."""

from collections.abc import Iterable
from dataclasses import dataclass

from backbone.coach.hints.hint import advise
from backbone.engine import Game, Move
from backbone.wording.reasons import reason_words


@dataclass(frozen=True)
class Hint:
    """The advised `move`, the `plan` of moves that it starts, and the `reason` in English.

    `needs_memory` is true where the move rests on recalling the order of the stock. Otherwise it
    is the move that the table alone suggests.

    >>> advice = hint(Game.deal("braid", 7))
    >>> advice.move == advice.plan[0], advice.needs_memory
    (True, False)
    """

    move: Move
    plan: tuple[Move, ...]
    reason: str
    needs_memory: bool = False


def hint(game: Game, seed: int = 0, *, avoid: Iterable[Move | str] = ()) -> Hint | None:
    """Advise a move without seeing any card that has not yet shown. None means resign, or won.

    `avoid` lists legal moves not to advise, such as one that a review has proved to lose.

    >>> game = Game.deal("fort", 1)
    >>> hint(game).move == fair_move(game)
    True
    >>> hint(game, avoid=[fair_move(game)]).move == fair_move(game)
    False
    """
    listed = [avoid] if isinstance(avoid, Move | str) else avoid
    if not (advice := advise(game, seed, [Move.parse(str(move)) for move in listed])):
        return None
    reason = reason_words(game.position, advice.reasons[0])
    return Hint(advice.plan[0], advice.plan, reason, advice.needs_memory)
