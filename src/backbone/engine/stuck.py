"""Whether only pointless moves remain."""

from collections import deque
from functools import lru_cache

from backbone.engine.position import Position

_SEARCH_LIMIT = 2000  # positions; past it we can't tell, and so don't call the game stuck


@lru_cache(maxsize=256)
def is_stuck(start: Position) -> bool:
    """True if no line reaches a draw, a redeal, a higher score or a card leaving a supply."""
    if start.is_won:
        return False
    rules, score = start.rules, start.score
    supplies = {name for kind in rules.supply_kinds for name in rules.names(kind)}
    seen, queue = {start.key()}, deque([start])
    while queue:
        position = queue.popleft()
        moves = position.legal_moves()
        if any(not move.target or move.source in supplies for move in moves):
            return False
        for move in moves:
            after = position.play(move)
            supply = rules.refills.get(move.source)
            refilled = supply and len(after.piles[supply]) < len(position.piles[supply])
            if refilled or after.score > score or len(seen) > _SEARCH_LIMIT:
                return False
            if (key := after.key()) not in seen:
                seen.add(key)
                queue.append(after)
    return not start.unknown_tops()  # such a card may have a move
