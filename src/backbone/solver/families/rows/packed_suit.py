"""One suit's rows and foundations, *packed* into an integer.

docs/developers/solver-backbone.md draws one.

Rows build in suit, so the suits meet only in competing for empty rows. There are two copies of
each card, so a suit's runs fit in two *tracks*. A track has a bit for each rank that it holds, and
a *link* bit for each card that lies on the rank above. The heights of the lower and the higher
foundation come last. Which row holds which run is left out.
"""

from typing import NamedTuple

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.kernels.structs import Array
from backbone.solver.families.rows.card_sets import EVERY_RANK, KING, Cards, union
from backbone.solver.families.rows.gaps import count_gaps

TRACK_BITS = 2 * KING
LOW_SHIFT = 2 * TRACK_BITS
HIGH_SHIFT = LOW_SHIFT + 4
CARD_BITS = EVERY_RANK | EVERY_RANK << TRACK_BITS
MAX_MOVES = 128
# For each binary digit, the cards whose rank has it.
_RANK_DIGITS = tuple(
    sum((1 + (1 << TRACK_BITS)) << (rank - 1) for rank in range(1, KING + 1) if rank >> digit & 1)
    for digit in range(4)
)

# Where a card comes from or goes. Places 0 and 1 are the tracks.
SPACE, LOW, HIGH, OUTSIDE = 2, 3, 4, 5
NO_MOVE = 0


class SuitMove(NamedTuple):
    """A move of one card. Lists hold it as the integer that `pack_move` makes."""

    rank: int
    source: int
    target: int


@kernel
def lower_height(packed: int) -> int:
    return packed >> LOW_SHIFT & 15


@kernel
def higher_height(packed: int) -> int:
    return packed >> HIGH_SHIFT & 15


@kernel
def rows_used(packed: int) -> int:
    """Count the rows that a packed suit takes."""
    return count_bits(packed & CARD_BITS) - count_bits(links_of(packed))


@kernel
def fewest_rows(packed: int) -> int:
    """Count the rows that its cards would take if all its runs could be joined."""
    first, second = packed & EVERY_RANK, packed >> TRACK_BITS & EVERY_RANK
    home = Cards((1 << higher_height(packed)) - 1, (1 << lower_height(packed)) - 1)
    in_play = union(Cards(first | second, first & second), home)
    return count_gaps(Cards(~in_play.twice & EVERY_RANK, ~in_play.once & EVERY_RANK))


@kernel
def bit_of(rank: int, track: int) -> int:
    return 1 << (rank - 1 + track * TRACK_BITS)


@kernel
def links_of(packed: int) -> int:
    """Return the bits of the cards that lie on another."""
    return packed >> KING & CARD_BITS


@kernel
def tops_of(packed: int) -> int:
    """Return the bits of the cards that nothing lies on."""
    return packed & CARD_BITS & ~(links_of(packed) << 1)


@kernel
def bases_of(packed: int) -> int:
    """Return the bits of the cards that lie on nothing."""
    return packed & CARD_BITS & ~links_of(packed)


@kernel
def sum_of_ranks(cards: int) -> int:
    total = 0
    for digit in range(len(_RANK_DIGITS)):
        total += count_bits(cards & _RANK_DIGITS[digit]) << digit
    return total


@kernel
def base_of(packed: int, rank: int, track: int) -> int:
    """Return the rank at the bottom of a card's run."""
    while packed & bit_of(rank, track) << KING:
        rank += 1
    return rank


@kernel
def pack_move(rank: int, source: int, target: int) -> int:
    return rank | source << 4 | target << 8


@kernel
def unpack_move(move: int) -> SuitMove:
    return SuitMove(move & 15, move >> 4 & 15, move >> 8)


@kernel
def _swap_tracks(packed: int, ranks: int) -> int:
    difference = (packed ^ packed >> TRACK_BITS) & (ranks | ranks << KING)
    return packed ^ (difference | difference << TRACK_BITS)


@kernel
def canonical(packed: int) -> int:
    """Order the tracks in each stretch of linked ranks, so that equal rows are packed alike."""
    second = packed >> TRACK_BITS
    links = (packed | second) >> KING & EVERY_RANK
    differing = ((packed ^ second) | (packed ^ second) >> KING) & EVERY_RANK
    swapped = 0
    while differing:
        rank = differing & -differing
        stretch = (links + rank) ^ links
        card = rank | rank << KING
        if second & card > packed & card:
            swapped |= stretch
        differing &= ~stretch
    return _swap_tracks(packed, swapped)


@kernel
def apply_move(packed: int, move: int) -> int:
    rank, source, target = unpack_move(move)
    if source < SPACE:
        bit = bit_of(rank, source)
        packed &= ~(bit | bit << KING)
    elif source != OUTSIDE:
        packed -= 1 << (LOW_SHIFT if source == LOW else HIGH_SHIFT)
    if target < SPACE:
        bit = bit_of(rank, target)
        if packed & bit:
            # The other copy starts a run in this track, so that run changes tracks.
            packed = _swap_tracks(packed, (1 << rank) - 1)
        packed |= bit | bit << KING
    elif target == SPACE:
        packed |= bit_of(rank, 1 if packed & bit_of(rank, 0) else 0)
    else:
        is_high = target == HIGH or lower_height(packed) == higher_height(packed)
        packed += 1 << (HIGH_SHIFT if is_high else LOW_SHIFT)
    return canonical(packed)


@kernel
def add_moves(
    packed: int, partial_move: int, has_space: bool, moves: Array[int], count: int
) -> int:
    """Append each place where a card can go. `partial_move` is a move that lacks its target."""
    rank, source, _ = unpack_move(partial_move)
    for target in range(OUTSIDE):
        if target < SPACE:
            is_open = rank < KING and tops_of(packed) & bit_of(rank + 1, target) != 0
        elif target == SPACE:
            is_open = has_space
        elif source in (LOW, HIGH):
            is_open = False
        elif target == LOW:
            is_open = rank == lower_height(packed) + 1
        else:
            is_open = rank == higher_height(packed) + 1 and lower_height(packed) < higher_height(
                packed
            )
        if is_open:
            moves[count] = pack_move(rank, source, target)
            count += 1
    return count


@kernel
def list_suit_moves(packed: int, rows: int, lowest_taken_back: int, moves: Array[int]) -> int:
    """List the moves within a suit that may use `rows` rows.

    Foundation cards come back only from rank `lowest_taken_back` up.
    """
    has_space = rows_used(packed) < rows
    count = 0
    tops = tops_of(packed)
    while tops:
        bit = tops & -tops
        tops ^= bit
        place = count_bits(bit - 1)
        track = 1 if place >= TRACK_BITS else 0
        partial_move = pack_move(place - track * TRACK_BITS + 1, track, 0)
        is_alone = packed & bit << KING == 0
        count = add_moves(packed, partial_move, has_space and not is_alone, moves, count)
    low, high = lower_height(packed), higher_height(packed)
    if lowest_taken_back <= high and low < high:
        count = add_moves(packed, pack_move(high, HIGH, 0), has_space, moves, count)
    if lowest_taken_back <= low:
        count = add_moves(packed, pack_move(low, LOW, 0), has_space, moves, count)
    return count


@kernel
def safe_move(packed: int) -> int:
    """Return a move from a row to the lower foundation, or NO_MOVE.

    Pruning: a card that the lower foundation wants goes there at once, from the waste and the
    columns too, and no card up to the rank that this foundation wants is ever taken back.

    Proof: take any win, and play it with these cards at home from the start, skipping their moves.
    All lower cards of the suit are among them, and only those could be built on them, so no other
    card loses a place in a row. If the win gives this foundation the other copy first, the copies
    trade parts from there on. What lay under the card is only freed sooner. A card that leaves the
    waste spares one draw in a later pass, and the others keep their order.
    """
    rank = lower_height(packed) + 1
    if rank <= KING:
        for track in range(2):
            if packed & bit_of(rank, track):
                return pack_move(rank, track, LOW)
    return NO_MOVE


@kernel
def with_safe_moves(packed: int) -> int:
    while safe_move(packed):
        packed = apply_move(packed, safe_move(packed))
    return packed
