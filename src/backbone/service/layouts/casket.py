"""Casket: eight piles form a box, the lid arches over it, and the jewels lie inside."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import ACROSS, DOWN, Sheet, fan_room

_WIDTH = 7 * ACROSS + 1
_LID_DROPS = (0.28, 0.11, 0.05, 0.11, 0.28)
_RIM = 1.95
_PILE_DROPS = (_RIM, _RIM, 3.45, 3.45, 3.45, 3.45, _RIM, _RIM)
_HEIGHT = max(_PILE_DROPS) + fan_room(13)


def sheets(rules: Rules) -> list[Sheet]:
    return [_traditional(rules), _upright(rules)]


def _casket(sheet: Sheet, rules: Rules, x: float, y: float) -> None:
    middle = x + _WIDTH / 2 - 0.5
    sheet.ornament("lid", x - 0.11, y - 0.08, _WIDTH + 0.22, _RIM + 0.15)
    sheet.ornament("box", x - 0.11, y + _RIM - 0.13, _WIDTH + 0.22, _HEIGHT - _RIM + 0.2)
    for at, name in enumerate(rules.names(Kind.LID)):
        sheet.put(name, middle + (at - 2) * (ACROSS + 0.06), y + _LID_DROPS[at])
    sheet.put("j", middle, y + _RIM)
    for at, name in enumerate(rules.names(Kind.ROW)):
        sheet.put(name, x + at * ACROSS, y + _PILE_DROPS[at], _HEIGHT - _PILE_DROPS[at])


def _traditional(rules: Rules) -> Sheet:
    sheet, left = Sheet(), 3 * ACROSS + 0.25
    sheet.grid(["s", "w"], ACROSS / 2, 0.2)
    sheet.grid(rules.names(Kind.RESERVE), 0, _RIM, room=_HEIGHT - _RIM)
    _casket(sheet, rules, left, 0)
    sheet.grid(rules.names(Kind.FOUNDATION), left + _WIDTH + 0.37, 1.05, columns=2)
    return sheet


def _upright(rules: Rules) -> Sheet:
    sheet, below = Sheet(), DOWN + _HEIGHT + 0.35
    sheet.grid(rules.names(Kind.FOUNDATION), 0, 0)
    _casket(sheet, rules, 0, DOWN + 0.1)
    sheet.grid(["s", "w"], ACROSS, below)
    sheet.grid(rules.names(Kind.RESERVE), 4 * ACROSS, below, room=fan_room(4))
    return sheet
