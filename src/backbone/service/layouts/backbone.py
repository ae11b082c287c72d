"""Backbone: the spine down the middle, with foundations above rows on either side."""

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

_ROW_ROOM = fan_room(13)
_ROW_GIVE = _ROW_ROOM - fan_room(7)
_AISLE = 0.25


def _spine_height(rules: Rules) -> float:
    overlap = 0.75 if rules.options["columns"] == 2 else 0.45  # a top card's middle stays clear
    return fan_room(rules.options["column"]) + (CARD_HEIGHT - overlap) * ("c" in rules.piles)


def _spine(sheet: Sheet, rules: Rules, x: float, y: float) -> None:
    """Lay the columns and coccyx in a space two piles wide."""
    columns, length = rules.names(Kind.COLUMN), rules.options["column"]
    middle = x + ACROSS / 2
    for at, name in enumerate(columns):
        sheet.put(
            name, x + at * ACROSS if len(columns) == 2 else middle, y, fan_room(length), length
        )
    if "c" in rules.piles:
        sheet.put("c", middle, y + _spine_height(rules) - CARD_HEIGHT)


def _traditional(rules: Rules, slack: float) -> Sheet:
    sheet, rows, homes = Sheet(), rules.names(Kind.ROW), rules.names(Kind.FOUNDATION)
    half = (len(rows) + 1) // 2
    side = max(half, 4)
    middle = side * ACROSS + _AISLE
    right, top = middle + 2 * ACROSS + _AISLE, DOWN + 0.06
    height = max(top + _ROW_ROOM, _spine_height(rules) + DOWN) + slack
    sheet.grid(homes[:4], (side - 4) * ACROSS, 0)
    sheet.grid(homes[4:], right, 0)
    sheet.grid(rows[:half], (side - half) * ACROSS, top, room=height - top)
    sheet.grid(rows[half:], right, top, room=height - top)
    _spine(sheet, rules, middle, 0)
    sheet.grid(["s", "w"], middle, height - CARD_HEIGHT - slack / 2)
    return sheet


def _one_tier(rules: Rules, slack: float) -> Sheet:
    """Upright: the spine between the foundations, and all the rows beneath."""
    sheet, rows, homes = Sheet(_ROW_GIVE), rules.names(Kind.ROW), rules.names(Kind.FOUNDATION)
    width = breadth(max(len(rows), 7))
    middle = (width - breadth(2)) / 2
    reach = (middle + ACROSS * 2) / 2 + 0.04
    band = max(_spine_height(rules), 2 * DOWN + CARD_HEIGHT + GAP)
    sheet.grid(homes[:4], middle - reach, 0, columns=2)
    sheet.grid(homes[4:], middle + reach, 0, columns=2)
    _spine(sheet, rules, middle, 0)
    sheet.grid(["s", "w"], middle - reach, (2 * DOWN + band - CARD_HEIGHT + GAP) / 2)
    sheet.grid(rows, (width - breadth(len(rows))) / 2, band + GAP, room=_ROW_ROOM + slack)
    return sheet


def _two_tiers(rules: Rules, slack: float, homes_across: int) -> Sheet:
    """Upright and narrow: the spine on the left, and the rows in two tiers beside it."""
    rows = rules.names(Kind.ROW)
    across = (len(rows) + 1) // 2
    width = max(2 * ACROSS + 0.15 + breadth(max(across, 4)), breadth(homes_across))
    top = 8 // homes_across * DOWN + 0.06
    spine_top = top if homes_across == 8 else 0
    height = top + 2 * _ROW_ROOM + GAP
    sheet = Sheet(min(2 * _ROW_GIVE, height - spine_top - _spine_height(rules) - DOWN))
    sheet.grid(rules.names(Kind.FOUNDATION), width - breadth(homes_across), 0, homes_across)
    _spine(sheet, rules, 0, spine_top)
    sheet.grid(rows, width - breadth(across), top, across, _ROW_ROOM + slack / 2)
    sheet.grid(["s", "w"], 0, height + slack - CARD_HEIGHT)
    return sheet


LAYOUTS = (
    _traditional,
    _one_tier,
    partial(_two_tiers, homes_across=8),
    partial(_two_tiers, homes_across=4),
)
