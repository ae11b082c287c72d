"""Backbone: the spine down the middle, with foundations above rows on either side."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.sheet import ACROSS, CARD_HEIGHT, DOWN, Sheet, fan_room

_ROW_ROOM = fan_room(13)
_GAP = 0.3


def sheets(rules: Rules) -> list[Sheet]:
    return [_traditional(rules), _two_tiers(rules), _one_tier(rules)]


def _spine(sheet: Sheet, rules: Rules, x: float, y: float) -> float:
    """Lay the columns and coccyx in a space two piles wide. Returns where they end."""
    columns, length = rules.names(Kind.COLUMN), rules.options["column"]
    room, middle = fan_room(length), x + ACROSS / 2
    for at, name in enumerate(columns):
        sheet.put(name, x + at * ACROSS if len(columns) == 2 else middle, y, room, length)
    if "c" not in rules.piles:
        return y + room
    overlap = 0.75 if len(columns) == 2 else 0.45  # the middle of a top card stays clear
    sheet.put("c", middle, y + room - overlap)
    return y + room - overlap + CARD_HEIGHT


def _traditional(rules: Rules) -> Sheet:
    sheet, rows, homes = Sheet(), rules.names(Kind.ROW), rules.names(Kind.FOUNDATION)
    half = (len(rows) + 1) // 2
    side = max(half, 4)
    middle = side * ACROSS + _GAP
    right = middle + 2 * ACROSS + _GAP
    sheet.grid(homes[:4], (side - 4) * ACROSS, 0)
    sheet.grid(homes[4:], right, 0)
    sheet.grid(rows[:half], (side - half) * ACROSS, DOWN + 0.1, room=_ROW_ROOM)
    sheet.grid(rows[half:], right, DOWN + 0.1, room=_ROW_ROOM)
    end = _spine(sheet, rules, middle, 0)
    sheet.grid(["s", "w"], middle, max(end + 0.2, DOWN + 0.1 + _ROW_ROOM - CARD_HEIGHT))
    return sheet


def _two_tiers(rules: Rules) -> Sheet:
    """For a phone held upright: the spine on the left, and the rows in two tiers beside it."""
    sheet, rows = Sheet(), rules.names(Kind.ROW)
    right, top = 2 * ACROSS + 0.15, 2 * DOWN + 0.1
    end = _spine(sheet, rules, 0, 0)
    sheet.grid(rules.names(Kind.FOUNDATION), right, 0, columns=4)
    sheet.grid(rows, right, top, columns=(len(rows) + 1) // 2, room=_ROW_ROOM)
    sheet.grid(["s", "w"], 0, max(end + 0.3, top + _ROW_ROOM + DOWN - CARD_HEIGHT))
    return sheet


def _one_tier(rules: Rules) -> Sheet:
    """For a tablet held upright: foundations, rows, and the spine beneath them."""
    sheet, rows = Sheet(), rules.names(Kind.ROW)
    width = max(len(rows), 8) * ACROSS
    below = DOWN + _ROW_ROOM + 0.25
    sheet.grid(rules.names(Kind.FOUNDATION), (width - 8 * ACROSS) / 2, 0)
    sheet.grid(rows, (width - len(rows) * ACROSS) / 2, DOWN + 0.1, room=_ROW_ROOM)
    _spine(sheet, rules, width / 2 - ACROSS, below)
    sheet.grid(["s", "w"], width / 2 - 4 * ACROSS, below + 1)
    return sheet
