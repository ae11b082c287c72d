"""Well: the reserves form a cross, each with its row beyond it and foundations on the diagonals."""

from functools import partial

from backbone.engine import Kind, Rules
from backbone.service.layouts.canvas import (
    CARD_HEIGHT,
    GAP,
    X_STEP,
    Y_STEP,
    Canvas,
    fan_room,
    width_of,
)

_STEP = 1.14
_LINE = CARD_HEIGHT + 0.1
_HEIGHT = 4 * _LINE + CARD_HEIGHT
_RIM = 0.12
_WASTE_ROOM = fan_room(14)
_WASTE_SHRINK = _WASTE_ROOM - fan_room(9)


def _cross(canvas: Canvas, rules: Rules, centre: float, top: float, side_room: float) -> None:
    """The rows above and below spread sideways, as only there is the table bare beside them."""
    middle = top + 2 * _LINE
    canvas.ornament("well", centre - 1.65, middle - 1.45, 4.3, 4.3)
    for at, (across, down) in enumerate([(0, -1), (1, 0), (0, 1), (-1, 0)], 1):
        canvas.put(f"r{at}", centre + across * _STEP, middle + down * _LINE)
        x, y = centre + 2 * across * _STEP, middle + 2 * down * _LINE
        if across:
            canvas.put(f"t{at}", x, y, side_room)
        else:
            canvas.put(f"t{at}", x, y, 1 + _STEP, shape="spread")
    for at, name in enumerate(rules.names(Kind.FOUNDATION)):
        canvas.put(name, centre + (at % 2 * 2 - 1) * _STEP, middle + (at // 2 * 2 - 1) * _LINE)


def _cross_and_outer_rows(
    canvas: Canvas, rules: Rules, centre: float, top: float, offset: float
) -> None:
    """The cross, with the outer rows in its corners or, if they reach further, on its flanks."""
    in_corners = offset == 2 * _STEP
    low = top + (_HEIGHT - fan_room(3) if in_corners else (_HEIGHT + GAP) / 2)
    _cross(canvas, rules, centre, top, fan_room(3) if in_corners else _HEIGHT - 2 * _LINE)
    for at, name in enumerate(rules.names(Kind.OUTER)):
        y = low if at > 1 else top
        canvas.put(name, centre + (at % 2 * 2 - 1) * offset, y, top + _HEIGHT - low)


def _traditional(rules: Rules, extra_height: float, offset: float) -> Canvas:
    canvas, wastes, outer = Canvas(), rules.names(Kind.WASTE), rules.names(Kind.OUTER)
    height, left = _HEIGHT + extra_height, (len(wastes) + 1) * X_STEP + 0.35
    canvas.put("s", 0, 0)
    canvas.grid(wastes, X_STEP + 0.1, 0, room=height)
    if len(outer) > 1:
        _cross_and_outer_rows(canvas, rules, left + offset, extra_height / 2, offset)
    else:
        canvas.grid(
            outer, 0, 2 * _LINE + extra_height / 2, room=height - 2 * _LINE - extra_height / 2
        )
        _cross(canvas, rules, left + 2 * _STEP, extra_height / 2, _HEIGHT - 2 * _LINE)
    return canvas


def _upright(rules: Rules, extra_height: float) -> Canvas:
    canvas, wastes, outer = Canvas(), rules.names(Kind.WASTE), rules.names(Kind.OUTER)
    offset, room = 2 * _STEP + X_STEP, _WASTE_ROOM + extra_height
    centre = offset if outer else 2 * _STEP
    width = centre + (offset if len(outer) > 1 else 2 * _STEP) + 1
    spare = width_of(len(wastes) + 1) + 0.1 - width
    canvas.put("s", max(0, -spare / 2), 0)
    canvas.grid(wastes, max(0, -spare / 2) + X_STEP + 0.1, 0, room=room)
    _cross_and_outer_rows(canvas, rules, centre + max(0, spare / 2), room + GAP, offset)
    return canvas


def _in_line(rules: Rules, extra_height: float) -> Canvas:
    """Where the cross would take the wastes' room: each reserve in a trough, above its row."""
    wastes, row_room = rules.names(Kind.WASTE), fan_room(10)
    canvas = Canvas(2 * _WASTE_SHRINK)
    room, right = _WASTE_ROOM + extra_height / 2, 4 * X_STEP + 0.12
    line, left = room + GAP + _RIM, (7 - len(wastes)) * X_STEP / 2
    below = line + Y_STEP + _RIM
    canvas.put("s", left, 0)
    canvas.grid(wastes, left + X_STEP + 0.12, 0, room=room)
    canvas.ornament("well trough", -0.09, line - 0.18, width_of(4) + 0.18, CARD_HEIGHT + 0.36)
    canvas.grid(rules.names(Kind.RESERVE), 0, line)
    canvas.grid(rules.names(Kind.FOUNDATION), right, line)
    canvas.grid(rules.names(Kind.ROW), 0, below, room=row_room + extra_height / 2)
    canvas.grid(rules.names(Kind.OUTER), right, below, room=row_room + extra_height / 2)
    return canvas


LAYOUTS = (
    partial(_traditional, offset=2 * _STEP + X_STEP),
    partial(_traditional, offset=2 * _STEP),
    _upright,
    _in_line,
)
