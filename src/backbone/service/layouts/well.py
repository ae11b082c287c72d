"""Well: the reserves form a cross, each with its row beyond it and foundations on the diagonals."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import ACROSS, CARD_HEIGHT, DOWN, Sheet, fan_room

_STEP = 1.2
_SHORT = fan_room(2)  # a row is a run in one suit, so its two ends tell all
_MIDDLE = _SHORT + 0.14 + DOWN / 2
_HEIGHT = 2 * _MIDDLE + CARD_HEIGHT
_WIDTH = 4 * _STEP + 1


def sheets(rules: Rules) -> list[Sheet]:
    return [_traditional(rules), _upright(rules)]


def _well(sheet: Sheet, rules: Rules, x: float, y: float, outer: tuple[str, ...]) -> None:
    centre, middle, low = x + 2 * _STEP, y + _MIDDLE, y + _HEIGHT - _SHORT
    sheet.ornament("well", centre - 1.7, middle - 1.5, 4.4, 4.4)
    sheet.put("r1", centre, middle - DOWN / 2)
    sheet.put("r2", centre + _STEP, middle)
    sheet.put("r3", centre, middle + DOWN / 2)
    sheet.put("r4", centre - _STEP, middle)
    sheet.put("t1", centre, y, _SHORT)
    sheet.put("t2", centre + 2 * _STEP, middle, fan_room(3))
    sheet.put("t3", centre, low, _SHORT)
    sheet.put("t4", centre - 2 * _STEP, middle, fan_room(3))
    for at, name in enumerate(rules.names(Kind.FOUNDATION)):
        across, down = at % 2 * 2 - 1, at // 2 * 2 - 1
        sheet.put(name, centre + across * _STEP, middle + down * (DOWN + 0.08))
    for at, name in enumerate(outer):
        sheet.put(
            name, x + at % 2 * 4 * _STEP, low if at > 1 else y, _SHORT if at > 1 else fan_room(4)
        )


def _traditional(rules: Rules) -> Sheet:
    sheet, wastes, outer = Sheet(), rules.names(Kind.WASTE), rules.names(Kind.OUTER)
    sheet.put("s", 0, 0)
    sheet.grid(wastes, ACROSS + 0.15, 0, room=_HEIGHT)
    if len(outer) == 1:
        sheet.put(outer[0], 0, _MIDDLE, _HEIGHT - _MIDDLE)
    _well(sheet, rules, (len(wastes) + 1) * ACROSS + 0.6, 0, outer if len(outer) > 1 else ())
    return sheet


def _upright(rules: Rules) -> Sheet:
    sheet, wastes, room = Sheet(), rules.names(Kind.WASTE), fan_room(4)
    sheet.put("s", 0, 0)
    sheet.grid(wastes, ACROSS + 0.1, 0, room=room)
    width = len(wastes) * ACROSS + 1.1
    _well(sheet, rules, (width - _WIDTH) / 2, room + 0.3, rules.names(Kind.OUTER))
    return sheet
