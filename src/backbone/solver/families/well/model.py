"""The state of a Well search, and questions about it.

The *table* is the foundations, rows and reserves. The *talon* is the wastes and the stock. A row is
a run in one suit, so its top card and size describe it, and a reserve only ever shrinks.
"""

from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, Key, absorb, merge
from backbone.kernels.structs import Array, Int8, Struct, shaped
from backbone.solver.families.stacks import NO_CARD, Stacks

CODES, SUITS, RANKS = 52, 4, 13
FULL_FOUNDATION = 2 * RANKS
RESERVES, MAX_ROWS, MAX_WASTES, MAX_RESERVE = 4, 8, 6, 15

# Pile numbers. The rows come first, and row n refills from reserve n.
RESERVE = MAX_ROWS
WASTE = RESERVE + RESERVES
FOUNDATION = WASTE + MAX_WASTES
STOCK = MAX_WASTES
"""The stock's place in the talon, after the wastes."""

# What sets a row apart from others, if it has no reserve left.
TAKES_ANY, TAKES_ACE = RESERVES, RESERVES + 1


class Table(Struct):
    home: Array[Int8] = shaped(SUITS)
    reserve: Array[Int8] = shaped(RESERVES)  # Sizes.
    top: Array[Int8] = shaped(MAX_ROWS)
    size: Array[Int8] = shaped(MAX_ROWS)


class State(Struct):
    table: Table
    talon: Stacks
    round: Int8


class Context(Struct):
    """What the moves depend on. The search and the simulator each extend it."""

    pruned: bool
    outer_any: bool
    rows: int
    wastes: int
    rounds: int
    reserves: Array[Array[Int8]] = shaped(RESERVES, MAX_RESERVE)


@kernel
def above(card: int) -> int:
    """The card that builds on this one in a row."""
    return card + 1 if card % RANKS < RANKS - 1 else card - (RANKS - 1)


@kernel
def below(card: int) -> int:
    return card - 1 if card % RANKS else card + (RANKS - 1)


@kernel
def wanted(suit: int, height: int) -> int:
    """The card that a foundation of this height takes."""
    return suit * RANKS + (FULL_FOUNDATION - 1 - height) % RANKS


@kernel
def wait(table: Table, card: int) -> int:
    """Count the cards that must go home before this one can."""
    return int((FULL_FOUNDATION - 1 - table.home[card // RANKS] - card) % RANKS)


@kernel
def is_last_of_its_kind(table: Table, suit: int) -> bool:
    """Say whether a foundation is past its second king. Each card then left is the only copy."""
    return bool(table.home[suit] > RANKS)


@kernel
def wastes_in_use(context: Context, round_number: int) -> int:
    return int(context.wastes - round_number + 1)


@kernel
def reserve_cards(table: Table) -> int:
    return int(table.reserve[0] + table.reserve[1] + table.reserve[2] + table.reserve[3])


@kernel
def row_class(table: Table, context: Context, row: int) -> int:
    """Rows of one class are interchangeable."""
    if row < RESERVES:
        return row if table.reserve[row] else TAKES_ANY
    return TAKES_ANY if context.outer_any else TAKES_ACE


@kernel
def table_card(table: Table, context: Context, pile: int) -> int:
    """The top card of a row or reserve."""
    if pile < RESERVE:
        return int(table.top[pile])
    size = table.reserve[pile - RESERVE]
    return int(context.reserves[pile - RESERVE, size - 1]) if size else NO_CARD


@kernel
def digs(table: Table, pile: int) -> bool:
    """Say whether taking the top card of this row or reserve shortens a reserve."""
    return pile >= RESERVE or (
        pile < RESERVES and table.size[pile] == 1 and table.reserve[pile] > 0
    )


@kernel
def take(table: Table, context: Context, pile: int) -> None:
    """Remove the top card of a row or reserve, and refill the row."""
    if pile >= RESERVE:
        table.reserve[pile - RESERVE] -= 1
    elif digs(table, pile):
        table.top[pile] = table_card(table, context, RESERVE + pile)
        table.reserve[pile] -= 1
    else:
        table.size[pile] -= 1
        table.top[pile] = below(table.top[pile]) if table.size[pile] else NO_CARD


@kernel
def put(table: Table, pile: int, card: int, count: int) -> None:
    """Add a run of `count` cards, ending with this one, to a row or foundation."""
    if pile >= FOUNDATION:
        table.home[pile - FOUNDATION] += count
    else:
        table.top[pile] = card
        table.size[pile] += count


@kernel
def is_redundant_space(table: Table, context: Context, source: int, row: int) -> bool:
    """Say whether a move to this empty row only mirrors another move, or no move.

    Pruning: rows of one class take the same cards and refill alike, so a line may swap them.
    """
    kind = row_class(table, context, row)
    if source < RESERVE and table.size[source] == 1 and row_class(table, context, source) == kind:
        return True
    for other in range(row):
        if table.size[other] == 0 and row_class(table, context, other) == kind:
            return True
    return False


@kernel
def heights(table: Table) -> int:
    """Pack the sizes of the foundations and reserves into one number."""
    word = 0
    for pile in range(SUITS):
        word = (word << 5 | table.home[pile]) << 4 | table.reserve[pile]
    return word


@kernel
def table_key(table: Table, context: Context) -> Key:
    key = absorb(NO_KEY, ~heights(table))
    for row in range(context.rows):
        word = (row_class(table, context, row) << 8 | table.size[row]) << 8 | table.top[row]
        key = merge(key, absorb(NO_KEY, word))
    return key
