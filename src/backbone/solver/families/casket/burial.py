"""Whether the reserves and the lid could be dug out, if the stock were all at hand.

The cards of the reserves, the lid and the jewels are *buried*, and must be played in their order.
The waste and the stock are *optional*: at each moment, any of them may count as in play or not.
Of the rows, only the gaps are kept (see `rows.gaps`).

Relaxation: if this game is lost, so is the real one.

Proof: play the buried cards in the order of a real win. Cards that it puts on the reserves only
cover them, and are among the optional ones. At each of these plays, the optional cards really in
play are one of the choices, so the fewest gaps of any choice are no more than the rows. If they
are as many, the real choice is a best one and fills the table, so the card is among the
`placeable`. A lid card, which can't use an empty row, must also pass `could_build`.

Pruning: a card is played at once if its twin isn't buried and it adds no gap.

Proof: playing it changes the spans (see `rows.spans`) at its own rank alone. A span that it joins
or starts can only become cheaper as others are played, since spans grow and stay anchored. So at no
later time are there more gaps or fewer placeable cards than if it had waited.

Pruning: so is a card `beside_pairs`, even with its twin buried.

Proof: either copy only extends an anchored span or joins two, whenever it is played. The twin loses
only its place as a first copy. It keeps one as a second copy if the pairs are above it, or if it
was going home. If it needed the rank above, this card has joined two spans and so freed a row.
"""

from backbone.kernels.bits import lowest_bit
from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key, hash_int, merge_keys
from backbone.kernels.structs import Array, Struct, shaped
from backbone.solver.families.casket.model import (
    FIRST_LID,
    LIDS,
    RESERVES,
    ROWS,
    WASTE,
    Context,
    State,
)
from backbone.solver.families.rows.card_sets import (
    NO_CARDS,
    StoredCards,
    load_cards,
    number_of,
    store_cards,
    with_card,
    without_card,
)
from backbone.solver.families.rows.gaps import could_build
from backbone.solver.families.rows.spans import beside_pairs, fewest_gaps, placeable
from backbone.solver.families.stacks import MAX_CARDS, NO_CARD, card_at, size_of
from backbone.solver.search.tables import StoredKey

_SOURCES = RESERVES + LIDS
_UNAVAILABLE = 99
_BUDGET_PER_STATE = 100
MAX_BUDGET = 50_000


class Play(Struct):
    card: int
    lid_bit: int  # Its bit in `Frame.lid`, or 0 for a reserve's card.
    gaps: int  # After it, or _UNAVAILABLE if it is impossible or has been tried.


class Frame(Struct):
    """One position of the depth-first search."""

    key: StoredKey
    buried: StoredCards
    lid: int  # A bit for each of `Burial.lid_cards` not yet played. The first five are in view.
    heights: Array[int] = shaped(RESERVES)
    plays: Array[Play] = shaped(_SOURCES)


class MemoEntry(Struct):
    key: StoredKey
    is_lost: bool


class Burial(Struct):
    budget: int  # The positions that may be tried before a state counts as not lost.
    work: int
    optional: StoredCards
    lid_cards: Array[int] = shaped(MAX_CARDS)
    pile_keys: Array[Array[StoredKey]] = shaped(RESERVES, MAX_CARDS + 1)  # Up to each height.
    stack: Array[Frame] = shaped(MAX_CARDS + 1)
    memo: Array[MemoEntry] = shaped(1 << 17)


@kernel
def is_buried(state: State, context: Context, burial: Burial) -> bool:
    """Say whether the relaxation is found to be lost."""
    start, stack = _fill_first_frame(state, context, burial), burial.stack
    depth = 0
    burial.budget = min(burial.budget + _BUDGET_PER_STATE, MAX_BUDGET)
    while burial.budget:
        burial.budget -= 1
        burial.work += 1
        frame = stack[depth]
        key = _frame_key(burial, frame, start)
        frame.key.high, frame.key.low = key
        known = _memo_entry(burial, frame)
        is_known = known.key.high == key[0] and known.key.low == key[1]
        if not frame.buried.once or (is_known and not known.is_lost):
            break
        if is_known:
            depth -= 1
        else:
            _list_plays(state, burial, frame)
        while depth >= 0 and not _try_next(stack[depth], stack[depth + 1]):
            _remember(burial, stack[depth], True)
            depth -= 1
        if depth < 0:
            return True
        depth += 1
    for earlier in range(depth):
        _remember(burial, stack[earlier], False)
    return False


@kernel
def _fill_first_frame(state: State, context: Context, burial: Burial) -> Key:
    """Write down the first position. Return a key of the optional cards."""
    first, optional, buried = burial.stack[0], NO_CARDS, NO_CARDS
    for code in context.stock[: state.stock]:
        optional = with_card(optional, number_of(code))
    if state.top[WASTE] != NO_CARD:
        optional = with_card(optional, number_of(state.top[WASTE]))
    count = 0
    for place in range(LIDS + state.jewels):
        is_in_view = place < LIDS
        code = (
            state.top[FIRST_LID + place]
            if is_in_view
            else context.jewels[state.jewels + LIDS - 1 - place]
        )
        if code != NO_CARD:
            burial.lid_cards[count] = number_of(code)
            buried = with_card(buried, number_of(code))
            count += 1
    first.lid = (1 << count) - 1
    for pile in range(RESERVES):
        first.heights[pile], key = size_of(state.reserves, pile), EMPTY_KEY
        for height in range(first.heights[pile]):
            card = number_of(card_at(state.reserves, pile, height))
            buried, key = with_card(buried, card), extend_key(key, card)
            burial.pile_keys[pile, height + 1].high, burial.pile_keys[pile, height + 1].low = key
    store_cards(first.buried, buried)
    store_cards(burial.optional, optional)
    return extend_key(extend_key(EMPTY_KEY, ~optional.once), optional.twice)


@kernel
def _frame_key(burial: Burial, frame: Frame, start: Key) -> Key:
    """The buried cards that are in no reserve are the lid's, and their number fixes the jewels."""
    key = extend_key(extend_key(start, frame.buried.once), frame.buried.twice)
    for pile in range(RESERVES):
        part = burial.pile_keys[pile, frame.heights[pile]]
        key = merge_keys(key, (part.high, part.low))
    return key


@kernel
def _memo_entry(burial: Burial, frame: Frame) -> MemoEntry:
    return burial.memo[hash_int(frame.key.low) & (len(burial.memo) - 1)]


@kernel
def _remember(burial: Burial, frame: Frame, is_lost: bool) -> None:
    known = _memo_entry(burial, frame)
    known.key.high, known.key.low, known.is_lost = frame.key.high, frame.key.low, is_lost


@kernel
def _list_plays(state: State, burial: Burial, frame: Frame) -> None:
    buried, optional, lid = load_cards(frame.buried), load_cards(burial.optional), frame.lid
    gaps = fewest_gaps(buried, optional)
    fitting = -1 if gaps < ROWS else placeable(buried, optional)
    harmless = beside_pairs(buried, optional)
    for source in range(_SOURCES):
        frame.plays[source].gaps = _UNAVAILABLE
    for source in range(_SOURCES):
        play = frame.plays[source]
        if source < RESERVES and frame.heights[source]:
            play.card = number_of(card_at(state.reserves, source, frame.heights[source] - 1))
            play.lid_bit = 0
        elif source >= RESERVES and lid:
            play.card, play.lid_bit = burial.lid_cards[lowest_bit(lid)], lid & -lid
            lid -= play.lid_bit
        else:
            continue
        if fitting >> play.card & 1 and (source < RESERVES or could_build(buried, play.card)):
            play.gaps = fewest_gaps(without_card(buried, play.card), optional)
            is_last_copy = not buried.twice >> play.card & 1
            if harmless >> play.card & 1 or (is_last_copy and play.gaps <= gaps):
                for other in range(source):
                    frame.plays[other].gaps = _UNAVAILABLE
                return


@kernel
def _try_next(frame: Frame, following: Frame) -> bool:
    """Make the untried play that leaves the fewest gaps, if there is one."""
    best = 0
    for source in range(1, _SOURCES):
        if frame.plays[source].gaps < frame.plays[best].gaps:
            best = source
    play = frame.plays[best]
    if play.gaps > ROWS:
        return False
    play.gaps = _UNAVAILABLE
    store_cards(following.buried, without_card(load_cards(frame.buried), play.card))
    following.lid = frame.lid - play.lid_bit
    for pile in range(RESERVES):
        following.heights[pile] = frame.heights[pile] - (pile == best)
    return True
