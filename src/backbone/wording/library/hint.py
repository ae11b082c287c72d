"""A hint as the library gives it."""

from collections.abc import Iterable
from dataclasses import dataclass

from backbone.coach.hints.hint import advise
from backbone.engine import Game, Move
from backbone.wording.reasons import reason_words


@dataclass(frozen=True)
class Hint:
    """The fair player's `move`, the `plan` of moves that it starts, and the `reason` in English."""

    move: Move
    plan: tuple[Move, ...]
    reason: str


def hint(game: Game, seed: int = 0, *, avoid: Iterable[Move | str] = ()) -> Hint | None:
    """Advise a move without seeing any card that has not yet shown. None means resign, or won.

    `avoid` lists legal moves not to advise, such as one that a review has proved to lose.
    """
    listed = [avoid] if isinstance(avoid, Move | str) else avoid
    if not (advice := advise(game, seed, [Move.parse(str(move)) for move in listed])):
        return None
    return Hint(advice.plan[0], advice.plan, reason_words(game.position, advice.reasons[0]))
