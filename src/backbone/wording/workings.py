"""A maxim, worked through with the cards of one position. Those of Braid and Fort are here."""

from backbone.coach.hints.reasons import positions
from backbone.engine import Card, Kind, Move
from backbone.players.learner import BraidView, Maxim, maxims_of
from backbone.players.learner.braid import Points, sum_of_points
from backbone.wording import row_workings
from backbone.wording.drawbacks import within_reach
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator


def working(say: Narrator, maxim: Maxim, move: Move, *, is_best: bool) -> list[str]:
    """What a maxim finds in the best move, or in a worse one. It is empty if it finds nothing."""
    position, rules = say.position, say.rules
    if not move.target:
        return []
    if rules.names(Kind.ROW):
        found = (row_workings.in_favour if is_best else row_workings.against)(say, maxim, move)
        return [found] if found else []
    view, card = BraidView(position, maxims_of(rules.family)), position.piles[move.source][-1]
    if rules.piles[move.target].kind is not Kind.FOUNDATION:
        return _parking(say, view, maxim, card) if move.source == "w" else []
    if maxim is Maxim.READ_BRAID and not position.direction:
        after = position.play(move).direction
        return [_points(say, view, after)] if after else []
    is_optional = rules.piles[move.source].kind in (Kind.HELPER, Kind.WASTE)
    if maxim is Maxim.NO_STALLING and is_best and is_optional and card in view.braid:
        twin = next(it for it in reversed(view.braid) if it == card)
        return [
            _(
                "Don't wait for {twin}: this foundation will later need {goal}, which is nearer.",
                twin=_placed(say, twin),
                goal=_placed(say, goal),
            )
            for goal in view.before_twin(card, move.target)[:1]
        ]
    return []


def _parking(say: Narrator, view: BraidView, maxim: Maxim, card: Card) -> list[str]:
    position = say.position
    before, after = view.split(card.code, view.nearest(card.code))
    if maxim is Maxim.PARK_SOON:
        kinds = (Kind.HELPER, Kind.FIELD)
        places = sum(not position.piles[it] for kind in kinds for it in say.rules.names(kind))
        needs = ngettext(
            "Leaving out helpers and fields, {card} has {count} card to wait for.",
            "Leaving out helpers and fields, {card} has {count} cards to wait for.",
            view.missing(before),
            card=say.subject(positions.spot_of(position, card)),
        )
        has = ngettext("You have {count} empty place.", "You have {count} empty places.", places)
        return [needs, has]
    if maxim is Maxim.NO_TWINS:
        twins = (it for it in (*view.laid_out, *view.front) if it == card)
        return [within_reach(say, positions.spot_of(position, it)) for it in twins][:1]
    if not (position.redeals_left and view.braid):
        return []
    if maxim is Maxim.PARK_UNBLOCKED:
        return [
            _(
                "{card} cannot go to a foundation until you reach {goal}.",
                card=say.subject(positions.spot_of(position, card)),
                goal=_placed(say, blocker),
            )
            for blocker in view.blockers(before)[:1]
        ]
    if maxim is not Maxim.PARK_FOR_FRONT:
        return []
    subject = say.subject(positions.spot_of(position, card))
    if goal := next((it for it in view.front if it.code in after), None):
        return [_("{card} helps to clear {goal}.", card=subject, goal=_placed(say, goal))]
    return [
        _("{card} helps to clear no card in a field or among the braid's next four.", card=subject)
    ]


def _points(say: Narrator, view: BraidView, direction: int) -> str:
    near, far = (_sum(say, each) for each in view.points(direction))
    if direction > 0:
        return _("Points for up: {near} near at hand, less {far} buried.", near=near, far=far)
    return _("Points for down: {near} near at hand, less {far} buried.", near=near, far=far)


def _sum(say: Narrator, points: Points) -> str:
    """Such as "4 (9♦: 3, 7♥: 1)", so that a learner can check their own count."""
    ranked = sorted(points, key=lambda it: -it[1])
    terms = (f"{say.label(positions.spot_of(say.position, card))}: {n}" for card, n in ranked)
    return f"{sum_of_points(points)} ({', '.join(terms)})" if points else "0"


def _placed(say: Narrator, card: Card) -> str:
    return say.object_at(positions.spot_of(say.position, card))
