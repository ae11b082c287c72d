"""The one search loop: staged best-first search.

There is one queue a stage, and the queues are popped in turn. No open state is ever dropped, so
the same search that finds a win proves a loss by running dry.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from backbone.kernels.jit import entry, kernel
from backbone.kernels.structs import Array
from backbone.solver.search.contract import LOST, OPEN, WON, Kernels, Trail
from backbone.solver.search.tables import (
    NONE,
    STAY,
    Link,
    Slot,
    Tables,
    Tally,
    add_key,
    join_crowd,
    meld,
    release,
    spare_slot,
    without_top,
)

Loop = Callable[[Tally, Tables, Any, Trail, int], int]


@cache
def build_loop(kernels: Kernels) -> Loop:
    """Return the loop with one family's kernels compiled into it."""
    list_steps, play, identify, assess = kernels

    def search(tally: Tally, tables: Tables, context: Any, trail: Trail, stop: int) -> int:
        """Go on until `stop` nodes are counted. Where it pauses never changes what it finds."""
        states, slots = tables.states, tables.slots
        while tally.nodes < stop:
            if tally.steps_left == 0:
                if not _pop(tally, slots):
                    return LOST
                tally.steps_left = list_steps(states[tally.parent], context, tally.steps)
                continue
            tally.nodes += 1
            tally.steps_left -= 1
            step = tally.steps[tally.steps_left]
            slot = spare_slot(tally, slots)
            states[slot] = states[tally.parent]
            state = states[slot]
            trail.length = 0
            if step != STAY:
                play(state, context, step, trail)
            if not add_key(tables.keys, identify(state, context)):
                continue
            tally.keys += 1
            tally.rating.effort = 0
            status = assess(state, context, tally.rating)
            tally.nodes += tally.rating.effort
            if status == LOST:
                continue
            _push(tally, tables, slot, step)
            if status == WON:
                trail.length = 0
                trail.is_kept = True
                link = _reverse_line(tables.links, slots[slot].link)
                while link != NONE:
                    play(states[0], context, tables.links[link].step, trail)
                    link = tables.links[link].parent
                return WON
        return OPEN

    return entry(search, *kernels)


@kernel
def _pop(tally: Tally, slots: Array[Slot]) -> bool:
    """Make the best state of the next stage the parent, if any is left."""
    release(tally, slots, tally.parent)
    top = tally.heaps[tally.stage]
    if tally.lingers and top != NONE and slots[top].cost < slots[tally.parent].cost:
        tally.stage -= 1
    for _ in range(tally.stages):
        tally.stage = tally.stage + 1 if tally.stage + 1 < tally.stages else 0
        top = tally.heaps[tally.stage]
        if top != NONE:
            tally.heaps[tally.stage] = without_top(slots, top)
            tally.parent = top
            return True
    return False


@kernel
def _push(tally: Tally, tables: Tables, slot: int, step: int) -> None:
    """Take the spare slot, which holds a new state, and queue it."""
    rating, waiting = tally.rating, tables.slots[slot]
    tally.free = waiting.sibling
    tables.links[tally.links].parent = tables.slots[tally.parent].link
    tables.links[tally.links].step = step
    waiting.link = tally.links
    tally.links += 1
    waiting.child = NONE
    waiting.cost = rating.cost + tally.crowding * join_crowd(tables.crowds, rating.crowd)
    stage = min(max(rating.stage, 0), len(tally.heaps) - 1)
    tally.stages = max(tally.stages, stage + 1)
    tally.heaps[stage] = meld(tables.slots, slot, tally.heaps[stage])


@kernel
def _reverse_line(links: Array[Link], last: int) -> int:
    """Turn the links of one line to point forwards, and return the first after the root."""
    following = NONE
    while last != NONE:
        parent = links[last].parent
        links[last].parent = following
        following, last = last, parent
    return following
