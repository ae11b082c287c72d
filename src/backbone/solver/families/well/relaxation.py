"""Well with a free talon: any card of the stock or wastes may be played at any time.

Pruning: every real win is a win here too, so a table whose reserves can't be emptied here is lost.
Nothing is given up by leaving free cards unplayed until a card of the table needs them: till then
such a card only covers others. So each step moves a row's or reserve's card, after the *chain* of
free cards that leads up to it.

When there is a solution, the free cards that it needs early on say how hard the real game will be.
"""

import numpy as np

from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.structs import Array, Float32, Int8, Int32, Struct, shaped
from backbone.solver.families.stacks import total_size
from backbone.solver.families.well.model import (
    CODES,
    FOUNDATION,
    FULL_FOUNDATION,
    MAX_ROWS,
    RANKS,
    RESERVE,
    SUITS,
    TAKES_ACE,
    WASTE,
    Context,
    State,
    Table,
    above,
    below,
    digs,
    is_last_of_its_kind,
    is_redundant_space,
    put,
    reserve_cards,
    row_class,
    table_card,
    table_key,
    take,
    wanted,
)

DEAD, UNSURE, _NEW = -1.0, -2.0, -3.0
MAX_PATIENCE = 40_000
_MAX_DEPTH, _MEMO_SIZE = 512, 1 << 17
_DISCOUNT = 0.9
_BLOCKED = -1


class Ordering(Struct):
    """The weights that decide which step is tried first. They prove nothing."""

    home_chain: float
    home_digs: float
    home_second_run: float
    row_base: float
    row_chain: float
    row_digs: float
    row_splits: float
    row_space: float
    worked_before: float


class Step(Struct):
    cost: Float32
    source: Int8
    target: Int8
    chain: Int8  # How many free cards go first.


class Node(Struct):
    table: Table
    free: Array[Int8] = shaped(CODES)  # How many copies of each card are free.


class Frame(Struct):
    """One level of the search: its table's key, and the steps yet to try."""

    high: np.uint64
    low: np.uint64
    step: Step  # The one being tried.
    is_one_way: bool  # Whether it can never be undone.
    doubts: int  # How many tables were in doubt before it.
    count: int
    steps: Array[Step] = shaped(WASTE * (MAX_ROWS + 2))


class Answer(Struct):
    high: np.uint64
    low: np.uint64
    value: float


class RelaxedContext(Context):
    ordering: Ordering
    goal: int  # With so few reserve cards left, a table counts as solved. That proves nothing.
    opened: int  # How many tables the last question opened.
    doubts: int  # How many tables are in doubt.
    in_doubt: Array[Int32] = shaped(MAX_PATIENCE)  # Their places in the memo.
    # Whether a solution has had this step, by its source, card and target.
    worked: Array[Array[Array[Int8]]] = shaped(WASTE, CODES, FOUNDATION + SUITS)
    nodes: Array[Node] = shaped(_MAX_DEPTH)
    frames: Array[Frame] = shaped(_MAX_DEPTH)
    memo: Array[Answer] = shaped(_MEMO_SIZE)


@kernel
def free_cards_needed(state: State, context: RelaxedContext, patience: int) -> float:
    """Return DEAD, UNSURE after `patience` new tables, or a discounted count of free cards needed.

    This is a depth-first search. It enters each table in the memo as DEAD, which cuts cycles, and
    which is true of them all if it fails. It is also true of all those found after a one-way step
    that fails, as none of them can lead back to a table before it. The rest are in doubt.
    """
    nodes, frames = context.nodes, context.frames
    _start(state, nodes[0])
    context.opened = context.doubts = depth = 0
    while True:
        value = _recall(nodes[depth].table, frames[depth], context)
        if value == UNSURE and depth:
            value = _NEW
        if value == _NEW and (context.opened == patience or depth == _MAX_DEPTH - 1):
            value = UNSURE
        if value == _NEW:
            context.in_doubt[context.doubts] = _remember(frames[depth], context, DEAD)
            context.doubts += 1
            context.opened += 1
            _list_steps(nodes[depth], frames[depth], context)
        elif value == DEAD:
            depth -= 1
        else:
            return _conclude(context, depth, value)
        while depth >= 0:
            if frames[depth].is_one_way:
                context.doubts = frames[depth].doubts
            if frames[depth].count:
                break
            depth -= 1
        if depth < 0:
            return DEAD
        nodes[depth + 1] = nodes[depth]
        _play_cheapest(nodes[depth + 1], frames[depth], context)
        frames[depth].doubts = context.doubts
        depth += 1


@kernel
def _start(state: State, node: Node) -> None:
    node.table = state.table
    for card in range(CODES):
        node.free[card] = 0
    for place in range(total_size(state.talon)):
        node.free[state.talon.cards[place]] += 1


@kernel
def _slot(frame: Frame) -> int:
    return hash_int(frame.high) & (_MEMO_SIZE - 1)


@kernel
def _recall(table: Table, frame: Frame, context: RelaxedContext) -> float:
    """Look a table up. It needs no more in its key, as the free cards are all the others."""
    if reserve_cards(table) <= context.goal:
        return 0.0
    frame.high, frame.low = table_key(table, context)
    known = context.memo[_slot(frame)]
    return float(known.value) if known.high == frame.high and known.low == frame.low else _NEW


@kernel
def _remember(frame: Frame, context: RelaxedContext, value: float) -> int:
    slot = _slot(frame)
    known = context.memo[slot]
    known.high, known.low, known.value = frame.high, frame.low, value
    return slot


@kernel
def _conclude(context: RelaxedContext, depth: int, value: float) -> float:
    """Forget the tables in doubt, and give each one on the path its value."""
    for doubt in range(context.doubts):
        context.memo[context.in_doubt[doubt]].value = _NEW
    for level in range(depth - 1, -1, -1):
        step = context.frames[level].step
        if value != UNSURE:
            value = value * _DISCOUNT + step.chain
            card = table_card(context.nodes[level].table, context, step.source)
            context.worked[step.source, card][step.target] = 1
        _remember(context.frames[level], context, value)
    return value


@kernel
def _list_steps(node: Node, frame: Frame, context: RelaxedContext) -> None:
    """Pruning: a safe card goes home at once, as in the real game. Its chain is safe too."""
    table, weights = node.table, context.ordering
    frame.count, frame.is_one_way = 0, False
    for source in range(WASTE):
        card = table_card(table, context, source)
        if card >= CODES:
            continue
        suit, gain = card // RANKS, digs(table, source)
        first = table.home[suit]
        for height in range(first, FULL_FOUNDATION):
            link, chain = wanted(suit, height), height - first
            if link == card:
                cost = weights.home_chain * chain + weights.home_digs * gain
                cost += weights.home_second_run * (first < RANKS <= height)
                cost += weights.worked_before * context.worked[source, card, FOUNDATION + suit]
                if is_last_of_its_kind(table, suit):
                    frame.count = 0
                    _add(frame, source, FOUNDATION + suit, chain, cost)
                    return
                _add(frame, source, FOUNDATION + suit, chain, cost)
            if node.free[link] <= chain // RANKS:
                break
        base = weights.row_base + weights.row_digs * gain
        base += weights.row_splits * (source < RESERVE and table.size[source] > 1)
        for row in range(context.rows):
            chain = _chain_to_row(node, context, source, card, row)
            if chain != _BLOCKED:
                cost = weights.row_chain * chain + weights.row_space * (table.size[row] == 0)
                cost += weights.worked_before * context.worked[source, card, row]
                _add(frame, source, row, chain, base + cost)


@kernel
def _chain_to_row(node: Node, context: Context, source: int, card: int, row: int) -> int:
    """Count the free cards that must go on a row before this one.

    Pruning: only the shortest chain is tried. A longer one uses up cards, for the same top card.
    """
    table = node.table
    if table.size[row]:
        if row == source or table.top[row] // RANKS != card // RANKS:
            return _BLOCKED
        link = above(table.top[row])
    elif is_redundant_space(table, context, source, row):
        return _BLOCKED
    else:
        link = card - card % RANKS if row_class(table, context, row) == TAKES_ACE else card
    chain = 0
    while link != card:
        if node.free[link] == 0:
            return _BLOCKED
        link, chain = above(link), chain + 1
    return chain


@kernel
def _add(frame: Frame, source: int, target: int, chain: int, cost: float) -> None:
    step = frame.steps[frame.count]
    step.source, step.target, step.chain, step.cost = source, target, chain, cost
    frame.count += 1


@kernel
def _play_cheapest(node: Node, frame: Frame, context: Context) -> None:
    """Take the cheapest step that is left in the frame."""
    best = 0
    for index in range(1, frame.count):
        if frame.steps[index].cost < frame.steps[best].cost:
            best = index
    step = frame.steps[best]
    link = card = table_card(node.table, context, step.source)
    for _ in range(step.chain):
        link = above(link) if step.target >= FOUNDATION else below(link)
        node.free[link] -= 1
    frame.is_one_way = step.chain > 0 or step.target >= FOUNDATION or digs(node.table, step.source)
    put(node.table, step.target, card, step.chain + 1)
    take(node.table, context, step.source)
    frame.step = step
    frame.count -= 1
    frame.steps[best] = frame.steps[frame.count]
