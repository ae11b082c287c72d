"""The end of a game with one pass, where so few cards are unseen that each order can be solved.

The network is least sure there: it can miss a dead end, or the one long way to win. With a redeal,
the player with memory has the solver by then.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import permutations
from statistics import fmean

from backbone.engine import Move, Position
from backbone.players.fair.editing import until_a_card_turns
from backbone.players.fair.knowledge import BLANK
from backbone.players.fair.strategy import solved
from backbone.solver import Verdict

_MOST_UNSEEN = 3
# Shares of the solver's budget. Only a plan that would lose pays for the thorough searches.
_BRIEF, _THOROUGH = 0.25, 3


def orders(position: Position) -> list[Position]:
    """List each way in which the unseen cards may lie. Empty if this is no such ending."""
    if position.round > 1 or position.redeals_left:
        return []
    if not 0 < len(unseen := position.unknown_cards()) <= _MOST_UNSEEN:
        return []
    return [
        position.with_piles(
            {
                name: tuple(next(order) if card is BLANK else card for card in pile)
                for name, pile in position.piles.items()
            }
        )
        for order in map(iter, dict.fromkeys(permutations(unseen)))
    ]


def winnable_share(position: Position) -> float | None:
    """Give the share of the orders that can be won, or None unless every one is decided."""
    wins = []
    for order in orders(position):
        if (verdict := solved(order, _BRIEF).verdict) is Verdict.UNKNOWN:
            return None
        wins.append(verdict is Verdict.WINNABLE)
    return fmean(wins) if wins else None


def safer_line(table: Position, plan: Sequence[Move]) -> Sequence[Move]:
    """If a plan is proved to lose in some order, find a line that wins in more. Else empty."""
    possible = orders(table)

    def verdict(moves: Sequence[Move], order: Position, share: float) -> Verdict:
        return solved(reduce(Position.play, moves, order), share).verdict

    lost = [it for it in possible if verdict(plan, it, _BRIEF) is Verdict.UNWINNABLE]
    results = (solved(order, _THOROUGH) for order in lost)
    found = next((it for it in results if it.verdict is not Verdict.UNWINNABLE), None)
    if not (found and (rival := until_a_card_turns(table, found.moves))):
        return ()
    wins = sum(verdict(rival, it, _THOROUGH) is Verdict.WINNABLE for it in possible)
    return rival if wins > len(possible) - len(lost) else ()
