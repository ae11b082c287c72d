"""The facts of `gaps`, for when some cards are *optional*: each may be in play or not.

Look at the ranks with n(r) ≥ 1 and at those with n(r) ≥ 2 in turn. In both, the gaps count the
stretches of neighbouring ranks that don't start at the ace. A *span* is a stretch of the ranks that
could be there. It is *anchored* if it holds the ace, or a rank that must be there. Each anchored
span but the ace's holds at least one stretch, and exactly one if it is filled while the other spans
are left empty. So a best choice has one stretch in each anchored span, and none elsewhere.
"""

from backbone.kernels.bits import count_bits
from backbone.kernels.jit import kernel
from backbone.solver.families.rows.card_sets import ACES, EVERY_CARD, Cards, union


@kernel
def fewest_gaps(missing: Cards, optional: Cards) -> int:
    """Return the fewest gaps of any choice of the optional cards."""
    doubtful = union(missing, optional)
    first = _from_anchors(missing.twice, doubtful.twice)
    second = _from_anchors(missing.once, doubtful.once)
    return count_bits(first & ~(first << 1 | ACES)) + count_bits(second & ~(second << 1 | ACES))


@kernel
def placeable(missing: Cards, optional: Cards) -> int:
    """Return the cards that might pass `has_place` in a best choice that fills the table.

    Proof: n(r + 1) > n(r) puts the rank above in an anchored span of second copies, or in one of
    first copies while no copy of rank r must be in play. n(r - 1) > n(r) is the same for the rank
    below, which must also lie in the ace's span.
    """
    doubtful = union(missing, optional)
    first = _downwards(_from_anchors(missing.twice, doubtful.twice), missing.twice)
    second = _downwards(_from_anchors(missing.once, doubtful.once), missing.once)
    from_ace = _from_anchors(missing.twice, EVERY_CARD)
    on_row = first >> 1 & doubtful.twice | second >> 1
    return on_row | from_ace << 1 & (doubtful.twice | second << 1) | ACES


@kernel
def beside_pairs(missing: Cards, optional: Cards) -> int:
    """Return the aces, and the cards next to an anchored span of second copies."""
    doubtful = union(missing, optional)
    second = _downwards(_from_anchors(missing.once, doubtful.once), missing.once)
    return second << 1 | second >> 1 | ACES


@kernel
def _from_anchors(barred: int, doubtful: int) -> int:
    """Return each span from its lowest anchor up. Adding an anchor carries to its span's end."""
    allowed = EVERY_CARD & ~barred
    anchors = EVERY_CARD & ~doubtful | allowed & ACES
    return ((allowed + anchors) ^ allowed) & allowed | anchors


@kernel
def _downwards(ranks: int, barred: int) -> int:
    """Extend stretches to the lower ends of their spans, in doubling strides."""
    allowed = EVERY_CARD & ~barred
    for stride in (1, 2, 4, 8):
        ranks |= allowed & ranks >> stride
        allowed &= allowed >> stride
    return ranks
