"""A Braid or Fort table as the fair player moves on it: one card at a time, with no hindsight."""

from backbone.solver.bits import count_bits, highest_bit
from backbone.solver.braid.model import (
    CODES,
    FIELDS,
    TALON_WORDS,
    WORD,
    Progress,
    Setup,
    exposed,
    raised,
)
from backbone.solver.jit import kernel
from backbone.solver.keys import spread
from backbone.solver.records import Array, Int8, shaped


class Table(Progress):
    exposed: int  # The plait's bits that can be played.
    is_lost: bool  # Whether the braid is blocked already.
    redeals: int
    free: int  # Empty cells.
    waste_end: int
    stock_start: int
    stock_end: int
    talon: Array[Int8] = shaped(WORD * TALON_WORDS)  # The waste, a gap, and the stock.
    held: Array[Int8] = shaped(CODES)  # Copies of each card in cells.
    ahead: Array[Int8] = shaped(CODES)  # Copies of each card in the stock.


# An action is its kind times KIND, plus the foundation if it sends a card home.
RESIGN, TURN, PARK, FROM_WASTE, FROM_CELL, FROM_PLAIT = range(6)
KIND = 16


@kernel
def act(table: Table, setup: Setup, action: int, code: int) -> None:
    """Take an action, which moves this card if it moves one."""
    kind = action // KIND
    if kind == TURN:
        _turn(table)
    elif kind == PARK:
        table.waste_end -= 1
        table.free -= 1
        table.held[code] += 1
    else:
        table.heights = raised(table.heights, action % KIND, 1)
        if kind == FROM_WASTE:
            table.waste_end -= 1
        elif kind == FROM_CELL:
            table.held[code] -= 1
            table.free += 1
        else:
            table.plait ^= 1 << highest_bit(table.exposed & setup.plait_copies[code])
            table.exposed = exposed(table.plait)
            table.free += count_bits(table.plait) < FIELDS


@kernel
def can_turn(table: Table) -> bool:
    return bool(table.stock_start < table.stock_end or (table.redeals and table.waste_end))


@kernel
def _turn(table: Table) -> None:
    """Draw, or redeal if the stock is empty."""
    if table.stock_start < table.stock_end:
        code = table.talon[table.stock_start]
        table.talon[table.waste_end] = code
        table.ahead[code] -= 1
        table.stock_start += 1
        table.waste_end += 1
    else:
        table.stock_start, table.stock_end, table.waste_end = 0, table.waste_end, 0
        table.redeals -= 1
        for place in range(table.stock_end):
            table.ahead[table.talon[place]] += 1


@kernel
def shuffle_stock(table: Table, seed: int) -> None:
    for place in range(table.stock_start + 1, table.stock_end):
        seed = spread(seed + place)
        other = table.stock_start + seed % (place + 1 - table.stock_start)
        table.talon[place], table.talon[other] = table.talon[other], table.talon[place]
