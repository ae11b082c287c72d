"""Operations that put a game on the table. Each says how to get back to the one before."""

from contextlib import suppress
from datetime import date
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from backbone.engine import CATALOGUE, Game, SetupError, Variant
from backbone.engine.deals import deal_number
from backbone.service import attempts, links
from backbone.service.context import Service
from backbone.service.operations import daily, settings
from backbone.service.operations.looking import resolve
from backbone.service.operations.requests import Choice, Moment, Request, Stored, Text, Whole
from backbone.service.views.table import Table, table_view
from backbone.store import Help, SavedGame, Stale, Unreadable
from backbone.store.progress import has_played
from backbone.wording import _, explain, game_name


class Link(Request, frozen=True):
    link: Annotated[str, Meta(max_length=10_000)] = ""
    id: Whole | None = None  # the game that this window showed before it was reloaded


class Search(Choice, frozen=True):
    level: Literal["any", "winnable", "easy", "medium", "hard", "daily"] = "any"


class NewDeal(Search, frozen=True):
    deal: Text | None = None
    day: date | None = None  # of a daily deal; without it, today


class Import(Request, frozen=True):
    record: bytes


class Left(TypedDict):
    id: int
    name: str
    deal: str | None
    move_count: int


class Opened(TypedDict):
    table: Table
    left: Left | None  # the unfinished game that this one has taken the table from
    settings: settings.Settings
    notice: str  # about the saved games as a whole
    saving: bool
    remark: str
    is_newcomer: bool


class OutOfReach(Exception):
    """The solver found no deal of the level asked for."""


def _opened(service: Service, saved: SavedGame, before: int | None, remark: str = "") -> Opened:
    game, chosen = saved.game, settings.current(service)
    others = [id for id in (*service.games.unsettled(game.id), before) if id and id != saved.id]
    service.coach.warm_up(game.variant.family)
    if chosen.level != "any":
        service.dealer.prepare(game.variant, game.position.rules)
    return Opened(
        table=table_view(saved),
        left=half_played(service, others),
        settings=chosen,
        notice=explain(service.database.trouble),
        saving=service.database.path is not None,
        remark=remark,
        is_newcomer=is_new_to(service, game.variant),
    )


def is_new_to(service: Service, variant: Variant) -> bool:
    """Whether no card has ever been moved in this family, so that its guide is on offer."""
    kin = [each.id for each in CATALOGUE.values() if each.family == variant.family]
    return not has_played(service.database, kin)


def half_played(service: Service, ids: list[int]) -> Left | None:
    """The first of these games that is under way."""
    for id in ids:
        with suppress(Unreadable):
            if (saved := service.games.get(id)).is_under_way:
                game = saved.game
                name, count = game_name(game.variant), game.move_count
                return Left(id=id, name=name, deal=game.deal_number, move_count=count)
    return None


def put_on_table(service: Service, saved: SavedGame, remark: str = "") -> Opened:
    games = service.games
    with games.changing():
        before = games.in_progress()
        attempts.put_on_table(games, saved if saved.id else games.add(saved))
    service.coach.drop("game/")
    return _opened(service, saved, before, remark)


async def open_link(service: Service, request: Link) -> Opened:
    """Open what a link names, or else this window's game, or else the last one played."""
    options = links.parameters(request.link)
    if request.id and not options:
        with suppress(Stale, Unreadable):
            return _opened(service, service.games.get(request.id), None)
    game, number = options.pop("game", ""), options.pop("deal", None)
    return await open_game(service, NewDeal(game, dict(options), deal=number))


async def open_game(service: Service, request: NewDeal) -> Opened:
    """Resume the game in progress if it is the one asked for, and otherwise deal that."""
    games, is_exact = service.games, request.deal is not None or bool(request.options)
    variant, rules = Choice(request.game or "backbone", request.options).resolved()
    number = None if request.deal is None else deal_number(request.deal)
    last = games.in_progress(variant.id if request.game or is_exact else None)
    remark = ""
    for id in filter(None, [last, *(games.unsettled(variant.id) if is_exact else ())]):
        try:
            game = (saved := games.get(id)).game
        except Unreadable as error:
            remark = explain(error)
            continue
        is_named = game.position.rules == rules and number in (None, game.deal_number)
        if not is_exact or (is_named and not game.is_won):
            return put_on_table(service, saved)
    fresh = Game.deal(variant.id, number, **rules.options)
    return put_on_table(service, SavedGame(fresh), remark)


async def find_deal(service: Service, request: Search) -> None:
    """Have a deal of this level ready, without touching the table."""
    variant, rules = request.resolved()
    is_graded = request.level not in ("any", "daily")
    if is_graded and not await service.dealer.find(variant, rules, request.level):
        raise OutOfReach


async def prepare_deal(service: Service, request: Choice) -> None:
    """Start looking for graded deals, so that one is ready when it is asked for."""
    service.dealer.prepare(*request.resolved())


async def deal(service: Service, request: NewDeal) -> Opened:
    variant, rules = request.resolved()
    number, level = request.deal, request.level if request.deal is None else "any"
    if level == "daily":
        if variant.custom_options(rules):
            raise SetupError(_("The deal of the day is for a game's standard rules."))
        number = daily.deal_of(variant, request.day)
    elif level != "any":
        await find_deal(service, request)
        number = service.dealer.take(variant, rules, level)
    game = Game.deal(variant.id, number, **rules.options)
    if level == "daily" and (id := service.games.latest_attempt(game)):
        with suppress(Unreadable):
            if not (earlier := service.games.get(id)).game.is_won:
                return put_on_table(service, earlier)
    known_win = None if level == "any" else 0
    return put_on_table(service, SavedGame(game, level=level, last_winnable=known_win))


async def deal_again(service: Service, request: Stored) -> Opened:
    earlier = service.games.get(request.id)
    saved = SavedGame(earlier.game.up_to(0), level=earlier.level)
    saved.learn(*earlier.known(0))
    return put_on_table(service, saved)


async def resume(service: Service, request: Stored) -> Opened:
    return put_on_table(service, service.games.get(request.id))


async def take_over(service: Service, request: Moment) -> Opened:
    """Play on from what is being looked at. Going back in a game starts a new attempt."""
    games = service.games
    with games.changing():
        saved, count, line, _position = resolve(service, request)
        if count < saved.game.move_count:
            saved = attempts.go_to(games, attempts.copied(games, saved), count)
            if not count:  # as good as dealing again
                saved.seconds, saved.used_undo = 0, False
                games.save(saved)
        if line:
            games.give_help(saved, Help.SHOWN_LINE)
            saved = attempts.play(games, saved, line)
    return put_on_table(service, saved)


async def import_record(service: Service, request: Import) -> Opened:
    """Takes a record, or a link to a deal."""
    if link := links.pasted_link(request.record):
        return await open_link(service, Link(link))
    game = Game.from_record(request.record)
    steps = [str(move) for move in game.moves]
    help = Help.IMPORTED if steps else Help(0)
    return put_on_table(service, SavedGame(game, steps=steps, step=len(steps), help=help))
