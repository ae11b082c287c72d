"""Whether the braid could be unravelled if every card outside it were always at hand.

Any real win is also a win of this easier game, so a position that fails here is lost. That needs
cards to stay on their foundations: with take_back the answer is only a guide. In the easier game a
free card can wait until a plait card needs it, so a move is a chain of free cards onto one
foundation and then a plait card. Once only the fields are left, every card is at hand.
"""

from backbone.kernels.bits import count_bits, highest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.structs import Array
from backbone.solver.families.braid.model import (
    FIELDS,
    MAX_PLAIT,
    RANKS,
    SUITS,
    Answer,
    Context,
    Frame,
    Progress,
    Setup,
    exposed,
    follows_equal,
    foundations_of,
    has_no_rival,
    height_of,
    raised,
    wait_for,
)
from backbone.solver.search.contract import Evaluation

UNTRIED, CLEAR, BLOCKED = 0, 1, 2
MAX_TRIES = 20_000
"""For one question. Past it the braid counts as clear, which proves nothing."""
_TRIES_A_NODE = 6

_ANSWER_SHIFT = MAX_PLAIT + 1


@kernel
def is_blocked(state: Progress, context: Context, rating: Evaluation) -> bool:
    """Say whether the easier game is lost, and add the work to the rating's effort."""
    setup, frames, direction = context.setup, context.frames, state.direction
    heights, plait = _settled(setup, direction, state.heights, state.plait)
    answer = _recall(context.answers, heights, plait, direction)
    if answer != UNTRIED:
        return answer == BLOCKED
    _enter(frames[0], heights, plait)
    depth = tries = 0
    while depth >= 0 and answer != CLEAR and tries < MAX_TRIES:
        frame = frames[depth]
        if not frame.cards:
            _remember(context.answers, frame, direction, BLOCKED)
            depth -= 1
            continue
        tries += 1
        place = highest_bit(frame.cards)
        code = setup.plait_cards[place]
        heights = _chained(setup, frame, direction, code)
        frame.foundation += 1
        if frame.foundation == setup.decks:
            frame.foundation = 0
            frame.cards ^= 1 << place
        if heights:
            heights, plait = _settled(setup, direction, heights, frame.plait ^ (1 << place))
            answer = _recall(context.answers, heights, plait, direction)
            if answer == UNTRIED:
                depth += 1
                _enter(frames[depth], heights, plait)
    if answer == CLEAR:
        for level in range(depth + 1):
            _remember(context.answers, frames[level], direction, CLEAR)
    rating.effort += tries // _TRIES_A_NODE
    return depth < 0


@kernel
def _settled(setup: Setup, direction: int, heights: int, plait: int) -> tuple[int, int]:
    """Make the moves that can't hurt: a card with no twin in the plait, or one with no rival.

    Pruning: all the copies of the first kind are free, so one is there for each foundation that
    wants it. The second kind must go to this foundation some time, and until then is in the way.
    """
    before = -1
    while plait != before:
        before, playable = plait, exposed(plait)
        for target in range(SUITS * setup.decks):
            while height_of(heights, target) < RANKS and not follows_equal(setup, heights, target):
                code = setup.wanted[direction, target, height_of(heights, target)]
                copies = plait & setup.plait_copies[code]
                if copies:
                    if not (copies & playable and has_no_rival(setup, direction, heights, target)):
                        break
                    plait ^= 1 << highest_bit(copies)
                    playable = exposed(plait)
                heights = raised(heights, target, 1)
    return heights, plait


@kernel
def _enter(frame: Frame, heights: int, plait: int) -> None:
    frame.heights, frame.plait = heights, plait
    frame.cards, frame.foundation = exposed(plait), 0


@kernel
def _chained(setup: Setup, frame: Frame, direction: int, code: int) -> int:
    """Return the heights once the frame's foundation has reached this card, or 0 if it can't.

    A link is free unless all its copies that aren't home are in the plait.
    """
    siblings = foundations_of(setup, code)
    target = siblings.start + frame.foundation
    height, goal = height_of(frame.heights, target), setup.height_for[direction, target, code]
    if height > goal:
        return 0
    for level in range(height, goal):
        link = setup.wanted[direction, target, level]
        tied = frame.plait & setup.plait_copies[link]
        if tied:
            out = 0
            for other in siblings:
                out += wait_for(setup, direction, frame.heights, other, link) >= 0
            if out == count_bits(tied):
                return 0
    heights = raised(frame.heights, target, goal + 1 - height)
    while setup.alike and target > siblings.start:
        excess = max(0, height_of(heights, target) - height_of(heights, target - 1))
        heights = raised(raised(heights, target, -excess), target - 1, excess)
        target -= 1
    return heights


@kernel
def _slot(answers: Array[Answer], heights: int, question: int) -> Answer:
    return answers[hash_int(heights + hash_int(question)) & (len(answers) - 1)]


@kernel
def _recall(answers: Array[Answer], heights: int, plait: int, direction: int) -> int:
    if count_bits(plait) <= FIELDS:
        return CLEAR
    question = plait | direction << MAX_PLAIT
    slot = _slot(answers, heights, question)
    answer = slot.question >> _ANSWER_SHIFT
    is_same = slot.heights == heights and slot.question == question | answer << _ANSWER_SHIFT
    return answer if is_same else UNTRIED


@kernel
def _remember(answers: Array[Answer], frame: Frame, direction: int, answer: int) -> None:
    question = frame.plait | direction << MAX_PLAIT
    slot = _slot(answers, frame.heights, question)
    slot.heights, slot.question = frame.heights, question | answer << _ANSWER_SHIFT
