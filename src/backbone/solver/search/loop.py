"""The one search loop: staged best-first search.

There is one queue a stage, and the queues are popped in turn. No open state is ever dropped, so
the same search that finds a win proves a loss by running dry.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from backbone.kernels.jit import entry, kernel
from backbone.kernels.structs import Array
from backbone.solver.search.contract import LOST, OPEN, WON, Kernels, MoveLog
from backbone.solver.search.tables import (
    NIL,
    STAY,
    Link,
    Slot,
    Tables,
    Tally,
    add_key,
    delete_min,
    join_crowd,
    meld,
    release,
    spare_slot,
)

Loop = Callable[[Tally, Tables, Any, MoveLog, int], int]


@cache
def build_loop(kernels: Kernels) -> Loop:
    """Return the loop with one family's kernels compiled into it."""
    list_steps, play, transposition_key, evaluate = kernels

    def search(tally: Tally, tables: Tables, context: Any, log: MoveLog, stop: int) -> int:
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
            log.length = 0
            if step != STAY:
                play(state, context, step, log)
            if not add_key(tables.keys, transposition_key(state, context)):
                continue
            tally.keys += 1
            tally.rating.effort = 0
            status = evaluate(state, context, tally.rating)
            tally.nodes += tally.rating.effort
            if status == LOST:
                continue
            _push(tally, tables, slot, step)
            if status == WON:
                log.length = 0
                log.is_recording = True
                link = _reverse_line(tables.links, slots[slot].link)
                while link != NIL:
                    play(states[0], context, tables.links[link].step, log)
                    link = tables.links[link].parent
                return WON
        return OPEN

    return entry(search, *kernels)


@kernel
def _pop(tally: Tally, slots: Array[Slot]) -> bool:
    """Make the best state of the next stage the parent, if any is left."""
    release(tally, slots, tally.parent)
    top = tally.heaps[tally.stage]
    if tally.lingers and top != NIL and slots[top].cost < slots[tally.parent].cost:
        tally.stage -= 1
    for _ in range(tally.stages):
        tally.stage = tally.stage + 1 if tally.stage + 1 < tally.stages else 0
        top = tally.heaps[tally.stage]
        if top != NIL:
            tally.heaps[tally.stage] = delete_min(slots, top)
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
    waiting.child = NIL
    waiting.cost = rating.cost + tally.crowding * join_crowd(tables.crowds, rating.crowd)
    stage = min(max(rating.stage, 0), len(tally.heaps) - 1)
    tally.stages = max(tally.stages, stage + 1)
    tally.heaps[stage] = meld(tables.slots, slot, tally.heaps[stage])


@kernel
def _reverse_line(links: Array[Link], last: int) -> int:
    """Turn the links of one line to point forwards, and return the first after the root."""
    following = NIL
    while last != NIL:
        parent = links[last].parent
        links[last].parent = following
        following, last = last, parent
    return following
