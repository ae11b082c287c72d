"""Casket: eight piles form a box, the lid arches over it, and the jewels lie inside."""

from backbone.engine import Kind, Rules
from backbone.service.layouts.canvas import GAP, X_STEP, Y_STEP, Canvas, fan_room, width_of

_ROW_ROOM = fan_room(13)
_WALL = 0.07  # how far the casket stands out round its cards
_RIM = 1.8  # where the lid meets the box


def _casket(canvas: Canvas, rules: Rules, x: float, y: float, across: int, bottom: float) -> None:
    """The lid, the jewels and the empty box, `across` piles wide."""
    width = width_of(across)
    middle, kind = x + width / 2 - 0.5, "lid" if across > 5 else "lid narrow"
    canvas.ornament(kind, x - _WALL, y - _WALL, width + 2 * _WALL, _RIM)
    canvas.ornament("box", x - _WALL, y + _RIM - _WALL, width + 2 * _WALL, bottom - y - _RIM + 0.14)
    for at, name in enumerate(rules.names(Kind.LID)):
        canvas.put(name, middle + (at - 2) * X_STEP, y + (0.27, 0.11, 0.05, 0.11, 0.27)[at])
    canvas.put("j", middle, y + _RIM + 0.04)


def _rows_round_the_jewels(canvas: Canvas, rules: Rules, x: float, y: float, bottom: float) -> None:
    for at, name in enumerate(rules.names(Kind.ROW)):
        top = y + Y_STEP * (2 <= at < 6)
        canvas.put(name, x + at * X_STEP, top, bottom - top)


def _traditional(rules: Rules, extra_height: float) -> Canvas:
    canvas, left = Canvas(_ROW_ROOM - fan_room(7)), 3 * X_STEP + 0.14
    rim = _RIM + 0.04
    height = rim + Y_STEP + _ROW_ROOM + extra_height
    canvas.grid(["s", "w"], X_STEP / 2, 0.1)
    canvas.grid(rules.names(Kind.RESERVE), 0, rim, room=height - rim)
    _casket(canvas, rules, left, 0, 8, height)
    _rows_round_the_jewels(canvas, rules, left, rim, height)
    foundations_top = (height - 4 * Y_STEP + GAP) / 2
    canvas.grid(rules.names(Kind.FOUNDATION), left + 8 * X_STEP + 0.16, foundations_top, columns=2)
    return canvas


def _upright(rules: Rules, extra_height: float) -> Canvas:
    """The reserves run the whole way down, beside a box that holds its piles in two tiers."""
    canvas, rows = Canvas(2 * (_ROW_ROOM - fan_room(5))), rules.names(Kind.ROW)
    left, top, room = 3 * X_STEP + 0.1, Y_STEP + 0.08, _ROW_ROOM + extra_height / 2
    rim = top + _RIM + 0.04
    height = rim + 2 * room + GAP
    for at, name in enumerate(rules.names(Kind.FOUNDATION)):
        canvas.put(name, at * (left + 4 * X_STEP) / 7, 0)
    canvas.grid(["s", "w"], X_STEP / 2, top + 0.15)
    canvas.grid(rules.names(Kind.RESERVE), 0, rim, room=height - rim)
    _casket(canvas, rules, left, top, 5, height)
    for at, name in enumerate(rows):
        column = (0, 1, 3, 4)[at % 4]
        canvas.put(name, left + column * X_STEP, rim + at // 4 * (room + GAP), room)
    return canvas


def _compact(rules: Rules, extra_height: float) -> Canvas:
    """For a small phone on its side: the foundations lie above the lid, and not beside the box."""
    canvas, left, top = Canvas(_ROW_ROOM - fan_room(6)), 3 * X_STEP + 0.14, Y_STEP + 0.04
    rim = top + _RIM + 0.04
    height = rim + Y_STEP + _ROW_ROOM + extra_height
    canvas.grid(["s", "w"], X_STEP / 2, 0)
    canvas.grid(rules.names(Kind.FOUNDATION), left, 0)
    canvas.grid(rules.names(Kind.RESERVE), 0, top, room=height - top)
    _casket(canvas, rules, left, top, 8, height)
    _rows_round_the_jewels(canvas, rules, left, rim, height)
    return canvas


LAYOUTS = (_traditional, _upright, _compact)
