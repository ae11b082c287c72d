"""Whether the braid could be cleared if every card outside it were always at hand.

Any real win is also a win of this easier game, so a position that fails here is lost. That needs
cards to stay on their foundations: with take_back the answer is only a guide. In the easier game a
free card can wait until a reserve card needs it, so a move is a chain of free cards onto one
foundation and then a reserve card. Once only the fields are left, every card is at hand.
"""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.structs import Array
from backbone.solver.families.braid.model import (
    FIELDS,
    MAX_RESERVE,
    RANKS,
    SUITS,
    Context,
    Frame,
    MemoEntry,
    RelaxedState,
    Setup,
    add_height,
    exposed,
    foundations_of,
    height_of,
    is_uncontested,
    mirrors_previous,
    wait_for,
)
from backbone.solver.search.contract import Evaluation

UNTRIED, CLEAR, BLOCKED = 0, 1, 2
MAX_TRIES = 20_000
"""For one question. Past it the braid counts as clear, which proves nothing."""
_TRIES_PER_NODE = 6

_ANSWER_SHIFT = MAX_RESERVE + 1


@kernel
def is_blocked(state: RelaxedState, context: Context, evaluation: Evaluation) -> bool:
    """Say whether the easier game is lost, and add the work to the extra nodes."""
    setup, frames, direction = context.setup, context.frames, state.direction
    heights, reserve = _after_safe_moves(setup, direction, state.heights, state.reserve)
    answer = _look_up(context.memo, heights, reserve, direction)
    if answer != UNTRIED:
        return answer == BLOCKED
    _enter(frames[0], heights, reserve)
    depth = tries = 0
    while depth >= 0 and answer != CLEAR and tries < MAX_TRIES:
        frame = frames[depth]
        if not frame.cards:
            _store(context.memo, frame, direction, BLOCKED)
            depth -= 1
            continue
        tries += 1
        place = highest_bit(frame.cards)
        code = setup.reserve_cards[place]
        heights = _heights_after_chain(setup, frame, direction, code)
        frame.foundation += 1
        if frame.foundation == setup.decks:
            frame.foundation = 0
            frame.cards ^= 1 << place
        if heights:
            heights, reserve = _after_safe_moves(
                setup, direction, heights, frame.reserve ^ (1 << place)
            )
            answer = _look_up(context.memo, heights, reserve, direction)
            if answer == UNTRIED:
                depth += 1
                _enter(frames[depth], heights, reserve)
    if answer == CLEAR:
        for level in range(depth + 1):
            _store(context.memo, frames[level], direction, CLEAR)
    evaluation.extra_nodes += tries // _TRIES_PER_NODE
    return depth < 0


@kernel
def _after_safe_moves(setup: Setup, direction: int, heights: int, reserve: int) -> tuple[int, int]:
    """Make the moves that can't hurt: a card with no twin in the reserve, or one with no rival.

    Pruning: all the copies of the first kind are free, so one is there for each foundation that
    wants it. The second kind must go to this foundation some time, and until then is in the way.
    """
    before = -1
    while reserve != before:
        before, playable = reserve, exposed(reserve)
        for target in range(SUITS * setup.decks):
            while height_of(heights, target) < RANKS and not mirrors_previous(
                setup, heights, target
            ):
                code = setup.wanted[direction, target, height_of(heights, target)]
                copies = reserve & setup.reserve_copies[code]
                if copies:
                    if not (
                        copies & playable and is_uncontested(setup, direction, heights, target)
                    ):
                        break
                    reserve ^= 1 << highest_bit(copies)
                    playable = exposed(reserve)
                heights = add_height(heights, target, 1)
    return heights, reserve


@kernel
def _enter(frame: Frame, heights: int, reserve: int) -> None:
    frame.heights, frame.reserve = heights, reserve
    frame.cards, frame.foundation = exposed(reserve), 0


@kernel
def _heights_after_chain(setup: Setup, frame: Frame, direction: int, code: int) -> int:
    """Return the heights once the frame's foundation has reached this card, or 0 if it can't.

    A link is free unless all its copies that aren't home are in the reserve.
    """
    siblings = foundations_of(setup, code)
    target = siblings.start + frame.foundation
    height, goal = height_of(frame.heights, target), setup.height_for[direction, target, code]
    if height > goal:
        return 0
    for level in range(height, goal):
        link = setup.wanted[direction, target, level]
        tied = frame.reserve & setup.reserve_copies[link]
        if tied:
            out = 0
            for other in siblings:
                out += wait_for(setup, direction, frame.heights, other, link) >= 0
            if out == count_bits(tied):
                return 0
    heights = add_height(frame.heights, target, goal + 1 - height)
    while setup.is_symmetric and target > siblings.start:
        excess = max(0, height_of(heights, target) - height_of(heights, target - 1))
        heights = add_height(add_height(heights, target, -excess), target - 1, excess)
        target -= 1
    return heights


@kernel
def _slot(memo: Array[MemoEntry], heights: int, packed: int) -> MemoEntry:
    return memo[hash_int(heights + hash_int(packed)) & (len(memo) - 1)]


@kernel
def _look_up(memo: Array[MemoEntry], heights: int, reserve: int, direction: int) -> int:
    if count_bits(reserve) <= FIELDS:
        return CLEAR
    packed = reserve | direction << MAX_RESERVE
    slot = _slot(memo, heights, packed)
    answer = slot.packed >> _ANSWER_SHIFT
    is_same = slot.heights == heights and slot.packed == packed | answer << _ANSWER_SHIFT
    return answer if is_same else UNTRIED


@kernel
def _store(memo: Array[MemoEntry], frame: Frame, direction: int, answer: int) -> None:
    packed = frame.reserve | direction << MAX_RESERVE
    slot = _slot(memo, frame.heights, packed)
    slot.heights, slot.packed = frame.heights, packed | answer << _ANSWER_SHIFT
