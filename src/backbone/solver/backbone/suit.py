"""One suit's rows and foundations, packed into an integer: its *layout*.

Rows build in suit, so the suits meet only in competing for empty rows. There are two copies of
each card, so a suit's runs fit in two *lanes*. A lane has a bit for each rank that it holds, and
a *link* bit for each card that lies on the rank above. The heights of the lower and the higher
foundation come last. Which row holds which run is left out.
"""

from backbone.solver.backbone.cardsets import rows_needed, union
from backbone.solver.bits import count_bits
from backbone.solver.family import Array
from backbone.solver.jit import kernel

KING = 13
RANKS = (1 << KING) - 1
LANE_BITS = 2 * KING
LOW_SHIFT = 2 * LANE_BITS
HIGH_SHIFT = LOW_SHIFT + 4
CARDS = RANKS | RANKS << LANE_BITS
MAX_MOVES = 128
# For each binary digit, the cards whose rank has it.
_RANK_DIGITS = tuple(
    sum((1 + (1 << LANE_BITS)) << (rank - 1) for rank in range(1, KING + 1) if rank >> digit & 1)
    for digit in range(4)
)

# Where a card comes from or goes. Places 0 and 1 are the lanes.
SPACE, LOW, HIGH, OUTSIDE = 2, 3, 4, 5


@kernel
def low_of(layout: int) -> int:
    return layout >> LOW_SHIFT & 15


@kernel
def high_of(layout: int) -> int:
    return layout >> HIGH_SHIFT & 15


@kernel
def rows_of(layout: int) -> int:
    """Count the rows that a layout takes."""
    return count_bits(layout & CARDS) - count_bits(layout >> KING & CARDS)


@kernel
def fewest_rows(layout: int) -> int:
    """Count the rows that a layout's cards would take if all its runs could be joined."""
    first, second = layout & RANKS, layout >> LANE_BITS & RANKS
    home = (1 << high_of(layout)) - 1, (1 << low_of(layout)) - 1
    once, twice = union((first | second, first & second), home)
    return rows_needed((~twice & RANKS, ~once & RANKS))


@kernel
def bit_of(rank: int, lane: int) -> int:
    return 1 << (rank - 1 + lane * LANE_BITS)


@kernel
def tops_of(layout: int) -> int:
    """Return the bits of the cards that nothing lies on."""
    return layout & CARDS & ~((layout >> KING & CARDS) << 1)


@kernel
def bases_of(layout: int) -> int:
    """Return the bits of the cards that lie on nothing."""
    return layout & CARDS & ~(layout >> KING)


@kernel
def sum_of_ranks(cards: int) -> int:
    total = 0
    for digit in range(len(_RANK_DIGITS)):
        total += count_bits(cards & _RANK_DIGITS[digit]) << digit
    return total


@kernel
def base_of(layout: int, rank: int, lane: int) -> int:
    """Return the rank at the bottom of a card's run."""
    while layout & bit_of(rank, lane) << KING:
        rank += 1
    return rank


@kernel
def pack_move(rank: int, source: int, target: int) -> int:
    return rank | source << 4 | target << 8


@kernel
def unpack_move(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@kernel
def _swap_lanes(layout: int, ranks: int) -> int:
    difference = (layout ^ layout >> LANE_BITS) & (ranks | ranks << KING)
    return layout ^ (difference | difference << LANE_BITS)


@kernel
def canonical(layout: int) -> int:
    """Order the lanes in each stretch of linked ranks, so that equal rows give equal layouts."""
    second = layout >> LANE_BITS
    links = (layout | second) >> KING & RANKS
    differing = ((layout ^ second) | (layout ^ second) >> KING) & RANKS
    swapped = 0
    while differing:
        rank = differing & -differing
        stretch = (links + rank) ^ links
        card = rank | rank << KING
        if second & card > layout & card:
            swapped |= stretch
        differing &= ~stretch
    return _swap_lanes(layout, swapped)


@kernel
def apply_move(layout: int, move: int) -> int:
    rank, source, target = unpack_move(move)
    if source < SPACE:
        bit = bit_of(rank, source)
        layout &= ~(bit | bit << KING)
    elif source != OUTSIDE:
        layout -= 1 << (LOW_SHIFT if source == LOW else HIGH_SHIFT)
    if target < SPACE:
        bit = bit_of(rank, target)
        if layout & bit:
            # The other copy starts a run in this lane, so that run changes lanes.
            layout = _swap_lanes(layout, (1 << rank) - 1)
        layout |= bit | bit << KING
    elif target == SPACE:
        layout |= bit_of(rank, 1 if layout & bit_of(rank, 0) else 0)
    else:
        is_high = target == HIGH or low_of(layout) == high_of(layout)
        layout += 1 << (HIGH_SHIFT if is_high else LOW_SHIFT)
    return canonical(layout)


@kernel
def add_moves(layout: int, lifted: int, has_space: bool, moves: Array, count: int) -> int:
    """Append each place where a card can go. `lifted` is a move that lacks its target."""
    rank, source, _ = unpack_move(lifted)
    for target in range(OUTSIDE):
        if target < SPACE:
            is_open = rank < KING and tops_of(layout) & bit_of(rank + 1, target) != 0
        elif target == SPACE:
            is_open = has_space
        elif source in (LOW, HIGH):
            is_open = False
        elif target == LOW:
            is_open = rank == low_of(layout) + 1
        else:
            is_open = rank == high_of(layout) + 1 and low_of(layout) < high_of(layout)
        if is_open:
            moves[count] = pack_move(rank, source, target)
            count += 1
    return count


@kernel
def list_shifts(layout: int, rows: int, lowest_back: int, moves: Array) -> int:
    """List the moves within a suit that may use `rows` rows.

    Foundation cards come back only from rank `lowest_back` up.
    """
    has_space = rows_of(layout) < rows
    count = 0
    tops = tops_of(layout)
    while tops:
        bit = tops & -tops
        tops ^= bit
        place = count_bits(bit - 1)
        lane = 1 if place >= LANE_BITS else 0
        lifted = pack_move(place - lane * LANE_BITS + 1, lane, 0)
        is_alone = layout & bit << KING == 0
        count = add_moves(layout, lifted, has_space and not is_alone, moves, count)
    low, high = low_of(layout), high_of(layout)
    if lowest_back <= high and low < high:
        count = add_moves(layout, pack_move(high, HIGH, 0), has_space, moves, count)
    if lowest_back <= low:
        count = add_moves(layout, pack_move(low, LOW, 0), has_space, moves, count)
    return count


@kernel
def safe_move(layout: int) -> int:
    """Return a move from a row to the lower foundation, or 0.

    Pruning: such a move is made at once, from the waste and the columns too. Both cards of the
    rank below are home, so nothing can need this one in a row, and its copy keeps a place of its
    own. For the same reason it is never taken back. Taking a card out of the waste changes a
    later pass only by sparing one draw. This holds under every option.
    """
    rank = low_of(layout) + 1
    if rank <= KING:
        for lane in range(2):
            if layout & bit_of(rank, lane):
                return pack_move(rank, lane, LOW)
    return 0
