"""Braid and Fort: the plait in the middle, a field at each corner, four helpers a side."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import (
    ACROSS,
    CARD_HEIGHT,
    DOWN,
    PLAIT_STEP,
    Sheet,
    breadth,
)

_PLAIT_WIDTH = 2.1
_WIDTH = 2 * breadth(2) + _PLAIT_WIDTH
_LEAN = 0.06  # what a leaning card adds above and below
_FOUR_LINES = 3 * DOWN + CARD_HEIGHT


def _height(rules: Rules) -> float:
    plait = CARD_HEIGHT + PLAIT_STEP * (rules.options["braid"] - 1) + 2 * _LEAN
    return max(plait, _FOUR_LINES + 0.1)


def _braid(sheet: Sheet, rules: Rules, x: float, y: float, height: float) -> None:
    helpers, right = rules.names(Kind.HELPER), x + _WIDTH - breadth(2)
    room, length = height - 2 * _LEAN, rules.options["braid"]
    sheet.put("b", x + _WIDTH / 2 - 0.5, y + _LEAN, room, length, "plait")
    for at, name in enumerate(rules.names(Kind.FIELD)):
        sheet.put(name, right if at % 2 else x + ACROSS, y + at // 2 * (height - CARD_HEIGHT))
    middle = y + (height - DOWN - CARD_HEIGHT) / 2
    sheet.grid(helpers[:4], x, middle, columns=2)
    sheet.grid(helpers[4:], right, middle, columns=2)


def _talon(sheet: Sheet, x: float, y: float) -> None:
    sheet.ornament("compass", x, y, 1, CARD_HEIGHT)
    sheet.grid(["s", "w"], x, y + DOWN, columns=1)


def _traditional(rules: Rules, slack: float) -> Sheet:
    sheet, height = Sheet(), _height(rules) + slack
    top = (height - _FOUR_LINES) / 2
    _talon(sheet, 0, top)
    _braid(sheet, rules, 1.4, slack / 4, height - slack / 2)
    sheet.grid(rules.names(Kind.FOUNDATION), _WIDTH + 1.8, top, columns=rules.decks)
    return sheet


def _upright(rules: Rules, slack: float) -> Sheet:
    """The foundations above the braid, a suit to a column."""
    sheet, low = Sheet(), (rules.decks - 1) * DOWN + slack / 8
    width = breadth(6) + 0.2
    for suit in range(4):
        x = width - breadth(4 - suit)
        sheet.grid(rules.foundations_of(suit), x, slack / 8, columns=1)
    sheet.ornament("compass", ACROSS / 2, low - DOWN, 1, CARD_HEIGHT)
    sheet.grid(["s", "w"], 0, low)
    top = low + DOWN + 0.1 + slack / 8
    _braid(sheet, rules, (width - _WIDTH) / 2, top, _height(rules) + slack * 5 / 8)
    return sheet


def _square(rules: Rules, slack: float) -> Sheet:
    """For a short phone: the foundations in as few lines as fit."""
    sheet, homes = Sheet(), rules.names(Kind.FOUNDATION)
    across = 8 if len(homes) == 8 else 6
    top, height = len(homes) // across * DOWN + 0.1, _height(rules) + slack * 3 / 4
    sheet.grid(homes, breadth(8) - breadth(across), 0, across)
    _talon(sheet, ACROSS / 2, top + slack / 4 + (height - _FOUR_LINES) / 2)
    _braid(sheet, rules, breadth(8) - _WIDTH, top + slack / 4, height)
    return sheet


LAYOUTS = (_traditional, _upright, _square)
