"""Statistics, the history, and backing them up."""

from typing import TypedDict

from backbone.engine import CATALOGUE, SetupError
from backbone.engine.options import split_options
from backbone.service.context import Service
from backbone.service.operations.requests import Request, Whole
from backbone.store import Help, backup, results
from backbone.store.rows import Row
from backbone.wording import game_name, options_text

_HISTORY_PAGE = 25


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
    updated_at: float
    seconds: float
    move_count: int
    score: int
    won: int
    used_undo: int
    help: int
    imported: int
    half_played: bool


class History(TypedDict):
    games: list[PastGame]
    more: bool
    next: int  # what to skip for the page after this


class File(Request, frozen=True):
    file: bytes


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
    """A damaged game is left out."""
    found = results.history(service.database, request.skip, _HISTORY_PAGE + 1)
    page = [(id, row) for id, row in found[:_HISTORY_PAGE] if row and row.game in CATALOGUE]
    return History(
        games=[_past_game(id, row) for id, row in page],
        more=len(found) > _HISTORY_PAGE,
        next=request.skip + _HISTORY_PAGE,
    )


def _past_game(id: int, row: Row) -> PastGame:
    is_win = row.win_moves is not None
    help = (row.win_help or 0) if is_win else row.help
    return PastGame(
        id=id,
        game=row.game,
        name=game_name(CATALOGUE[row.game]),
        options=row.options,
        options_words=_options_words(row.game, row.options),
        deal=row.deal,
        updated_at=row.updated_at,
        seconds=(row.win_seconds or 0) if is_win else row.seconds,
        move_count=row.win_moves or row.move_count,
        score=row.score,
        won=int(is_win or _is_complete(row)),
        used_undo=(row.win_undo or 0) if is_win else row.used_undo,
        help=help & ~int(Help.IMPORTED),
        imported=int(row.help & Help.IMPORTED),
        half_played=bool(row.played) and row.settled is None and not is_win,
    )


def _is_complete(row: Row) -> bool:
    try:
        return row.score == CATALOGUE[row.game].rules(split_options(row.options.split())).card_count
    except SetupError:
        return False


def _options_words(game_id: str, options: str) -> str:
    variant = CATALOGUE[game_id]
    try:
        rules = variant.rules(split_options(options.split()))
    except SetupError:  # a damaged row
        return options
    return options_text(variant, variant.custom_options(rules))


async def back_up(service: Service, request: Request) -> bytes:
    return backup.back_up(service.database)


async def restore(service: Service, request: File) -> backup.Restored:
    return backup.restore(service.database, request.file)
