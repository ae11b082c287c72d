"""Forecasts how hard the waste and the columns will be to clear, once the stock has gone.

The three piles can be cleared in many orders. Each card's play needs some number of rows, by
`rows_needed`, and costs more the fewer rows that leaves. A table holds the cheapest order for each
size of the waste and pair of column heights. It only informs the network, and proves nothing.

An order is *summed up* in one integer: its cost, above a count of its plays in each *grade*. So the
least integer is the cheapest order.
"""

from backbone.kernels.jit import kernel
from backbone.solver.families.backbone.model import Context
from backbone.solver.families.backbone.talon import column_cards, column_top
from backbone.solver.families.rows.card_sets import NO_CARDS, Cards, union, with_card
from backbone.solver.families.rows.gaps import could_build, rows_needed

_COSTS = (0, 1, 3, 8, 32, 64, 96)
"""Of a play in each grade: from three or more rows to spare, to three or more too few."""
GRADES = len(_COSTS)
_NONE_TO_SPARE = 3
_COUNT_BITS = 7
_COST_SHIFT = GRADES * _COUNT_BITS
_NO_ORDER = (1 << 63) - 1


@kernel
def cost_of(summary: int) -> int:
    return summary >> _COST_SHIFT


@kernel
def plays_in_grade(summary: int, grade: int) -> int:
    return summary >> grade * _COUNT_BITS & (1 << _COUNT_BITS) - 1


@kernel
def tabulate_clearing(context: Context, size: int) -> None:
    """Make `context.clearing` true of the waste in `context.buried`, and of each lower part of it.

    A search's wastes mostly share their lower parts, whose tables are kept.
    """
    waste = NO_CARDS
    for height in range(size + 1):
        top = context.buried[size - height] if height else -1
        if height:
            waste = with_card(waste, top)
        if height >= context.clearing_size or context.clearing_tops[height] != top:
            context.clearing_size, context.clearing_tops[height] = height + 1, top
            _fill_table(context, height, waste, top)


@kernel
def _fill_table(context: Context, height: int, waste: Cards, top: int) -> None:
    table = context.clearing[height]
    for first in range(context.heights[0] + 1):
        for second in range(context.heights[1] + 1):
            missing = union(waste, column_cards(context, first, second))
            best = _NO_ORDER if height + first + second else 0
            if height:
                best = context.clearing[height - 1, first, second] + _play(context, missing, top)
            for column in range(2):
                card = column_top(context, column, first, second)
                if card >= 0:
                    is_barred = not (context.reserve_to_space or could_build(missing, card))
                    play = _summary(GRADES - 1) if is_barred else _play(context, missing, card)
                    best = min(best, table[first - 1 + column, second - column] + play)
            table[first, second] = best


@kernel
def _play(context: Context, missing: Cards, card: int) -> int:
    grade = _NONE_TO_SPARE + rows_needed(missing, card) - context.rows
    return _summary(min(max(grade, 0), GRADES - 1))


@kernel
def _summary(grade: int) -> int:
    return _COSTS[grade] << _COST_SHIFT | 1 << grade * _COUNT_BITS
