"""Keeping the mistakes that reviews find, so that they serve as advice and as practice."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

import msgspec

from backbone.coach.review.mistakes import Mistake, repeats
from backbone.engine import Game, Move, Position
from backbone.service.context import Service
from backbone.service.operations.looking import Resolved
from backbone.store import SavedGame
from backbone.store import mistakes as store
from backbone.wording.review import clue_words, mistake_speech, mistake_words
from backbone.wording.speech import Span, Speech

_REMEMBERED_MOVES = 200  # how far past its position a mistake is still looked for


class Critique(TypedDict):
    """What the page says and marks of one mistake."""

    key: str
    moves_before: int
    played: str
    better: str | None
    better_line: list[str]  # all the better moves
    lost: bool
    needed_memory: bool
    findable: bool  # whether a player could find the better move
    speech: Speech  # the answer
    played_words: str
    judgement: str
    clue: list[Span]  # a card to look at


@dataclass(frozen=True)
class StoredMistake:
    """A mistake as the store has it, placed in one attempt at its cards."""

    key: str
    moves_before: int
    mistake: Mistake


def _position_key(position: Position) -> str:
    """The same in every attempt that reaches this very position, on any device."""
    piles = [[(card.code, card.serial) for card in cards] for cards in position.piles.values()]
    options = sorted((name, int(value)) for name, value in position.rules.options.items())
    words = repr((options, piles, position.round, position.direction))
    return hashlib.sha256(words.encode()).hexdigest()[:24]


def store_mistake(
    service: Service, saved: SavedGame, count: int, mistake: Mistake
) -> StoredMistake:
    """Store a mistake. An earlier finding that is as certain stands, so advice never wavers."""
    before = saved.game.positions[count]
    key = f"{_position_key(before)}/{mistake.played}"
    details = bool(mistake.better) + bool(mistake.causes)
    certainty = 8 * mistake.lost + 4 * bool(mistake.blame) + details
    record, finding = saved.game.up_to(count).to_record(), msgspec.json.encode(mistake).decode()
    row = store.MistakeRow(key, saved.cards, record, finding, certainty, time.time())
    store.add_mistakes(service.database, [row])
    rows = (it for it in store.mistakes(service.database, cards=saved.cards) if it.key == key)
    return StoredMistake(
        key, count, next((it for row in rows if (it := read_mistake(row, before))), mistake)
    )


def read_mistake(row: store.MistakeRow, before: Position | None = None) -> Mistake | None:
    """None for a finding that is damaged, or that doesn't fit the position given."""
    with suppress(ValueError, LookupError):
        mistake = msgspec.json.decode(row.finding, type=Mistake)
        if before:
            before.play(mistake.played)
            mistake_words(before, mistake)
        return mistake
    return None


def mistakes_along(
    service: Service, here: Resolved
) -> Iterator[tuple[StoredMistake, Position, list[Move]]]:
    """Yield the stored mistakes whose positions this game has passed through, the nearest first.

    With each comes its position, and the moves that were made from there.
    """
    if not (rows := store.mistakes(service.database, cards=here.saved.cards)):
        return
    game = here.saved.game.up_to(here.played)
    for move in here.line:
        game.play(move)
    for count, position in reversed(list(enumerate(game.positions))[-_REMEMBERED_MOVES:]):
        place = _position_key(position)
        for row in rows:
            if row.key.startswith(place) and (mistake := read_mistake(row, position)):
                yield StoredMistake(row.key, count, mistake), position, game.moves[count:]


def losing_moves(service: Service, here: Resolved) -> list[Move]:
    """The moves that a review or a rescue has proved to lose from here."""
    found = (
        move
        for stored, before, since in mistakes_along(service, here)
        if stored.mistake.lost
        for move in repeats(stored.mistake, before, since)
    )
    return list(dict.fromkeys(found))


def critique(game: Game, stored: StoredMistake) -> Critique:
    """Put a stored mistake into words."""
    key, count, mistake = stored.key, stored.moves_before, stored.mistake
    before = game.positions[count]
    words = mistake_words(before, mistake)
    return Critique(
        key=key,
        moves_before=count,
        played=mistake.played,
        better=next(iter(mistake.better), None),
        better_line=list(mistake.better),
        lost=mistake.lost,
        needed_memory=mistake.needed_memory,
        findable=bool(mistake.better) and mistake.blame != "luck",
        speech=mistake_speech(before, mistake),
        played_words=words.played,
        judgement=words.judgement,
        clue=clue_words(before, mistake),
    )
