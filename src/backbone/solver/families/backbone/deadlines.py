"""How long a waste can wait to be dug out, in the last pass.

docs/developers/solver-backbone.md draws a table.

Pruning: for each waste and pair of column heights there is a latest cursor from which the game
can still be won. A state past it is lost.

Proof: take any win from a state whose waste is W. By the time that it plays W's top card, every
card drawn since has been played, so the missing cards are exactly W, the columns, and the stock
from the cursor on. The card must have a place then (`has_place`), and the state that follows must
meet the deadline of the rest of W, by induction on the waste. The win may first play a column card.
Then the state that follows, with what was drawn since put back, must meet the deadline of W at the
lower heights, by induction on the heights. The table takes the latest cursor that one of these
three ways allows. Cards drawn in between are assumed to find a place, which only makes it later.

Two facts sharpen this. A column card that is played with no draw to spare is played at a known
cursor, so it must have a place too. And where empty rows refuse column cards, a column can't be
low before the cards that it needs have been drawn (`_find_earliest`).
"""

from typing import NamedTuple

from backbone.kernels.jit import kernel
from backbone.solver.families.backbone.model import Context, DeadlineTable
from backbone.solver.families.backbone.places import last_of, load_places
from backbone.solver.families.backbone.talon import column_cards, column_top, stock_cards
from backbone.solver.families.rows.card_sets import Cards, load_cards, union
from backbone.solver.families.rows.gaps import could_build, has_place


class Deadline(NamedTuple):
    """Deadlines compare as tuples: the later is the greater."""

    cursor: int
    is_inclusive: bool
    """Whether play can go on from that very cursor. If not, it must start with a draw to spare."""


_NEVER = Deadline(0, False)


@kernel
def last_cursor(deadline: Deadline) -> int:
    """Return the latest cursor that meets a deadline, or -1."""
    return deadline.cursor if deadline.is_inclusive else deadline.cursor - 1


@kernel
def read_deadline(waste: DeadlineTable, first: int, second: int) -> Deadline:
    """Return the deadline at these heights. Each is kept in one byte."""
    byte = int(waste.deadlines[first, second])
    return Deadline(byte // 2, byte % 2 == 1)


@kernel
def _write_deadline(waste: DeadlineTable, first: int, second: int, deadline: Deadline) -> None:
    waste.deadlines[first, second] = 2 * deadline.cursor + deadline.is_inclusive


@kernel
def fill_deadlines(context: Context, waste: DeadlineTable, below: DeadlineTable) -> None:
    """Fill a waste's table from that of the waste without its top card, if it has one."""
    top, cards = last_of(load_places(waste.places)), load_cards(waste.cards)
    _find_earliest(context, cards, top + 1)
    for first in range(waste.heights[0] + 1):
        for second in range(waste.heights[1] + 1):
            after_first = read_deadline(waste, first - 1, second) if first else _NEVER
            after_second = read_deadline(waste, first, second - 1) if second else _NEVER
            by_column = max(after_first.cursor, after_second.cursor)
            # The waste's own card matters only if it can go as late as a column's.
            floor = max(context.earliest[0, first], context.earliest[1, second], by_column)
            if top >= 0:
                buried = union(cards, column_cards(context, first, second))
                rest = read_deadline(below, first, second)
                by_waste = _latest_play(context, buried, context.talon[top], rest, floor)
            else:
                by_waste = -1 if first + second else context.talon_size
            if by_waste >= floor:
                deadline = Deadline(by_waste, True)
            else:
                talon = union(cards, stock_cards(context, by_column))
                exact = Deadline(by_column, True)
                can_go_on = (after_first == exact and _fits(context, talon, 0, first, second)) or (
                    after_second == exact and _fits(context, talon, 1, first, second)
                )
                deadline = Deadline(by_column, can_go_on)
            _write_deadline(waste, first, second, deadline)
        context.workspace.work += 1 + waste.heights[1] // 2


@kernel
def _latest_play(context: Context, buried: Cards, card: int, rest: Deadline, floor: int) -> int:
    """Return the latest cursor at which the waste's top card has a place and the rest is in time.

    `buried` is the waste and the columns. The result is below `floor` if there is none from there.
    """
    cursor = last_cursor(rest)
    while cursor >= floor:
        if has_place(union(buried, stock_cards(context, cursor)), card, context.rows):
            break
        cursor -= 1
    context.workspace.work += (rest.cursor - cursor) >> 3
    return cursor


@kernel
def _find_earliest(context: Context, waste: Cards, start: int) -> None:
    """Find the first cursor, from `start`, at which each column could be down to each height.

    Proof: until the waste's top card is played, all of the waste and the stock from the cursor on
    have always been missing. Here every other talon card is in play, and each column card is played
    as soon as `could_build` allows, which never hinders another. No real game is ahead of that.
    """
    never = context.talon_size + 1
    for column in range(2):
        for height in range(context.heights[column] + 1):
            is_open = context.reserve_to_space or height == context.heights[column]
            context.earliest[column, height] = start if is_open else never
    first, second = context.heights[0], context.heights[1]
    cursor = never if context.reserve_to_space else start
    while cursor < never and first + second:
        talon = union(waste, stock_cards(context, cursor))
        if _may_leave(context, talon, 0, first, second):
            first -= 1
            context.earliest[0, first] = cursor
        elif _may_leave(context, talon, 1, first, second):
            second -= 1
            context.earliest[1, second] = cursor
        else:
            cursor += 1


@kernel
def _may_leave(context: Context, talon: Cards, column: int, first: int, second: int) -> bool:
    """Say whether a column's top card could be played, when at least `talon` is missing."""
    card = column_top(context, column, first, second)
    if card < 0:
        return False
    missing = union(talon, column_cards(context, first, second))
    return context.reserve_to_space or could_build(missing, card)


@kernel
def _fits(context: Context, talon: Cards, column: int, first: int, second: int) -> bool:
    """Like `_may_leave`, for when the talon is known to hold exactly these cards."""
    missing = union(talon, column_cards(context, first, second))
    card = column_top(context, column, first, second)
    return _may_leave(context, talon, column, first, second) and has_place(
        missing, card, context.rows
    )
