"""Backbone: the spine down the middle, with foundations above rows on either side."""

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

_ROW_ROOM = fan_room(13)
_ROW_SHRINK = _ROW_ROOM - fan_room(7)
_SPINE_MARGIN = 0.25


def _spine_height(rules: Rules) -> float:
    overlap = 0.75 if rules.options["columns"] == 2 else 0.45  # a top card's middle stays clear
    return fan_room(rules.options["column"]) + (CARD_HEIGHT - overlap) * ("c" in rules.piles)


def _spine(canvas: Canvas, rules: Rules, x: float, y: float) -> None:
    """Lay the columns and coccyx in a space two piles wide."""
    columns, length = rules.names(Kind.COLUMN), rules.options["column"]
    middle = x + X_STEP / 2
    for at, name in enumerate(columns):
        canvas.put(
            name, x + at * X_STEP if len(columns) == 2 else middle, y, fan_room(length), length
        )
    if "c" in rules.piles:
        canvas.put("c", middle, y + _spine_height(rules) - CARD_HEIGHT)


def _traditional(rules: Rules, extra_height: float) -> Canvas:
    canvas, rows, foundations = Canvas(), rules.names(Kind.ROW), rules.names(Kind.FOUNDATION)
    half = (len(rows) + 1) // 2
    side = max(half, 4)
    middle = side * X_STEP + _SPINE_MARGIN
    right, top = middle + 2 * X_STEP + _SPINE_MARGIN, Y_STEP + 0.06
    height = max(top + _ROW_ROOM, _spine_height(rules) + Y_STEP) + extra_height
    canvas.grid(foundations[:4], (side - 4) * X_STEP, 0)
    canvas.grid(foundations[4:], right, 0)
    canvas.grid(rows[:half], (side - half) * X_STEP, top, room=height - top)
    canvas.grid(rows[half:], right, top, room=height - top)
    _spine(canvas, rules, middle, 0)
    canvas.grid(["s", "w"], middle, height - CARD_HEIGHT - extra_height / 2)
    return canvas


def _one_tier(rules: Rules, extra_height: float) -> Canvas:
    """Upright: the spine between the foundations, and all the rows beneath."""
    canvas, rows, foundations = (
        Canvas(_ROW_SHRINK),
        rules.names(Kind.ROW),
        rules.names(Kind.FOUNDATION),
    )
    width = width_of(max(len(rows), 7))
    middle = (width - width_of(2)) / 2
    offset = (middle + X_STEP * 2) / 2 + 0.04
    band = max(_spine_height(rules), 2 * Y_STEP + CARD_HEIGHT + GAP)
    canvas.grid(foundations[:4], middle - offset, 0, columns=2)
    canvas.grid(foundations[4:], middle + offset, 0, columns=2)
    _spine(canvas, rules, middle, 0)
    canvas.grid(["s", "w"], middle - offset, (2 * Y_STEP + band - CARD_HEIGHT + GAP) / 2)
    canvas.grid(rows, (width - width_of(len(rows))) / 2, band + GAP, room=_ROW_ROOM + extra_height)
    return canvas


def _two_tiers(rules: Rules, extra_height: float, foundations_across: int) -> Canvas:
    """Upright and narrow: the spine on the left, and the rows in two tiers beside it."""
    rows = rules.names(Kind.ROW)
    across = (len(rows) + 1) // 2
    width = max(2 * X_STEP + 0.15 + width_of(max(across, 4)), width_of(foundations_across))
    top = 8 // foundations_across * Y_STEP + 0.06
    spine_top = top if foundations_across == 8 else 0
    height = top + 2 * _ROW_ROOM + GAP
    canvas = Canvas(min(2 * _ROW_SHRINK, height - spine_top - _spine_height(rules) - Y_STEP))
    canvas.grid(
        rules.names(Kind.FOUNDATION), width - width_of(foundations_across), 0, foundations_across
    )
    _spine(canvas, rules, 0, spine_top)
    canvas.grid(rows, width - width_of(across), top, across, _ROW_ROOM + extra_height / 2)
    canvas.grid(["s", "w"], 0, height + extra_height - CARD_HEIGHT)
    return canvas


LAYOUTS = (
    _traditional,
    _one_tier,
    partial(_two_tiers, foundations_across=8),
    partial(_two_tiers, foundations_across=4),
)
