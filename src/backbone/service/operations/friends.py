"""Sending a game to a friend, and setting a friend's game beside the player's own."""

from datetime import date
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from backbone.engine import Game, SetupError
from backbone.service import friends, links
from backbone.service.challenges import Challenge, write_link
from backbone.service.context import Service
from backbone.service.operations import daily, dealing, settings
from backbone.service.operations.requests import Request, Stored, Text, Whole
from backbone.service.parting import parting
from backbone.service.views.challenge import Result, result_view
from backbone.service.views.table import View, position_view
from backbone.store import Help, SavedGame
from backbone.store.challenges import challenge_links
from backbone.wording import _, game_name, move_words

_LISTED = 5


class Message(Request, frozen=True):
    text: Annotated[str, Meta(max_length=links.LONGEST)]


class Revised(Stored, frozen=True):
    revision: Whole


class Signed(Revised, frozen=True):
    name: Text = ""


class Stepped(Revised, frozen=True):
    step: Annotated[int, Meta(ge=-(2**31), le=2**31)] = 0  # moves since the games parted


class SharedGame(TypedDict):
    name: str  # of the game
    deal: str
    day: date | None  # whose deal it is
    result: Result
    link: str  # its query and fragment


class Duel(TypedDict):
    results: tuple[Result, Result]  # the player's and the friend's, here and below
    leader: Literal["player", "friend", "neither"]
    decided_by: str  # the first figure of a result in which they differ
    parted: tuple[int, int] | None  # the moves made until then
    scores: tuple[list[int], list[int]]


class Side(TypedDict):
    view: View
    action: str  # the move that was made next, if any
    card: int | None  # the id of the card that it moved


def _own(service: Service, saved: SavedGame, name: str = "") -> Challenge:
    is_timed = settings.current(service).clock and Help.IMPORTED not in saved.help
    seconds = int(saved.seconds) * is_timed
    return Challenge(saved.game, name, seconds, bool(saved.help), bool(saved.entry.used_undo))


def _shared(challenge: Challenge, link: str) -> SharedGame:
    game = challenge.game
    return SharedGame(
        name=game_name(game.variant),
        deal=game.deal_number or "",
        day=daily.day_of(game),
        result=result_view(challenge),
        link=link,
    )


async def share(service: Service, request: Signed) -> SharedGame:
    """A game's result, and the link that carries it."""
    own = _own(service, service.games.get(request.id, request.revision), request.name)
    if not own.game.deal_number:
        raise SetupError(_("Only a deal that has a number can be sent to a friend."))
    return _shared(own, write_link(own))


async def friends_games(service: Service, request: Request) -> list[SharedGame]:
    """The games that have come last."""
    latest = challenge_links(service.database)[:_LISTED]
    return [_shared(found, link) for link in latest if (found := friends.stored_challenge(link))]


async def open_message(service: Service, request: Message) -> dealing.Opened:
    """Open the link in a friend's message."""
    if not (link := links.pasted_link(request.text.encode(errors="replace"))):
        raise SetupError(_("There is no link to a deal in that. Paste the whole message."))
    return await dealing.open_link(service, dealing.Link(link))


def _both(service: Service, request: Revised) -> tuple[SavedGame, Challenge]:
    saved = service.games.get(request.id, request.revision)
    if not (theirs := friends.challenge_on(service.database, saved.cards)):
        raise SetupError(_("No friend has sent you a game of this deal."))
    return saved, theirs


def _merits(result: Result, is_timed: bool) -> dict[str, int]:
    """What makes a result better, the weightiest first. Only a win can be quick."""
    return {
        "score": result["score"],
        "helped": -result["helped"],
        "round": -result["round"] * result["won"],
        "seconds": -result["seconds"] * result["won"] * is_timed,
    }


async def duel(service: Service, request: Revised) -> Duel:
    """Both results. They give away no card, so they are no help."""
    saved, theirs = _both(service, request)
    results = result_view(_own(service, saved)), result_view(theirs)
    own, other = (_merits(each, all(it["seconds"] for it in results)) for each in results)
    decider = next((name for name in own if own[name] != other[name]), "")
    lines = saved.game.positions, theirs.game.positions
    return Duel(
        results=results,
        leader="neither"
        if not decider
        else "player"
        if own[decider] > other[decider]
        else "friend",
        decided_by=decider,
        parted=parting(*lines),
        scores=([each.score for each in lines[0]], [each.score for each in lines[1]]),
    )


async def both_tables(service: Service, request: Stepped) -> tuple[Side, Side]:
    """Both games at one step. Seeing the friend's moves is help for any later play."""
    saved, theirs = _both(service, request)
    service.games.give_help(saved, Help.SHOWN_LINE)
    own, other = parting(saved.game.positions, theirs.game.positions) or (0, 0)
    return _side(saved.game, own + request.step), _side(theirs.game, other + request.step)


def _side(game: Game, count: int) -> Side:
    count = max(0, min(count, game.move_count))
    position, move = game.positions[count], next(iter(game.moves[count:]), None)
    return Side(
        view=position_view(game, position, count),
        action=move_words(position, move) if move else "",
        card=position.piles[move.source][-1].serial if move and move.target else None,
    )
