"""Turns the line that `strategy` wants into a plan that makes progress and repeats no position.

A plan ends where a card is turned over. Each plan leaves a path to progress that avoids the
positions reached by following the player. So where all paths cross visited positions, the one that
crosses only the oldest repeats none of those.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from backbone import solver
from backbone.engine import Move, Position
from backbone.players.fair.editing import (
    until_a_card_turns,
    without_detours,
    without_idle_moves,
    without_loops,
)
from backbone.players.fair.endings import safer_line
from backbone.players.fair.progress import SearchExhausted, is_one_way, path_to_progress
from backbone.players.fair.strategy import memory_line, plain_progress, table_line

Plan = tuple[Move, ...]

_LAST_RESORT_NODES = 20_000
_MOST_VISITS = 3
_MOST_SHUFFLING = 30  # positions, after which only a plan that makes progress will do


class Situation(NamedTuple):
    """All that a plan from the table depends on."""

    table: Position
    """With BLANK for every face-down card."""
    visited: tuple[Hashable, ...]
    """The keys of earlier positions, oldest first, that a plan should not return to."""
    best_score: int
    """The highest score since the last move that can't be reversed."""


@lru_cache(maxsize=256)
def plan_for(situation: Situation, seed: int, recalled: Position | None) -> Plan:
    """Return the table's plan, or a better one by `recalled`, which shows the stock's order."""
    if recalled is None:
        plan = _table_plan(situation, Random(f"{seed} {situation.table.key()}"))
        if plan and (safer := safer_line(situation.table, plan)):
            return _repeating_if_need_be(situation, [safer]) or plan
        return plan
    plan = plan_for(situation, seed, None)
    if not plan or len(recalled.legal_moves()) == 1:
        return plan
    better = memory_line(recalled, plan, Random(f"{seed} {recalled.key()}").getrandbits(60))
    return _followable(situation, better, _since_last_repeat(situation)) or plan


def _table_plan(situation: Situation, rng: Random) -> Plan:
    table = situation.table
    wanted, avoided = table_line(table, rng), _since_last_repeat(situation)
    if plan := _followable(situation, wanted, avoided):
        return plan
    try:
        path = path_to_progress(table, situation.best_score, avoided)
    except SearchExhausted:
        return _last_resort(situation, wanted, rng)
    if path is None:
        return ()
    avoided = avoided[path.crossed :]
    return (
        _followable(situation, wanted, avoided)
        or _followable(situation, plain_progress(table), avoided)
        or path.moves
    )


def _since_last_repeat(situation: Situation) -> Sequence[Hashable]:
    """The visited positions since the last repeat. Only those can come from following hints."""
    seen = {situation.table.key()}
    for at in reversed(range(len(situation.visited))):
        if situation.visited[at] in seen:
            return situation.visited[at + 1 :]
        seen.add(situation.visited[at])
    return situation.visited


def _last_resort(situation: Situation, wanted: Sequence[Move], rng: Random) -> Plan:
    """Solve one guess at the hidden cards."""
    line = solver.solve(situation.table.sample(rng), nodes=_LAST_RESORT_NODES).moves
    return _repeating_if_need_be(situation, [line, wanted])


def _repeating_if_need_be(situation: Situation, lines: Sequence[Sequence[Move]]) -> Plan:
    """Follow the first line, or else any that revisits positions, but not without end."""
    plan = _followable(situation, lines[0], _since_last_repeat(situation))
    if plan or situation.visited.count(situation.table.key()) >= _MOST_VISITS:
        return plan
    return next(filter(None, (_followable(situation, line, ()) for line in lines)), ())


def _followable(situation: Situation, line: Sequence[Move], avoided: Sequence[Hashable]) -> Plan:
    """Keep a line's moves up to their last progress before a turned card or a repeated position.

    Moves that make none are kept only if they leave a clear path to some.
    """
    position, best_score, visited = situation.table, situation.best_score, set(avoided)
    kept: list[Move] = []
    progress_at = 0
    line = without_loops(position, without_detours(position, until_a_card_turns(position, line)))
    for move in without_idle_moves(position, line):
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
    if kept and not progress_at and len(visited) < _MOST_SHUFFLING:
        with suppress(SearchExhausted):
            path = path_to_progress(position, best_score, list(visited - {position.key()}))
            if path and not path.crossed:
                return tuple(kept)
    return tuple(kept[:progress_at])
