"""Checks a hint's word on what has changed against the hints of earlier moments."""

from backbone.coach.hints.choice import choose, reasons_for
from backbone.coach.hints.reasons import Fact, Reason, Rival, Why, known_steps
from backbone.coach.hints.reasons.changes import after_passing_over
from backbone.coach.hints.reasons.positions import card_at
from backbone.coach.hints.steps import recent_steps
from backbone.engine import DRAW, Game
from backbone.players.fair import Level, judge
from backbone.players.fair.knowledge import position_at


def with_checked_change(game: Game, level: Level, seed: int, reason: Reason) -> Reason:
    """Say why a move is no longer declined if, and only if, an earlier hint did decline it."""
    if reason.change and not reason.change.number:
        return reason
    plan = known_steps(position_at(game, level), reason.chain or reason.plan)
    possible = after_passing_over(plan, recent_steps(game), is_checked=True)
    untold = (it for it in possible if it.goal or not reason.is_under_way)
    told = (_as_advised(game, seed, it) for it in untold)
    return reason._replace(change=next(filter(None, told), None))


def _as_advised(game: Game, seed: int, change: Fact) -> Fact | None:
    """The change, if the hint of that earlier moment gave the advice that it reverses."""
    earlier = game.up_to(game.move_count - change.number)
    if not (choice := choose(earlier, seed)):
        return None
    if change.goal or change.why is Why.PUT_OFF:
        assert change.card
        serial, piles = card_at(game.position, change.card).serial, earlier.position.piles
        rivals = (it for it in next(reasons_for(earlier, seed, choice)).rivals if it.move.target)
        own = (it for it in rivals if piles[it.move.source][-1].serial == serial)
        return change if any(_is_reversed_by(it, change) for it in own) else None
    if choice.line[0] != DRAW:
        return None
    is_close = not judge(earlier, Level.TABLE, seed).is_worse(change.line[0])
    is_tipped = is_close and change.why is Why.WORTH_PARKING
    return change._replace(why=Why.CLOSE_CALL) if is_tipped else change


def _is_reversed_by(warning: Rival, change: Fact) -> bool:
    """Whether an earlier hint gave, against this rival, the drawback that the change ends."""
    if not (fact := warning.fact):
        return False
    if change.goal:
        return bool(fact.goal and fact.goal.code == change.goal.code)
    return warning.move in change.line
