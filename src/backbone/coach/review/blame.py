"""Whether a bad move could be told from the table, needed memory of the stock, or was bad luck."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from random import Random

from backbone.coach.oracle import Oracle
from backbone.coach.review.mistakes import has_seen_stock, is_clearly_better
from backbone.engine import IllegalMove, Move, Position
from backbone.players.fair import position_chance
from backbone.players.fair.knowledge import BLANK, Knowledge, unseen_cards
from backbone.solver import Verdict

_SHUFFLES = 8
_ENOUGH_SHUFFLES = 3
_NODES = 15_000


def loses_however_cards_lie(
    known: Position, move: Move, oracle: Oracle, deadline: float = inf
) -> bool | None:
    """Deal the blanks in other orders, and see whether the move throws those games away too.

    None unless the searches that finished say one or the other.
    """
    count: Counter[str] = Counter()
    for sample in _shuffles(known):
        if time.monotonic() > deadline:
            break
        after = oracle.verdict(sample.play(move), _NODES)
        if after is Verdict.WINNABLE:
            count["survived"] += 1
        elif after is Verdict.UNWINNABLE:
            count[oracle.verdict(sample, _NODES)] += 1
        if count["survived"] >= _SHUFFLES // 2:
            break
    thrown, harmless = count[Verdict.WINNABLE], count["survived"] + count[Verdict.UNWINNABLE]
    if thrown >= max(_ENOUGH_SHUFFLES, 3 * harmless):
        return True
    return False if harmless and harmless >= thrown / 2 else None


def needs_memory(
    before: Position, played: Move, better: Sequence[str], oracle: Oracle, deadline: float = inf
) -> bool:
    """Whether only someone who recalls the stock from the round before could tell the two apart."""
    if not has_seen_stock(before):
        return False
    table = _face_up(before)
    if is_clearly_better(_chance_after(table, better), _chance_after(table, [str(played)])):
        return False
    return not loses_however_cards_lie(table, played, oracle, deadline)


def _face_up(position: Position) -> Position:
    """The position with BLANK for every card that doesn't show now."""
    hidden = {name: position.hidden_count(name) for name in position.piles}
    return position.with_piles(
        {name: (BLANK,) * n + position.piles[name][n:] for name, n in hidden.items() if n}
    )


def _shuffles(known: Position) -> list[Position]:
    knowledge, rng = Knowledge(known, unseen_cards(known)), Random(0)
    return [knowledge.sample(rng) for _ in range(_SHUFFLES)]


def _chance_after(table: Position, moves: Sequence[str]) -> float:
    ends = []
    for position in _shuffles(table):
        with suppress(IllegalMove):  # a later move may rely on a card that was turned up
            for move in moves:
                position = position.play(move)
        ends.append(_face_up(position))
    return sum(position_chance(end) * n for end, n in Counter(ends).items()) / len(ends)
