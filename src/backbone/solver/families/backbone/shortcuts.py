"""Heuristics for the searches that only look for wins. Each may miss one, so none proves a loss.

They apply with `Method.joining_rows`, or a `Method.reach` below the number of rows. With a complete
method every function here does the plain thing.
"""

from backbone.kernels.jit import kernel
from backbone.solver.families.backbone.circles import best_within, explore
from backbone.solver.families.backbone.workshop import Workshop
from backbone.solver.families.rows.suit import fewest_rows, rows_of


@kernel
def explore_outer(shop: Workshop, start: int, rows: int) -> tuple[int, bool]:
    """Explore where a task can start. Return the rows used, and whether to fold the circle.

    A circle too large to fold is cut down by using fewer rows, and at last taken as it is.
    """
    room = min(rows, rows_of(start) + shop.reach)
    while not explore(shop, shop.outer, start, room, shop.fold_limit, 0):
        if not shop.joining_rows:
            return room, False
        if room == rows_of(start):
            break
        room -= 1
    return room, True


@kernel
def room_to_tidy(shop: Workshop, packed: int, rows: int) -> int:
    """Return how many rows the next round of tidying uses: more, if that might join two runs."""
    taken = rows_of(packed)
    could_join = shop.joining_rows > 0 and taken > fewest_rows(packed)
    if could_join and best_within(shop, packed, taken) == packed:
        return min(rows, taken + shop.joining_rows)
    return taken


@kernel
def tidy(shop: Workshop, packed: int, rows: int) -> int:
    """Return the packed suit that stands for this one, with as many runs joined as will."""
    while True:
        better = best_within(shop, packed, room_to_tidy(shop, packed, rows))
        if better == packed or not shop.joining_rows:
            return better
        packed = better


@kernel
def is_idle_split(shop: Workshop, start: int, rearranged: int) -> bool:
    """Say whether to leave out a rearrangement because it only takes more rows."""
    return shop.joining_rows > 0 and rows_of(rearranged) > rows_of(start)
