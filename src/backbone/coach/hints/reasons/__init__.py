"""Why a move is good: facts about a position and the line that starts there.

Every card that is not BLANK counts as known, so a hint hands over a blanked position.
"""

from collections.abc import Iterable, Iterator, Sequence

from backbone.coach.hints.reasons.card_moves import card_move_reasons
from backbone.coach.hints.reasons.direction import Chance, direction_reason
from backbone.coach.hints.reasons.draws import draw_reasons
from backbone.coach.hints.reasons.reason import Reason, Spot, Why
from backbone.coach.hints.steps import Step, step_of
from backbone.engine import Move, Position
from backbone.players.fair.knowledge import BLANK, shows_blank

__all__ = ["Reason", "Spot", "Why", "known_steps", "reason_for", "reasons_along"]

_HORIZON = 80  # moves


def reason_for(position: Position, moves: Iterable[Move]) -> Reason:
    """Why to play the first of these moves, by the cards that lie face up."""
    hidden = {name: position.hidden_count(name) for name in position.piles}
    piles = {name: (BLANK,) * n + position.piles[name][n:] for name, n in hidden.items()}
    return _reason(known_steps(position.with_piles(piles), moves))


def known_steps(position: Position, moves: Iterable[Move]) -> list[Step]:
    """The steps of a line, as far as the one that turns up an unseen card."""
    steps: list[Step] = []
    for move in moves:
        steps.append(step_of(position, move))
        position = steps[-1].after
        if shows_blank(position) or len(steps) == _HORIZON:
            break
    return steps


def reasons_along(line: Sequence[Step], chance: Chance | None = None) -> Iterator[Reason]:
    """A reason for each move. `chance` rates a position, to compare Braid's two directions."""
    return (_reason(line[at : at + _HORIZON], chance) for at in range(len(line)))


def _reason(line: Sequence[Step], chance: Chance | None = None) -> Reason:
    first = line[0]
    direction = None
    if not first.move.target or first.after.direction != first.before.direction:
        direction = direction_reason(line, chance)
    if direction and (direction.card or first.move.target):
        return direction
    found = (card_move_reasons if first.move.target else draw_reasons)(line)
    reason = next(filter(None, found), Reason(Why.UNKNOWN))
    return reason if reason.has_purpose else direction or reason
