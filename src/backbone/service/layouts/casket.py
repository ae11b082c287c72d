"""Casket: eight piles form a box, the lid arches over it, and the jewels lie inside."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import ACROSS, DOWN, GAP, Sheet, breadth, fan_room

_ROW_ROOM = fan_room(13)
_WALL = 0.07  # how far the casket stands out round its cards
_RIM = 1.8  # where the lid meets the box


def _casket(sheet: Sheet, rules: Rules, x: float, y: float, across: int, bottom: float) -> None:
    """The lid, the jewels and the empty box, `across` piles wide."""
    width = breadth(across)
    middle, kind = x + width / 2 - 0.5, "lid" if across > 5 else "lid narrow"
    sheet.ornament(kind, x - _WALL, y - _WALL, width + 2 * _WALL, _RIM)
    sheet.ornament("box", x - _WALL, y + _RIM - _WALL, width + 2 * _WALL, bottom - y - _RIM + 0.14)
    for at, name in enumerate(rules.names(Kind.LID)):
        sheet.put(name, middle + (at - 2) * ACROSS, y + (0.27, 0.11, 0.05, 0.11, 0.27)[at])
    sheet.put("j", middle, y + _RIM + 0.04)


def _traditional(rules: Rules, slack: float) -> Sheet:
    sheet, left = Sheet(_ROW_ROOM - fan_room(7)), 3 * ACROSS + 0.14
    rim = _RIM + 0.04
    height = rim + DOWN + _ROW_ROOM + slack
    sheet.grid(["s", "w"], ACROSS / 2, 0.1)
    sheet.grid(rules.names(Kind.RESERVE), 0, rim, room=height - rim)
    _casket(sheet, rules, left, 0, 8, height)
    for at, name in enumerate(rules.names(Kind.ROW)):
        top = rim + DOWN * (2 <= at < 6)
        sheet.put(name, left + at * ACROSS, top, height - top)
    homes_top = (height - 4 * DOWN + GAP) / 2
    sheet.grid(rules.names(Kind.FOUNDATION), left + 8 * ACROSS + 0.16, homes_top, columns=2)
    return sheet


def _upright(rules: Rules, slack: float) -> Sheet:
    """The reserves run the whole way down, beside a box that holds its piles in two tiers."""
    sheet, rows = Sheet(2 * (_ROW_ROOM - fan_room(5))), rules.names(Kind.ROW)
    left, top, room = 3 * ACROSS + 0.1, DOWN + 0.08, _ROW_ROOM + slack / 2
    rim = top + _RIM + 0.04
    height = rim + 2 * room + GAP
    for at, name in enumerate(rules.names(Kind.FOUNDATION)):
        sheet.put(name, at * (left + 4 * ACROSS) / 7, 0)
    sheet.grid(["s", "w"], ACROSS / 2, top + 0.15)
    sheet.grid(rules.names(Kind.RESERVE), 0, rim, room=height - rim)
    _casket(sheet, rules, left, top, 5, height)
    for at, name in enumerate(rows):
        column = (0, 1, 3, 4)[at % 4]
        sheet.put(name, left + column * ACROSS, rim + at // 4 * (room + GAP), room)
    return sheet


LAYOUTS = (_traditional, _upright)
