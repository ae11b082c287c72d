"""Braid and Fort: the plait in the middle, a field at each corner, four helpers a side."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import ACROSS, CARD_HEIGHT, DOWN, PLAIT_STEP, Sheet

_PLAIT_WIDTH = 2.1
_WIDTH = 4 * ACROSS - 0.24 + _PLAIT_WIDTH
_LEAN = 0.06  # what a leaning card adds above and below


def sheets(rules: Rules) -> list[Sheet]:
    return [_traditional(rules), _upright(rules)]


def _height(rules: Rules) -> float:
    plait = CARD_HEIGHT + PLAIT_STEP * (rules.options["braid"] - 1) + 2 * _LEAN
    return max(plait, 3 * DOWN + CARD_HEIGHT + 0.2)


def _braid(sheet: Sheet, rules: Rules, x: float, y: float) -> None:
    height, helpers = _height(rules), rules.names(Kind.HELPER)
    right = x + _WIDTH - 1 - ACROSS
    sheet.plait("b", x + _WIDTH / 2 - 0.5, y + _LEAN, height - 2 * _LEAN, rules.options["braid"])
    for at, name in enumerate(rules.names(Kind.FIELD)):
        sheet.put(name, right if at % 2 else x + ACROSS, y + at // 2 * (height - CARD_HEIGHT))
    middle = y + (height - DOWN - CARD_HEIGHT) / 2
    sheet.grid(helpers[:4], x, middle, columns=2)
    sheet.grid(helpers[4:], right, middle, columns=2)


def _traditional(rules: Rules) -> Sheet:
    sheet = Sheet()
    top = (_height(rules) - 3 * DOWN - CARD_HEIGHT) / 2
    sheet.ornament("compass", 0, top, 1, CARD_HEIGHT)
    sheet.grid(["s", "w"], 0, top + DOWN, columns=1)
    _braid(sheet, rules, 1.5, 0)
    sheet.grid(rules.names(Kind.FOUNDATION), _WIDTH + 2, top, columns=rules.decks)
    return sheet


def _upright(rules: Rules) -> Sheet:
    sheet, right = Sheet(), 2 * ACROSS + 0.2
    for suit in range(4):
        sheet.grid(rules.foundations_of(suit), right + suit * ACROSS, 0, columns=1)
    low = (rules.decks - 1) * DOWN
    sheet.ornament("compass", 0, low - DOWN, 1, CARD_HEIGHT)
    sheet.put("s", 0, low)
    sheet.put("w", ACROSS, low)
    _braid(sheet, rules, (right + 3 * ACROSS + 1 - _WIDTH) / 2, rules.decks * DOWN + 0.2)
    return sheet
