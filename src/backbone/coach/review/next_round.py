"""In Well, taking a waste card changes how the next round is dealt. Was that why a move lost?"""

from random import Random

from backbone.coach.oracle import Oracle
from backbone.coach.review.causes import Cause, Harm
from backbone.engine import Kind, Position
from backbone.solver import Verdict

_SHUFFLES = 4
_NODES = 15_000


def rank_causes(after: Position, causes: tuple[Cause, ...], oracle: Oracle) -> tuple[Cause, ...]:
    """Order the causes of a loss, by solving `after` with its stock and wastes reshuffled.

    NEXT_ROUND applies to nearly every move from a waste, so it needs evidence. It comes first if
    a reshuffle wins, is dropped if all are proved lost, and otherwise comes last.
    """
    changed = tuple(cause for cause in causes if cause.harm is Harm.NEXT_ROUND)
    others = tuple(cause for cause in causes if cause not in changed)
    if not (changed and others):
        return causes
    rng, verdicts = Random(0), set()
    for _ in range(_SHUFFLES):
        verdicts.add(oracle.verdict(reshuffled(after, rng), _NODES))
        if Verdict.WINNABLE in verdicts:
            return changed + others
    return others if verdicts == {Verdict.UNWINNABLE} else others + changed


def reshuffled(position: Position, rng: Random) -> Position:
    """The same table, with the cards of the stock and the wastes shuffled among them."""
    names = position.rules.names(Kind.STOCK) + position.rules.names(Kind.WASTE)
    cards = [card for name in names for card in position.piles[name]]
    rng.shuffle(cards)
    return position.with_piles(
        {name: tuple(cards.pop() for _ in position.piles[name]) for name in names}
    )
