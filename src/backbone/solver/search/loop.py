"""The one search loop: staged best-first search.

There is one queue a stage, and the queues are popped in turn. No open state is ever dropped, so
the same search that finds a win proves a loss by running out of states.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from backbone.kernels.jit import entry, kernel
from backbone.kernels.structs import Array
from backbone.solver.search.contract import LOST, OPEN, WON, Kernels, MoveLog
from backbone.solver.search.tables import (
    NIL,
    ROOT_STEP,
    Link,
    SearchProgress,
    Slot,
    Tables,
    add_key,
    count_in_bucket,
    delete_min,
    meld,
    peek_free_slot,
    release_slot,
)

Loop = Callable[[SearchProgress, Tables, Any, MoveLog, int], int]


@cache
def build_loop(kernels: Kernels) -> Loop:
    """Return the loop with one family's kernels compiled into it."""
    list_steps, play, transposition_key, evaluate = kernels

    def search(
        progress: SearchProgress, tables: Tables, context: Any, log: MoveLog, stop: int
    ) -> int:
        """Go on until `stop` nodes are counted. Where it pauses never changes what it finds."""
        states, slots = tables.states, tables.slots
        while progress.nodes < stop:
            if progress.steps_left == 0:
                if not _pop(progress, slots):
                    return LOST
                progress.steps_left = list_steps(states[progress.parent], context, progress.steps)
                continue
            progress.nodes += 1
            progress.steps_left -= 1
            step = progress.steps[progress.steps_left]
            slot = peek_free_slot(progress, slots)
            states[slot] = states[progress.parent]
            state = states[slot]
            log.length = 0
            if step != ROOT_STEP:
                play(state, context, step, log)
            if not add_key(tables.keys, transposition_key(state, context)):
                continue
            progress.keys += 1
            progress.evaluation.extra_nodes = 0
            status = evaluate(state, context, progress.evaluation)
            progress.nodes += progress.evaluation.extra_nodes
            if status == LOST:
                continue
            _push(progress, tables, slot, step)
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
def _pop(progress: SearchProgress, slots: Array[Slot]) -> bool:
    """Make the best state of the next stage the parent, if any is left."""
    release_slot(progress, slots, progress.parent)
    top = progress.heaps[progress.stage]
    if (
        progress.stays_while_improving
        and top != NIL
        and slots[top].cost < slots[progress.parent].cost
    ):
        progress.stage -= 1
    for _ in range(progress.stages):
        progress.stage = progress.stage + 1 if progress.stage + 1 < progress.stages else 0
        top = progress.heaps[progress.stage]
        if top != NIL:
            progress.heaps[progress.stage] = delete_min(slots, top)
            progress.parent = top
            return True
    return False


@kernel
def _push(progress: SearchProgress, tables: Tables, slot: int, step: int) -> None:
    """Take the first free slot, which holds a new state, and queue it."""
    evaluation, waiting = progress.evaluation, tables.slots[slot]
    progress.free = waiting.sibling
    tables.links[progress.links].parent = tables.slots[progress.parent].link
    tables.links[progress.links].step = step
    waiting.link = progress.links
    progress.links += 1
    waiting.child = NIL
    waiting.cost = evaluation.cost + progress.similarity_penalty * count_in_bucket(
        tables.bucket_counts, evaluation.bucket
    )
    stage = min(max(evaluation.stage, 0), len(progress.heaps) - 1)
    progress.stages = max(progress.stages, stage + 1)
    progress.heaps[stage] = meld(tables.slots, slot, progress.heaps[stage])


@kernel
def _reverse_line(links: Array[Link], last: int) -> int:
    """Turn the links of one line to point forwards, and return the first after the root."""
    following = NIL
    while last != NIL:
        parent = links[last].parent
        links[last].parent = following
        following, last = last, parent
    return following
