"""Statistics, the history, and backing them up."""

from collections.abc import Mapping
from datetime import date
from io import BytesIO
from typing import TypedDict

from backbone.coach.guided import guided_game
from backbone.engine import CATALOGUE, SetupError
from backbone.engine.options import split_options
from backbone.service.context import Service
from backbone.service.operations.daily import day_played
from backbone.service.operations.requests import Request, Whole
from backbone.store import Help, backup, results
from backbone.store.entries import Entry
from backbone.wording import game_name, options_text
from backbone.wording.restoring import restored_words, two_ways_words

_HISTORY_PAGE = 25
_TWO_WAYS_SHOWN = 25


class Standing(TypedDict):
    id: str
    name: str
    options: str  # empty for the standard rules
    options_words: str
    figures: results.Figures


class Page(Request, frozen=True):
    skip: Whole = 0


class PastGame(TypedDict):
    id: int
    game: str
    name: str
    options: str
    options_words: str
    deal: str | None
    day: date | None  # of a daily deal
    updated_at: float
    seconds: float
    move_count: int
    score: int
    won: int
    used_undo: int
    help: int
    imported: int
    guided: bool
    half_played: bool
    counts: bool  # whether it is among the games played
    accuracy: int | None
    other_line: bool  # of a game that was played in two ways, the one that is no result


class History(TypedDict):
    games: list[PastGame]
    more: bool
    next: int  # what to skip for the page after this


class Extent(Request, frozen=True):
    newest: Whole | None = None  # so many games; without it, all


class File(Request, frozen=True):
    file: bytes


class TwoWays(TypedDict):
    words: str
    lines: list[PastGame]


class Restored(TypedDict):
    added: int
    updated: int
    unchanged: int
    summary: list[str]
    two_ways: list[TwoWays]


async def statistics(service: Service, request: Request) -> list[Standing]:
    """The figures for each set of rules that has been played."""
    return [
        Standing(
            id=id,
            name=game_name(CATALOGUE[id]),
            options=options,
            options_words=_options_words(id, options),
            figures=figures,
        )
        for id, standard in results.statistics(service.database).items()
        for options, figures in {"": standard, **standard.custom}.items()
        if figures.played
    ]


async def history(service: Service, request: Page) -> History:
    """A page of the games with a move, the latest first. A damaged game is left out."""
    found = results.history(service.database, request.skip, _HISTORY_PAGE + 1)
    return History(
        games=_past_games(service, dict(found[:_HISTORY_PAGE])),
        more=len(found) > _HISTORY_PAGE,
        next=request.skip + _HISTORY_PAGE,
    )


def _past_games(service: Service, entries: Mapping[int, Entry | None]) -> list[PastGame]:
    sound = {id: entry for id, entry in entries.items() if entry and entry.game in CATALOGUE}
    game_ids = {entry.game for entry in sound.values()}
    under_way = {id for game_id in game_ids for id in service.games.under_way(game_id)}
    return [_past_game(id, entry, id in under_way) for id, entry in sound.items()]


def _past_game(id: int, entry: Entry, is_under_way: bool) -> PastGame:
    return PastGame(
        id=id,
        game=entry.game,
        name=game_name(CATALOGUE[entry.game]),
        options=entry.options,
        options_words=_options_words(entry.game, entry.options),
        deal=entry.deal,
        day=day_played(entry),
        updated_at=entry.time,
        seconds=entry.seconds,
        move_count=entry.move_count,
        score=entry.score,
        won=int(entry.won or _is_complete(entry)),
        used_undo=entry.used_undo,
        help=entry.help & ~int(Help.IMPORTED),
        imported=int(entry.help & Help.IMPORTED),
        guided=_is_guided(entry),
        half_played=is_under_way,
        counts=bool(entry.counts),
        accuracy=None if entry.accuracy is None else round(entry.accuracy),
        other_line=bool(entry.other_line),
    )


def _is_guided(entry: Entry) -> bool:
    """Known by its deal, as the guide leaves no mark on a game that is played on alone."""
    guided = guided_game(CATALOGUE[entry.game].family).game
    is_its_deal = (entry.game, entry.deal) == (guided.id, str(guided.deal_number))
    return is_its_deal and not (entry.counts or entry.other_line)


def _is_complete(entry: Entry) -> bool:
    try:
        rules = CATALOGUE[entry.game].rules(split_options(entry.options.split()))
    except SetupError:
        return False
    return entry.score == rules.card_count


def _options_words(game_id: str, options: str) -> str:
    variant = CATALOGUE[game_id]
    try:
        rules = variant.rules(split_options(options.split()))
    except SetupError:  # a damaged row
        return options
    return options_text(variant, variant.custom_options(rules))


async def back_up(service: Service, request: Extent) -> bytes:
    """Everything that is stored, as one file."""
    backup.back_up(service.database, file := BytesIO(), request.newest)
    return file.getvalue()


async def restore(service: Service, request: File) -> Restored:
    """Add a backup's games, and say what has arrived."""
    restored = backup.restore(service.database, BytesIO(request.file))
    return Restored(
        added=restored.added,
        updated=restored.updated,
        unchanged=restored.unchanged,
        summary=restored_words(restored),
        two_ways=[
            TwoWays(words=two_ways_words([*lines.values()]), lines=_past_games(service, lines))
            for lines in restored.two_ways[-_TWO_WAYS_SHOWN:]
        ],
    )
