"""Well: the reserves form a cross, each with its row beyond it and foundations on the diagonals."""

from functools import partial

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import (
    ACROSS,
    CARD_HEIGHT,
    DOWN,
    GAP,
    Sheet,
    breadth,
    fan_room,
)

_STEP = 1.14
_LINE = CARD_HEIGHT + 0.1
_HEIGHT = 4 * _LINE + CARD_HEIGHT
_KERB = 0.12
_WASTE_ROOM = fan_room(14)
_WASTE_GIVE = _WASTE_ROOM - fan_room(9)


def _cross(sheet: Sheet, rules: Rules, centre: float, top: float, side_room: float) -> None:
    """The rows above and below spread sideways, as only there is the table bare beside them."""
    middle = top + 2 * _LINE
    sheet.ornament("well", centre - 1.65, middle - 1.45, 4.3, 4.3)
    for at, (across, down) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)], 1):
        sheet.put(f"r{at}", centre + across * _STEP, middle + down * _LINE)
        x, y = centre + 2 * across * _STEP, middle + 2 * down * _LINE
        if across:
            sheet.put(f"t{at}", x, y, side_room)
        else:
            sheet.put(f"t{at}", x, y, 1 + _STEP, shape="spread")
    for at, name in enumerate(rules.names(Kind.FOUNDATION)):
        sheet.put(name, centre + (at % 2 * 2 - 1) * _STEP, middle + (at // 2 * 2 - 1) * _LINE)


def _surround(sheet: Sheet, rules: Rules, centre: float, top: float, reach: float) -> None:
    """The cross, with the outer rows in its corners or, if they reach further, on its flanks."""
    in_corners = reach == 2 * _STEP
    low = top + (_HEIGHT - fan_room(3) if in_corners else (_HEIGHT + GAP) / 2)
    _cross(sheet, rules, centre, top, fan_room(3) if in_corners else _HEIGHT - 2 * _LINE)
    for at, name in enumerate(rules.names(Kind.OUTER)):
        y = low if at > 1 else top
        sheet.put(name, centre + (at % 2 * 2 - 1) * reach, y, top + _HEIGHT - low)


def _traditional(rules: Rules, slack: float, reach: float) -> Sheet:
    sheet, wastes, outer = Sheet(), rules.names(Kind.WASTE), rules.names(Kind.OUTER)
    height, left = _HEIGHT + slack, (len(wastes) + 1) * ACROSS + 0.35
    sheet.put("s", 0, 0)
    sheet.grid(wastes, ACROSS + 0.1, 0, room=height)
    if len(outer) > 1:
        _surround(sheet, rules, left + reach, slack / 2, reach)
    else:
        sheet.grid(outer, 0, 2 * _LINE + slack / 2, room=height - 2 * _LINE - slack / 2)
        _cross(sheet, rules, left + 2 * _STEP, slack / 2, _HEIGHT - 2 * _LINE)
    return sheet


def _upright(rules: Rules, slack: float) -> Sheet:
    sheet, wastes, outer = Sheet(), rules.names(Kind.WASTE), rules.names(Kind.OUTER)
    reach, room = 2 * _STEP + ACROSS, _WASTE_ROOM + slack
    centre = reach if outer else 2 * _STEP
    width = centre + (reach if len(outer) > 1 else 2 * _STEP) + 1
    spare = breadth(len(wastes) + 1) + 0.1 - width
    sheet.put("s", max(0, -spare / 2), 0)
    sheet.grid(wastes, max(0, -spare / 2) + ACROSS + 0.1, 0, room=room)
    _surround(sheet, rules, centre + max(0, spare / 2), room + GAP, reach)
    return sheet


def _in_line(rules: Rules, slack: float) -> Sheet:
    """Where the cross would take the wastes' room: each reserve in a trough, above its row."""
    wastes, row_room = rules.names(Kind.WASTE), fan_room(10)
    sheet = Sheet(2 * _WASTE_GIVE)
    room, right = _WASTE_ROOM + slack / 2, 4 * ACROSS + 0.12
    line, left = room + GAP + _KERB, (7 - len(wastes)) * ACROSS / 2
    below = line + DOWN + _KERB
    sheet.put("s", left, 0)
    sheet.grid(wastes, left + ACROSS + 0.12, 0, room=room)
    sheet.ornament("well trough", -0.09, line - 0.18, breadth(4) + 0.18, CARD_HEIGHT + 0.36)
    sheet.grid(rules.names(Kind.RESERVE), 0, line)
    sheet.grid(rules.names(Kind.FOUNDATION), right, line)
    sheet.grid(rules.names(Kind.ROW), 0, below, room=row_room + slack / 2)
    sheet.grid(rules.names(Kind.OUTER), right, below, room=row_room + slack / 2)
    return sheet


LAYOUTS = (
    partial(_traditional, reach=2 * _STEP + ACROSS),
    partial(_traditional, reach=2 * _STEP),
    _upright,
    _in_line,
)
