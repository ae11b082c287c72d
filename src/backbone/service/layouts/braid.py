"""Braid and Fort: the plait in the middle, a field at each corner, four helpers a side."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.canvas import (
    CARD_HEIGHT,
    PLAIT_STEP,
    X_STEP,
    Y_STEP,
    Canvas,
    width_of,
)

_PLAIT_WIDTH = 2.1
_WIDTH = 2 * width_of(2) + _PLAIT_WIDTH
_LEAN = 0.06  # what a leaning card adds above and below
_FOUR_LINES = 3 * Y_STEP + CARD_HEIGHT


def _height(rules: Rules) -> float:
    plait = CARD_HEIGHT + PLAIT_STEP * (rules.options["braid"] - 1) + 2 * _LEAN
    return max(plait, _FOUR_LINES + 0.1)


def _braid(canvas: Canvas, rules: Rules, x: float, y: float, height: float) -> None:
    helpers, right = rules.names(Kind.HELPER), x + _WIDTH - width_of(2)
    room, length = height - 2 * _LEAN, rules.options["braid"]
    canvas.put("b", x + _WIDTH / 2 - 0.5, y + _LEAN, room, length, "plait")
    for at, name in enumerate(rules.names(Kind.FIELD)):
        canvas.put(name, right if at % 2 else x + X_STEP, y + at // 2 * (height - CARD_HEIGHT))
    middle = y + (height - Y_STEP - CARD_HEIGHT) / 2
    canvas.grid(helpers[:4], x, middle, columns=2)
    canvas.grid(helpers[4:], right, middle, columns=2)


def _stock_and_waste(canvas: Canvas, x: float, y: float) -> None:
    canvas.ornament("compass", x, y, 1, CARD_HEIGHT)
    canvas.grid(["s", "w"], x, y + Y_STEP, columns=1)


def _traditional(rules: Rules, extra_height: float) -> Canvas:
    canvas, height = Canvas(), _height(rules) + extra_height
    top = (height - _FOUR_LINES) / 2
    _stock_and_waste(canvas, 0, top)
    _braid(canvas, rules, 1.4, extra_height / 4, height - extra_height / 2)
    canvas.grid(rules.names(Kind.FOUNDATION), _WIDTH + 1.8, top, columns=rules.decks)
    return canvas


def _upright(rules: Rules, extra_height: float) -> Canvas:
    """The foundations above the braid, a suit to a column."""
    canvas, low = Canvas(), (rules.decks - 1) * Y_STEP + extra_height / 8
    width = width_of(6) + 0.2
    for suit in range(4):
        x = width - width_of(4 - suit)
        canvas.grid(rules.foundations_of(suit), x, extra_height / 8, columns=1)
    canvas.ornament("compass", X_STEP / 2, low - Y_STEP, 1, CARD_HEIGHT)
    canvas.grid(["s", "w"], 0, low)
    top = low + Y_STEP + 0.1 + extra_height / 8
    _braid(canvas, rules, (width - _WIDTH) / 2, top, _height(rules) + extra_height * 5 / 8)
    return canvas


def _square(rules: Rules, extra_height: float) -> Canvas:
    """For a short phone: the foundations in as few lines as fit."""
    canvas, foundations = Canvas(), rules.names(Kind.FOUNDATION)
    across = 8 if len(foundations) == 8 else 6
    top, height = len(foundations) // across * Y_STEP + 0.1, _height(rules) + extra_height * 3 / 4
    canvas.grid(foundations, width_of(8) - width_of(across), 0, across)
    _stock_and_waste(canvas, X_STEP / 2, top + extra_height / 4 + (height - _FOUR_LINES) / 2)
    _braid(canvas, rules, width_of(8) - _WIDTH, top + extra_height / 4, height)
    return canvas


LAYOUTS = (_traditional, _upright, _square)
