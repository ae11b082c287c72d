"""Asks `strategy` for a plan, and makes of it one that leads on and repeats nothing.

Every plan leaves a way to progress that avoids the positions reached by following the player. So
where all ways cross visited positions, the one that crosses only the oldest repeats none of those.
"""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random

from backbone.engine import Move
from backbone.players.fair.knowledge import Knowledge, shows_blank
from backbone.players.fair.progress import TooFar, is_one_way, way_on
from backbone.players.fair.strategy import plain_progress, wanted_moves, winning_line

Plan = tuple[Move, ...]

_LAST_RESORT_NODES = 20_000
_MOST_VISITS = 3
_MOST_SHUFFLING = 30  # positions, after which only a plan that makes progress will do


@lru_cache(maxsize=256)
def plan_for(knowledge: Knowledge, seed: int) -> Plan:
    """Return the plan for what is known. It depends on nothing else, so caching changes nothing."""
    position = knowledge.position
    rng = Random(f"{seed} {position.key()}")
    wanted = wanted_moves(knowledge, rng)
    avoided = _since_last_repeat(knowledge)
    if plan := _followable(knowledge, wanted, avoided):
        return plan
    try:
        way = way_on(position, knowledge.best_score, avoided)
    except TooFar:
        return _last_resort(knowledge, wanted, avoided, rng)
    if way is None:
        return ()
    avoided = avoided[way.crossed :]
    return (
        _followable(knowledge, wanted, avoided)
        or _followable(knowledge, plain_progress(position), avoided)
        or way.moves
    )


def _since_last_repeat(knowledge: Knowledge) -> Sequence[Hashable]:
    """The visited positions that may have been the player's own doing, as it never repeats one."""
    seen = {knowledge.position.key()}
    for at in reversed(range(len(knowledge.visited))):
        if knowledge.visited[at] in seen:
            return knowledge.visited[at + 1 :]
        seen.add(knowledge.visited[at])
    return knowledge.visited


def _last_resort(
    knowledge: Knowledge, wanted: Sequence[Move], avoided: Sequence[Hashable], rng: Random
) -> Plan:
    """Progress is beyond a plain search. Go back for it if need be, but not again and again."""
    line = winning_line(knowledge, rng, _LAST_RESORT_NODES)
    plan = _followable(knowledge, line, avoided)
    if plan or knowledge.visited.count(knowledge.position.key()) >= _MOST_VISITS:
        return plan
    return _followable(knowledge, line, ()) or _followable(knowledge, wanted, ())


def _followable(knowledge: Knowledge, moves: Iterable[Move], avoided: Sequence[Hashable]) -> Plan:
    """Keep the moves up to their last progress before an unseen card or a repeated position.

    Moves that make none are kept only if they leave a clear way to some.
    """
    position, best_score, visited = knowledge.position, knowledge.best_score, set(avoided)
    kept: list[Move] = []
    progress_at = 0
    for move in moves:
        after = position.play(move)
        if is_one_way(position, move):
            visited.clear()
            best_score = -1
        else:
            visited.add(position.key())
            if after.key() in visited:
                break
        kept.append(move)
        position = after
        if (score := position.score) > best_score:
            progress_at, best_score = len(kept), score
        if knowledge.unseen and shows_blank(position):
            break
    if kept and not progress_at and len(visited) < _MOST_SHUFFLING:
        with suppress(TooFar):
            way = way_on(position, best_score, list(visited - {position.key()}))
            if way and not way.crossed:
                return tuple(kept)
    return tuple(kept[:progress_at])
