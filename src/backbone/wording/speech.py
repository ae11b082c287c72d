"""The form in which the coach's words reach the page: a short line, and paragraphs with cards.

A sentence is an ordinary string while it is translated and put together. Each card in it is
wrapped by `chip` in private-use characters, which `spans` then turns into data.
"""

import re
from collections.abc import Iterable
from typing import Literal, TypedDict

from backbone.wording.moves import capital

Role = Literal["action", "step", "cause", "change", "verdict", "rule"]

LINE_LENGTH = 80  # characters that two lines of a phone hold

_CHIP = re.compile("\ue000(.*?)\ue001(.*?)\ue002")


class NamedCard(TypedDict):
    """A card in a sentence. A face-down card has no `id` or `index`, an unseen one no `pile`."""

    face: str
    id: int | None
    pile: str | None
    index: int | None  # from the bottom of the pile


class Span(TypedDict):
    """A stretch of plain text, or the name of one card."""

    text: str
    card: NamedCard | None


class Paragraph(TypedDict):
    """Consecutive steps are the moves of a plan. A rule is what to remember for the next game."""

    role: Role
    spans: list[Span]


class Speech(TypedDict):
    """One answer of the coach. The heading and paragraphs are complete without the line."""

    line: list[Span]
    heading: str
    paragraphs: list[Paragraph]
    cards: list[int]  # the ids of the face-up cards that it names


def chip(label: str, card: NamedCard) -> str:
    """Mark a card's label, so that it can be found again in a finished sentence."""
    fields = (card["face"], card["id"], card["pile"], card["index"])
    return f"\ue000{','.join('' if it is None else str(it) for it in fields)}\ue001{label}\ue002"


def unmarked(text: str) -> str:
    """A sentence without its cards' marks."""
    return _CHIP.sub(r"\2", text)


def spans(text: str) -> list[Span]:
    """Split a sentence at its marked cards."""
    first, *rest = _CHIP.split(text)
    found = [Span(text=first, card=None)]
    for fields, label, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        face, serial, pile, index = fields.split(",")
        card = NamedCard(face=face, id=_number(serial), pile=pile or None, index=_number(index))
        found += [Span(text=label, card=card), Span(text=after, card=None)]
    return [span for span in found if span["text"]]


def plain(parts: Iterable[Span]) -> str:
    """The text of a line or a paragraph."""
    return "".join(span["text"] for span in parts)


def speech(lines: Iterable[str], heading: str, paragraphs: Iterable[tuple[Role, str]]) -> Speech:
    """Put an answer together. Its line is the first of `lines` that fits, or else the last."""
    *longer, shortest = lines
    line = spans(next((it for it in longer if len(unmarked(it)) <= LINE_LENGTH), shortest))
    body = [Paragraph(role=role, spans=spans(text)) for role, text in paragraphs if text]
    named = (span["card"] for part in (line, *(it["spans"] for it in body)) for span in part)
    ids = dict.fromkeys(card["id"] for card in named if card and card["id"] is not None)
    return Speech(line=line, heading=unmarked(heading), paragraphs=body, cards=list(ids))


def sentences(parts: Iterable[str]) -> str:
    """Join sentences, leaving out the empty ones."""
    return " ".join(capital(part) for part in parts if part)


def as_text(paragraphs: Iterable[tuple[Role, str]]) -> str:
    """Paragraphs as one plain text, with a plan's steps numbered."""
    texts, steps = [], 0
    for role, text in paragraphs:
        steps = steps + 1 if role == "step" else 0
        texts.append(f"({steps}) {text}" if steps else text)
    return unmarked(sentences(texts))


def _number(text: str) -> int | None:
    return int(text) if text else None
