"""The fair player's advice: a move, the combination that it starts, and why."""

from collections.abc import Collection
from itertools import islice, takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import Reason, Why, known_steps, reasons_along
from backbone.engine import Game, Move, Position
from backbone.engine.assist import useful_moves
from backbone.players import fair
from backbone.players.fair.knowledge import remember, shows_blank


class Advice(NamedTuple):
    plan: tuple[Move, ...]
    reasons: tuple[Reason, ...]  # one for each move of the plan
    turns_up: bool  # whether the plan's last move shows a card for the first time
    avoided: Move | None  # the fair player's own move, if that is known to lose


def advise(game: Game, seed: int = 0, avoid: Collection[Move] = ()) -> Advice | None:
    """None means resign, or won. No move is advised that leads where one of `avoid` does."""
    plan, avoided = fair.fair_plan(game, seed), None
    if not plan:
        return None
    *earlier, position = remember(game).positions
    lost = {position.play(move).key() for move in avoid}
    ranked = None
    if position.play(plan[0]).key() in lost:
        # Going back to an earlier position would bring the hints round to this one again.
        barred = lost | {each.key() for each in earlier}
        ranked = [x for x in fair.analyse(game, seed) if position.play(x.move).key() not in barred]
        if not ranked:
            return None
        plan, avoided = (ranked[0].move,), plan[0]
    plan = (plan[0], *takewhile(lambda move: move not in avoid, plan[1:]))
    line = known_steps(position, plan)
    reasons = reasons_along(line, fair.position_chance)
    if (reason := next(reasons)).why is Why.UNKNOWN:
        reason = _chances_alone(position, ranked or fair.analyse(game, seed))
    later, turns_up = islice(reasons, reason.moves - 1), shows_blank(line[reason.moves - 1].after)
    return Advice(plan[: reason.moves], (reason, *later), turns_up, avoided)


def _chances_alone(position: Position, ranked: list[fair.MoveChance]) -> Reason:
    best, *rest = ranked
    same, useful = position.play(best.move).key(), useful_moves(position)
    others = (
        chance
        for move, chance in rest
        if (move in useful or not move.target) and position.play(move).key() != same
    )
    other = next(others, None)
    return Reason(Why.CHANCES, chances=(best.chance,) if other is None else (best.chance, other))
