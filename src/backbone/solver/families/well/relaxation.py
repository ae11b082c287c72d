"""An easier Well, in which any card of the stock or wastes is *free*: it may be played at any time.

Only the *board* is then searched: the foundations, rows and reserves.

Pruning: every real win is a win here too, so a board whose reserves can't be emptied here is lost.
Nothing is given up by leaving free cards unplayed until a card of the board needs them: till then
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
    Board,
    Context,
    State,
    above,
    below,
    board_card,
    board_key,
    is_past_second_king,
    is_redundant_space,
    put,
    reserve_cards,
    row_class,
    shortens_reserve,
    take,
    wanted,
)

UNSOLVABLE, GAVE_UP, _NEW = -1.0, -2.0, -3.0
MAX_BOARD_LIMIT = 40_000
_MAX_DEPTH, _MEMO_SIZE = 512, 1 << 17
_DISCOUNT = 0.9
_BLOCKED = -1


class Ordering(Struct):
    """The weights that decide which step is tried first. They prove nothing."""

    home_chain: float
    home_shortens_reserve: float
    home_second_run: float
    row_base: float
    row_chain: float
    row_shortens_reserve: float
    row_splits: float
    row_space: float
    history_bonus: float


class Step(Struct):
    cost: Float32
    source: Int8
    target: Int8
    chain: Int8  # How many free cards go first.


class Node(Struct):
    board: Board
    free: Array[Int8] = shaped(CODES)  # How many copies of each card are free.


class Frame(Struct):
    """One level of the search: its board's key, and the steps yet to try."""

    high: np.uint64
    low: np.uint64
    step: Step  # The one being tried.
    is_irreversible: bool  # Whether it can never be undone.
    tentative_count: int  # How many boards were tentative before it.
    count: int
    steps: Array[Step] = shaped(WASTE * (MAX_ROWS + 2))


class MemoEntry(Struct):
    high: np.uint64
    low: np.uint64
    value: float


class RelaxedContext(Context):
    ordering: Ordering
    goal: int  # With so few reserve cards left, a board counts as solved. That proves nothing.
    expanded: int  # How many boards the last call opened.
    tentative_count: int  # How many boards are tentative.
    tentative: Array[Int32] = shaped(MAX_BOARD_LIMIT)  # Their places in the memo.
    # Whether a solution has had this step, by its source, card and target.
    history: Array[Array[Array[Int8]]] = shaped(WASTE, CODES, FOUNDATION + SUITS)
    nodes: Array[Node] = shaped(_MAX_DEPTH)
    frames: Array[Frame] = shaped(_MAX_DEPTH)
    memo: Array[MemoEntry] = shaped(_MEMO_SIZE)


@kernel
def free_cards_needed(state: State, context: RelaxedContext, board_limit: int) -> float:
    """Return the free cards needed, discounted, or UNSOLVABLE, or GAVE_UP at `board_limit`.

    This is a depth-first search. It enters each board in the memo as UNSOLVABLE, which cuts cycles,
    and which is true of them all if it fails. It is also true of all those found after an
    irreversible step that fails, as none can lead back to a board before it. The rest are
    *tentative*.
    """
    nodes, frames = context.nodes, context.frames
    _start(state, nodes[0])
    context.expanded = context.tentative_count = depth = 0
    while True:
        value = _look_up(nodes[depth].board, frames[depth], context)
        if value == GAVE_UP and depth:
            value = _NEW
        if value == _NEW and (context.expanded == board_limit or depth == _MAX_DEPTH - 1):
            value = GAVE_UP
        if value == _NEW:
            context.tentative[context.tentative_count] = _store(frames[depth], context, UNSOLVABLE)
            context.tentative_count += 1
            context.expanded += 1
            _list_steps(nodes[depth], frames[depth], context)
        elif value == UNSOLVABLE:
            depth -= 1
        else:
            return _conclude(context, depth, value)
        while depth >= 0:
            if frames[depth].is_irreversible:
                context.tentative_count = frames[depth].tentative_count
            if frames[depth].count:
                break
            depth -= 1
        if depth < 0:
            return UNSOLVABLE
        nodes[depth + 1] = nodes[depth]
        _play_cheapest(nodes[depth + 1], frames[depth], context)
        frames[depth].tentative_count = context.tentative_count
        depth += 1


@kernel
def _start(state: State, node: Node) -> None:
    node.board = state.board
    for card in range(CODES):
        node.free[card] = 0
    for place in range(total_size(state.talon)):
        node.free[state.talon.cards[place]] += 1


@kernel
def _slot(frame: Frame) -> int:
    return hash_int(frame.high) & (_MEMO_SIZE - 1)


@kernel
def _look_up(board: Board, frame: Frame, context: RelaxedContext) -> float:
    """Look a board up. It needs no more in its key, as the free cards are all the others."""
    if reserve_cards(board) <= context.goal:
        return 0.0
    frame.high, frame.low = board_key(board, context)
    known = context.memo[_slot(frame)]
    return float(known.value) if known.high == frame.high and known.low == frame.low else _NEW


@kernel
def _store(frame: Frame, context: RelaxedContext, value: float) -> int:
    slot = _slot(frame)
    known = context.memo[slot]
    known.high, known.low, known.value = frame.high, frame.low, value
    return slot


@kernel
def _conclude(context: RelaxedContext, depth: int, value: float) -> float:
    """Forget the tentative boards, and give each one on the path its value."""
    for index in range(context.tentative_count):
        context.memo[context.tentative[index]].value = _NEW
    for level in range(depth - 1, -1, -1):
        step = context.frames[level].step
        if value != GAVE_UP:
            value = value * _DISCOUNT + step.chain
            card = board_card(context.nodes[level].board, context, step.source)
            context.history[step.source, card][step.target] = 1
        _store(context.frames[level], context, value)
    return value


@kernel
def _list_steps(node: Node, frame: Frame, context: RelaxedContext) -> None:
    """Pruning: a safe card goes home at once, as in the real game. Its chain is safe too."""
    board, weights = node.board, context.ordering
    frame.count, frame.is_irreversible = 0, False
    for source in range(WASTE):
        card = board_card(board, context, source)
        if card >= CODES:
            continue
        suit, gain = card // RANKS, shortens_reserve(board, source)
        first = board.home[suit]
        for height in range(first, FULL_FOUNDATION):
            link, chain = wanted(suit, height), height - first
            if link == card:
                cost = weights.home_chain * chain + weights.home_shortens_reserve * gain
                cost += weights.home_second_run * (first < RANKS <= height)
                cost += weights.history_bonus * context.history[source, card, FOUNDATION + suit]
                if is_past_second_king(board, suit):
                    frame.count = 0
                    _add(frame, source, FOUNDATION + suit, chain, cost)
                    return
                _add(frame, source, FOUNDATION + suit, chain, cost)
            if node.free[link] <= chain // RANKS:
                break
        base = weights.row_base + weights.row_shortens_reserve * gain
        base += weights.row_splits * (source < RESERVE and board.size[source] > 1)
        for row in range(context.rows):
            chain = _chain_to_row(node, context, source, card, row)
            if chain != _BLOCKED:
                cost = weights.row_chain * chain + weights.row_space * (board.size[row] == 0)
                cost += weights.history_bonus * context.history[source, card, row]
                _add(frame, source, row, chain, base + cost)


@kernel
def _chain_to_row(node: Node, context: Context, source: int, card: int, row: int) -> int:
    """Count the free cards that must go on a row before this one.

    Pruning: only the shortest chain is tried. A longer one uses up cards, for the same top card.
    """
    board = node.board
    if board.size[row]:
        if row == source or board.top[row] // RANKS != card // RANKS:
            return _BLOCKED
        link = above(board.top[row])
    elif is_redundant_space(board, context, source, row):
        return _BLOCKED
    else:
        link = card - card % RANKS if row_class(board, context, row) == TAKES_ACE else card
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
    link = card = board_card(node.board, context, step.source)
    for _ in range(step.chain):
        link = above(link) if step.target >= FOUNDATION else below(link)
        node.free[link] -= 1
    frame.is_irreversible = (
        step.chain > 0 or step.target >= FOUNDATION or shortens_reserve(node.board, step.source)
    )
    put(node.board, step.target, card, step.chain + 1)
    take(node.board, context, step.source)
    frame.step = step
    frame.count -= 1
    frame.steps[best] = frame.steps[frame.count]
