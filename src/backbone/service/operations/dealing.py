"""Operations that put a game on the table. Each says how to get back to the one before."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from backbone.coach.deals.difficulty import LEVELS
from backbone.coach.deals.listed import levels_offered
from backbone.engine import CATALOGUE, Game, Rules, SetupError, Variant
from backbone.engine.deals import deal_number
from backbone.service import attempts, friends, links
from backbone.service.challenges import BrokenLink, Challenge, clean_name, is_challenge, read_link
from backbone.service.context import Service
from backbone.service.operations import daily, settings
from backbone.service.operations.looking import resolve
from backbone.service.operations.requests import Choice, Moment, Request, Stored, Text, Whole
from backbone.service.views.challenge import Result, result_view
from backbone.service.views.table import Table, table_view
from backbone.store import Games, Help, SavedGame, Stale, Unreadable
from backbone.store.progress import has_played
from backbone.wording import _, explain, game_name

COMPARED = 100  # earlier attempts at a deal, each of which has to be replayed


class Link(Request, frozen=True):
    link: Annotated[str, Meta(max_length=links.LONGEST)] = ""
    id: Whole | None = None  # the game that this window showed before it was reloaded


class Search(Choice, frozen=True):
    level: Literal["any", "winnable", "easy", "medium", "hard", "daily"] = "any"


class NewDeal(Search, frozen=True):
    deal: Text | None = None
    day: date | None = None  # of a daily deal; without it, today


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
    daily: daily.DailyDeal | None
    challenge: Result | None  # a friend's, with these cards
    link_fault: str  # what is amiss with the link that opened it


class OutOfReach(Exception):
    """The solver found no deal of the level asked for."""


def opened(service: Service, saved: SavedGame, before: int | None, remark: str = "") -> Opened:
    game, chosen = saved.game, settings.current(service)
    others = [id for id in (*service.games.under_way(game.id), before) if id and id != saved.id]
    service.coach.warm_up(game.variant.family)
    if chosen.level != "any":
        service.dealer.prepare(game.variant, game.position.rules)
    challenge = friends.challenge_on(service.database, saved.cards)
    return Opened(
        table=table_view(saved),
        left=half_played(service, others),
        settings=chosen,
        notice=explain(service.database.trouble),
        saving=service.database.path is not None,
        remark=remark,
        is_newcomer=is_new_to(service, game.variant),
        daily=daily.daily_view(game) if saved.level == "daily" else None,
        challenge=result_view(challenge) if challenge and saved.line.start.counts else None,
        link_fault="",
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
    """Show a stored game in place of the one before."""
    games = service.games
    with games.changing():
        before = games.in_progress()
        attempts.put_on_table(games, saved)
    service.coach.drop("game/")
    return opened(service, saved, before, remark)


async def open_link(service: Service, request: Link) -> Opened:
    """Open what a link names, or else this window's game, or else the last one played."""
    options = links.parameters(request.link)
    if request.id and not options:
        with suppress(Stale, Unreadable):
            return opened(service, service.games.get(request.id), None)
    game, number = options.pop("game", ""), options.pop("deal", None)
    named = NewDeal(game, dict(options), deal=number)
    if not is_challenge(request.link):
        return await open_game(service, named)
    if not (game and number):
        raise SetupError(_("This link was cut short, so its deal is missing. Ask for it again."))
    return _open_challenge(service, named, request.link)


def _open_challenge(service: Service, named: NewDeal, link: str) -> Opened:
    """Keep a friend's game, and open the player's own at that deal, or else deal it."""
    variant, rules = named.resolved()
    game, fault = Game.deal(variant.id, named.deal, **rules.options), ""
    own = list(_own_attempts(service.games, game))
    try:
        sent = read_link(game, link)
    except BrokenLink as error:
        fault = _("{fault} You can still play the deal.", fault=error)
    else:
        if _is_own(sent, own, settings.current(service).name):
            fault = _("This link holds your own game. Send it to a friend.")
        else:
            friends.keep(service.database, sent)
    wins = [each for each in own if each.entry.won]
    level = "daily" if daily.day_of(game) else "any"
    saved = next(iter(wins or own), None) or service.games.deal(game, level)
    return put_on_table(service, saved) | {"link_fault": fault}


def _is_own(sent: Challenge, attempts: list[SavedGame], name: str) -> bool:
    """Whether the player sent this game. Two who follow the hints differ only in name or time."""
    return sent.name in ("", clean_name(name)) and any(
        sent.game.moves == each.game.moves and sent.seconds in (0, int(each.seconds))
        for each in attempts
    )


def _own_attempts(games: Games, game: Game) -> Iterator[SavedGame]:
    """The player's attempts at a deal that count, the latest first."""
    for id in games.attempts_at(game, played=True)[:COMPARED]:
        with suppress(Unreadable):
            if (saved := games.get(id)).line.start.counts:
                yield saved


async def open_game(service: Service, request: NewDeal) -> Opened:
    """Resume the game in progress if it is the one asked for, and otherwise deal that."""
    games, is_exact = service.games, request.deal is not None or bool(request.options)
    variant, rules = Choice(request.game or "backbone", request.options).resolved()
    number = None if request.deal is None else deal_number(request.deal)
    last = games.in_progress(variant.id if request.game or is_exact else None)
    # The player's own game comes before a guided game or a practice position of its kind.
    under_way = games.under_way(variant.id) if request.game or is_exact else []
    remark = ""
    for id in filter(None, [last, *under_way]):
        try:
            game = (saved := games.get(id)).game
        except Unreadable as error:
            remark = explain(error)
            continue
        is_named = game.position.rules == rules and number in (None, game.deal_number)
        is_wanted = not is_exact or (is_named and not game.is_won)
        if is_wanted and (saved.line.start.counts or not (under_way or is_exact)):
            return put_on_table(service, saved)
    fresh = games.deal(Game.deal(variant.id, number, **rules.options))
    return put_on_table(service, fresh, remark)


async def find_deal(service: Service, request: Search) -> None:
    """Have a deal of this level ready, without touching the table."""
    variant, rules = request.resolved()
    level = _level_offered(rules, request.level)
    if level not in ("any", "daily") and not await service.dealer.find(variant, rules, level):
        raise OutOfReach


def _level_offered(rules: Rules, level: str) -> str:
    """The player's level is one setting for all games, and some don't have it."""
    return "winnable" if level in LEVELS and level not in levels_offered(rules) else level


async def prepare_deal(service: Service, request: Choice) -> None:
    """Start looking for graded deals, so that one is ready when it is asked for."""
    service.dealer.prepare(*request.resolved())


async def deal(service: Service, request: NewDeal) -> Opened:
    """Deal by number or by level. A deal of the day that is half played is resumed."""
    variant, rules = request.resolved()
    number = request.deal
    level = _level_offered(rules, request.level) if number is None else "any"
    if level == "daily":
        if variant.custom_options(rules):
            raise SetupError(_("The deal of the day is for a game's standard rules."))
        number = daily.deal_of(variant, request.day)
    elif level != "any":
        await find_deal(service, request)
        number = service.dealer.take(variant, rules, level)
    game = Game.deal(variant.id, number, **rules.options)
    earlier = next(_own_attempts(service.games, game), None) if level == "daily" else None
    if earlier and not earlier.game.is_won and daily.was_played_since(earlier, request.day):
        return put_on_table(service, earlier)
    return put_on_table(service, service.games.deal(game, level))


async def deal_again(service: Service, request: Stored) -> Opened:
    """Start a new attempt at a stored game's deal."""
    games = service.games
    with games.changing():
        earlier = games.get(request.id)
        saved = games.deal(earlier.game, earlier.level)
        games.learn(saved, *earlier.known(0))
    return put_on_table(service, saved)


async def resume(service: Service, request: Stored) -> Opened:
    """Put a stored game on the table as it stands."""
    return put_on_table(service, service.games.get(request.id))


async def take_over(service: Service, request: Moment) -> Opened:
    """Play on from what is being looked at. Going back in a game starts a new attempt."""
    games = service.games
    with games.changing():
        saved, count, line, _position = resolve(service, request)
        if count < saved.game.move_count:
            saved = games.add_copy(saved, count)
        if line:
            games.give_help(saved, Help.SHOWN_LINE)
            saved = attempts.play(games, saved, line)
    return put_on_table(service, saved)
