"""The fair player's advice: a move, the combination that it starts, and why."""

from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

from backbone.coach.hints.reasons import Reason, explain_plan, known_steps
from backbone.coach.hints.steps import recent_steps
from backbone.engine import Game, Move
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
    chances = dict(ranked or fair.analyse(game, seed))
    reasons = explain_plan(position, plan, chances.__getitem__, recent_steps(game))
    plan = reasons[0].plan
    return Advice(plan, tuple(reasons), shows_blank(known_steps(position, plan)[-1].after), avoided)
