"""What can be proved of the rows from nothing but the cards that are missing from play.

A card is *in play* in a row or on a foundation, and *missing* anywhere else. No move takes a card
out of play. Below, n(r) is the number of a suit's cards of rank r in play, and n(0) is 2. All of
this holds for any game whose rows build down in suit and whose foundations build up from the ace.
"""

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.solver.families.rows.card_sets import EVERY_CARD, Cards, lower_ranks


@kernel
def count_gaps(missing: Cards) -> int:
    """Count the *gaps*: the sum of n(r) - n(r - 1) where that is positive. Each takes a row.

    Proof: a card in play touches one of the rank below, which lies under it on a foundation or on
    it in a row, unless it is the top of a row. No two cards touch the same one in this way. So at
    least n(r) - n(r - 1) cards of rank r are tops of rows.
    """
    first_copies = missing.once << 1 & ~missing.once & EVERY_CARD
    second_copies = missing.twice << 1 & ~missing.twice & EVERY_CARD
    return count_bits(first_copies) + count_bits(second_copies)


@kernel
def could_build(missing: Cards, card: int) -> bool:
    """Say whether a missing card could be played without an empty row.

    Proof: it needs a card of the rank above in a row, or one of every lower rank on a foundation.
    The answer can only turn from no to yes as cards come into play.
    """
    is_above_in_play = 2 << card & EVERY_CARD & ~missing.twice != 0
    return is_above_in_play or lower_ranks(card) & missing.twice == 0


@kernel
def has_place(missing: Cards, card: int, rows: int) -> bool:
    """Say whether some arrangement of this many rows could take a missing card, of rank r.

    Proof: with more gaps than rows there is no arrangement. With as many, no row is empty, and the
    tops of the rows are exactly those that the gaps count. To go on a row, the card then needs
    n(r + 1) > n(r). To go home it needs a copy of every lower rank, and a card of rank r - 1 that
    touches none of rank r. If n(r - 1) were no more than n(r), that would leave a card of rank r
    as a top that no gap counts. So it needs n(r - 1) > n(r).
    """
    gaps = count_gaps(missing)
    return gaps < rows or (gaps == rows and _fits_the_tops(missing, card))


@kernel
def rows_needed(missing: Cards, card: int) -> int:
    """Return the fewest rows with which a missing card `has_place`."""
    return count_gaps(missing) + (not _fits_the_tops(missing, card))


@kernel
def _fits_the_tops(missing: Cards, card: int) -> bool:
    bit = 1 << card
    more_in_play = EVERY_CARD & ~(missing.twice if missing.twice & bit else missing.once)
    obstacles = missing.twice | bit >> 1 & ~more_in_play
    return lower_ranks(card) & obstacles == 0 or more_in_play & bit << 1 != 0
