"""Moving cards, and keeping a window up to date."""

from typing import Literal, TypedDict

from backbone.engine import IllegalMove, Kind, Move, Position, assist
from backbone.service import attempts
from backbone.service.context import Service
from backbone.service.operations import settings
from backbone.service.operations.requests import MoveCount, Seconds, Stored, Text, Whole
from backbone.service.views.guided import guided_step
from backbone.service.views.table import Table, table_view
from backbone.store import Help, Stale
from backbone.store.facts import REDO, UNDO
from backbone.wording import _


class Action(Stored, frozen=True):
    revision: Whole
    action: Literal["move", "home", "undo", "redo", "finish"]
    move: Text = ""  # for "home", the pile whose card should go there
    count: MoveCount = 1  # of the cards to shift
    exact: bool = False  # with no automatic play after it
    seconds: Seconds = 0


class Acted(TypedDict):
    table: Table
    order: list[int]  # the ids of the cards that moved, to be sent one after another


class Clock(Stored, frozen=True):
    seconds: Seconds = 0


class News(TypedDict):
    revision: int | None  # null for a game that has gone
    settings: settings.Settings


async def act(service: Service, request: Action) -> Acted:
    """Move, undo or redo. The answer leaves only once the action is on the disk."""
    games = service.games
    auto_play = not request.exact and settings.current(service).auto_play
    with games.changing():
        saved = games.get(request.id, request.revision)
        position, moves = saved.game.position, []
        if request.action not in (UNDO, REDO):
            moves = moves_for(position, request, auto_play)
            if (step := guided_step(saved)) and step["move"]:  # so that no report credits it
                games.give_help(saved, Help.HINT)
            saved = attempts.play(games, saved, moves, request.seconds, request.action == "finish")
        elif saved.game.can_undo if request.action == UNDO else saved.game.can_redo:
            saved = attempts.act(games, saved, request.action, request.seconds)
    service.coach.drop(f"game/{request.id}/")
    order = []
    for move in moves:
        position = position.play(move)
        order += [card.serial for card in position.piles.get(move.target, ())[-1:]]
    table = table_view(saved)
    if table["helped"]:  # so that the next hint is ready before it is asked for
        service.coach.ask(f"game/{request.id}/", "think ahead", record=saved.game.to_record())
    return Acted(table=table, order=order)


def moves_for(position: Position, request: Action, auto_play: bool) -> list[Move]:
    """The moves that an action stands for. Raises IllegalMove unless all of them are legal."""
    if request.action == "finish":
        if moves := assist.finishing_moves(position):
            return moves
        raise IllegalMove(_("Finish works once every card can go straight to a foundation."))
    is_home = request.action == "home"
    move = _homeward(position, request.move) if is_home else Move.parse(request.move)
    moves = assist.run_moves(position, move.source, max(1, request.count), move.target)
    for each in moves:
        position = position.play(each)
    # Automatic play would put a card that was taken back straight home again.
    if auto_play and move.source not in position.rules.names(Kind.FOUNDATION):
        moves += assist.safe_moves(position)
    return moves


def _homeward(position: Position, source: str) -> Move:
    """A card's move to the foundation that takes it or, for the sake of its refusal, to the one
    that is nearest to taking it."""
    rules, cards = position.rules, position.piles.get(source)
    if not cards:
        return Move(source, rules.names(Kind.FOUNDATION)[0])
    card = cards[-1]
    if source in rules.names(Kind.FOUNDATION):
        return Move(source, source)

    def distance(name: str) -> int:
        wanted = rules.intake(position, rules.piles[name]).codes
        return min((abs(code - card.code) for code in wanted), default=99)

    return Move(source, min(rules.foundations_of(card.suit), key=distance))


async def check_in(service: Service, request: Clock) -> News:
    """Save a window's clock, and tell it what other windows may have changed."""
    games, revision = service.games, None
    try:
        saved = games.get(request.id)
        if saved.is_under_way and request.seconds > saved.seconds:
            with games.changing():
                if (saved := games.get(request.id)).is_under_way:
                    games.keep_time(saved, request.seconds)
        revision = saved.revision
    except Stale:
        pass
    return News(revision=revision, settings=settings.current(service))
