"""A position as the library shows it: as text, and as a picture for notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from backbone.engine.cards import UNKNOWN, Card, Suit, rank_label
from backbone.engine.piles import Kind

if TYPE_CHECKING:
    from backbone.engine.position import Position

SIDE_BY_SIDE = (Kind.FOUNDATION, Kind.FIELD, Kind.HELPER, Kind.LID)  # only their top cards matter
DIRECTIONS = {0: "up or down", 1: "up", -1: "down"}
_CARD_WIDTH, _CARD_HEIGHT, _FAN, _GAP, _NAME_WIDTH, _FELT_WIDTH = 36, 50, 21, 10, 26, 720


def _heading(position: Position) -> str:
    rules = position.rules
    heading = f"Score {position.score} of {rules.card_count}"
    heading += f", round {position.round} of {rules.redeals + 1}"
    if position.base_rank:
        way = DIRECTIONS[position.direction]
        heading += f", base rank {rank_label(position.base_rank)}, building {way}"
    return heading


def piles_by_kind(position: Position) -> Iterator[tuple[Kind, tuple[str, ...]]]:
    rules = position.rules
    for kind in dict.fromkeys(pile.kind for pile in rules.piles.values()):
        yield kind, rules.names(kind)


def shown_cards(position: Position, name: str) -> tuple[Card, ...]:
    cards = position.piles[name][position.hidden_count(name) :]
    return cards[-1:] if position.rules.piles[name].kind in SIDE_BY_SIDE else cards


def as_text(position: Position) -> str:
    """Each pile by its name in a move, bottom card first. Hidden cards are only counted."""
    lines = [_heading(position)]
    for kind, names in piles_by_kind(position):
        piles = [f"{name:<2} {_pile_text(position, name)}" for name in names]
        rows = ["  ".join(piles)] if kind in SIDE_BY_SIDE else piles
        lines += [f"{'' if at else kind:<12}{row}" for at, row in enumerate(rows)]
    return "\n".join(lines)


def _pile_text(position: Position, name: str) -> str:
    hidden = position.hidden_count(name)
    cards = [card.label for card in shown_cards(position, name)]
    return " ".join([f"[{hidden} hidden]"] * bool(hidden) + cards) or "--"


def as_svg(position: Position) -> str:
    """The same piles as cards on felt. Each kind of pile starts a line."""
    elements = [f'<text x="{_GAP}" y="20" fill="#fff">{_heading(position)}</text>']
    y, right = 30, _FELT_WIDTH
    for _, names in piles_by_kind(position):
        x = _GAP
        for name in names:
            faces = _faces(position, name)
            width = _NAME_WIDTH + _FAN * (len(faces) - 1) + _CARD_WIDTH + _GAP
            if x > _GAP and x + width > _FELT_WIDTH:
                x, y = _GAP, y + _CARD_HEIGHT + _GAP
            elements.append(f'<text x="{x}" y="{y + 30}" fill="#fff">{name}</text>')
            for at, face in enumerate(faces):
                elements.append(f'<g transform="translate({x + _NAME_WIDTH + _FAN * at} {y})">')
                elements += face, "</g>"
            x += width
            right = max(right, x)
        y += _CARD_HEIGHT + _GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {right} {y}" width="{right}" '
        f'height="{y}" font-family="sans-serif" font-size="14">'
        f'<rect width="{right}" height="{y}" rx="8" fill="#17603f"/>{"".join(elements)}</svg>'
    )


def _faces(position: Position, name: str) -> list[str]:
    faces = []
    if hidden := position.hidden_count(name):
        faces.append(_card("#27408b", "#fff", str(hidden), ""))
    for card in shown_cards(position, name):
        ink = "#c4161c" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "#111"
        rank, suit = ("??", "") if card is UNKNOWN else (card.label[:-1], card.label[-1])
        faces.append(_card("#fff", ink, rank, suit))
    return faces or [_card("none", "none", "", "")]


def _card(paper: str, ink: str, top: str, below: str) -> str:
    return (
        f'<rect width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="4" fill="{paper}" stroke="#9aa"/>'
        f'<g fill="{ink}"><text x="3" y="16">{top}</text><text x="3" y="32">{below}</text></g>'
    )
