"""Casket: eight piles form a box, the lid arches over it, and the jewels lie inside."""

from backbone.engine import Kind, Rules
from backbone.web.layouts.sheet import ACROSS, DOWN, Sheet, fan_room

_WIDTH = 7 * ACROSS + 1
_LID_DROPS = (0.36, 0.1, 0, 0.1, 0.36)
_PILE_DROPS = (2.05, 2.05, 3.1, 3.1, 3.1, 3.1, 2.05, 2.05)
_HEIGHT = max(_PILE_DROPS) + fan_room(13)


def sheets(rules: Rules) -> list[Sheet]:
    return [_traditional(rules), _upright(rules)]


def _casket(sheet: Sheet, rules: Rules, x: float, y: float) -> None:
    middle = x + _WIDTH / 2 - 0.5
    sheet.ornament("lid", x - 0.08, y - 0.08, _WIDTH + 0.16, 1.95)
    sheet.ornament("box", x - 0.08, y + 1.93, _WIDTH + 0.16, _HEIGHT - 1.87)
    for at, name in enumerate(rules.names(Kind.LID)):
        sheet.put(name, middle + (at - 2) * (ACROSS + 0.06), y + _LID_DROPS[at])
    sheet.put("j", middle, y + DOWN)
    for at, name in enumerate(rules.names(Kind.ROW)):
        sheet.put(name, x + at * ACROSS, y + _PILE_DROPS[at], _HEIGHT - _PILE_DROPS[at])


def _traditional(rules: Rules) -> Sheet:
    sheet, left = Sheet(), 3 * ACROSS + 0.25
    sheet.grid(["s", "w"], ACROSS / 2, 0.2)
    sheet.grid(rules.names(Kind.RESERVE), 0, 2.05, room=_HEIGHT - 2.05)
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
