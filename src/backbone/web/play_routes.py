"""Routes for dealing, resuming and playing games."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Path, Request
from fastapi.responses import PlainTextResponse
from pydantic import Field

from backbone.coach.daily import daily_deal
from backbone.coach.hints import describe
from backbone.engine import Game, IllegalMove, Kind, Move, SetupError, assist, find_variant
from backbone.engine.deals import deal_number
from backbone.engine.record import MAX_MOVES
from backbone.store import Help, SavedGame
from backbone.store.games import Unreadable
from backbone.web.dealer import until_ready
from backbone.web.house import AtRevision, Body, GameId, House, TheHouse
from backbone.web.view import Json, position_view, table_view

router = APIRouter(prefix="/api")

Text = Annotated[str, Field(max_length=200)]
Seconds = Annotated[float, Field(ge=0, le=1e9)]
_WON_FROM_THE_START = ("winnable", "easy", "medium", "hard", "daily")


class Choice(Body):
    game: Text
    options: dict[Text, Text | bool | int] = Field(default={}, max_length=20)


class Link(Choice):
    game: Text = ""
    deal: Text | None = None


class NewDeal(Choice):
    level: Literal["any", "winnable", "easy", "medium", "hard", "daily"] = "any"
    deal: Text | None = None


class Action(AtRevision):
    action: Literal["move", "undo", "redo", "finish", "go back"]
    move: Text = ""
    count: int = Field(default=1, ge=0, le=MAX_MOVES)  # cards to shift, or moves to keep
    exact: bool = False  # part of a line being shown, which automatic play would derail
    seconds: Seconds = 0


class Clock(Body):
    seconds: Seconds


def _opened(house: House, saved: SavedGame) -> Json:
    game = saved.game
    house.coach.drop("game/")
    house.coach.warm_up(game.variant.family)
    if house.settings().level != "any":
        house.dealer.prepare(game.variant, game.position.rules)
    return {"table": table_view(saved), "notice": house.database.notice}


@router.post("/open")
async def open_link(link: Link, house: TheHouse) -> Json:
    """Resume the game in progress if it is the one asked for, and otherwise deal that."""
    named = link.game or link.deal is not None or link.options
    variant = find_variant(link.game or "backbone")
    rules = variant.rules(link.options)
    number = None if link.deal is None else deal_number(link.deal)
    saved, remark = None, ""
    try:
        saved = house.games.in_progress(variant.id if named else None)
    except Unreadable as error:
        remark = str(error)
    if saved and (number or link.options):
        game = saved.game
        if game.position.rules != rules or number not in (None, game.deal_number) or game.is_won:
            saved = None
    if saved:
        return _opened(house, house.games.resume(saved.id))
    saved = house.games.add(Game.deal(variant.id, number, **rules.options))
    return _opened(house, saved) | {"remark": remark}


@router.post("/deal")
async def new_deal(asked: NewDeal, house: TheHouse) -> Json:
    variant = find_variant(asked.game)
    rules, number = variant.rules(asked.options), asked.deal
    level = "any" if number is not None else asked.level
    if level == "daily":
        if variant.custom_options(rules):
            raise SetupError("The deal of the day is for a game's standard rules.")
        number = daily_deal(variant.id, date.today())
    elif level != "any" and not (number := await house.dealer.deal(variant, rules, level)):
        return {"status": "out of reach"}
    saved = house.games.add(Game.deal(variant.id, number, **rules.options), level)
    if level in _WON_FROM_THE_START:
        with house.games.annotate(saved.id) as saved:
            saved.learn(0, None)
    return _opened(house, saved)


@router.post("/deal/prepare")
async def prepare_deal(choice: Choice, house: TheHouse) -> Json:
    variant = find_variant(choice.game)
    house.dealer.prepare(variant, variant.rules(choice.options))
    await until_ready(house.coach, variant.family)
    return {}


@router.post(
    "/import",
    openapi_extra={"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def import_record(request: Request, house: TheHouse) -> Json:
    game = Game.from_record(await request.body())
    return _opened(house, house.games.add(game, help=Help.IMPORTED if game.moves else None))


@router.get("/games/{id}")
async def get_game(id: GameId, house: TheHouse) -> Json:
    return {"table": table_view(house.games.get(id)), "notice": house.database.notice}


@router.get("/games/{id}/revision")
async def get_revision(id: GameId, house: TheHouse) -> Json:
    return {"revision": house.games.get(id).revision}


@router.get("/games/{id}/record", response_class=PlainTextResponse)
async def get_record(id: GameId, house: TheHouse) -> str:
    return house.games.get(id).game.to_record()


@router.get("/games/{id}/timeline")
async def get_timeline(id: GameId, house: TheHouse) -> Json:
    saved = house.games.get(id)
    return {"revision": saved.revision, "scores": [each.score for each in saved.game.positions]}


@router.get("/games/{id}/at/{count}")
async def get_past_position(id: GameId, count: Annotated[int, Path(ge=0)], house: TheHouse) -> Json:
    """The table after `count` moves, and the move that came next."""
    game = house.games.get(id).game
    count = min(count, game.move_count)
    position, following = game.positions[count], game.moves[count : count + 1]
    return {
        "view": position_view(game, position, count),
        "next": [{"move": str(move), "action": describe(position, move)} for move in following],
    }


@router.post("/games/{id}/resume")
async def resume(id: GameId, house: TheHouse) -> Json:
    return _opened(house, house.games.resume(id))


@router.post("/games/{id}/again")
async def deal_again(id: GameId, house: TheHouse) -> Json:
    """The same cards in a new game. Help given with them can't be forgotten, so it still counts."""
    earlier = house.games.get(id)
    help = earlier.help & ~Help.IMPORTED
    return _opened(house, house.games.add(earlier.game.up_to(0), earlier.level, help))


@router.post("/games/{id}/clock")
async def save_clock(id: GameId, clock: Clock, house: TheHouse) -> Json:
    with house.games.annotate(id) as saved:
        saved.seconds = max(saved.seconds, clock.seconds)
    return {}


@router.post("/games/{id}/act")
async def act(id: GameId, action: Action, house: TheHouse) -> Json:
    """The answer leaves only once the move is committed."""
    auto_play = not action.exact and house.settings().auto_play
    try:
        with house.games.change(id, action.revision) as saved:
            saved.seconds = max(saved.seconds, action.seconds)
            before = saved.game.position
            moves = _apply(saved, action, auto_play)
    except IllegalMove as refusal:
        return {"refusal": str(refusal)}
    house.coach.drop(f"game/{id}/")
    order = []  # the ids of the cards that moved, for the page to send them one after another
    for move in moves:
        before = before.play(move)
        order += [card.serial for card in before.piles.get(move.target, ())[-1:]]
    return {"table": table_view(saved), "order": order}


def _apply(saved: SavedGame, action: Action, auto_play: bool) -> list[Move]:
    """Carry an action out. Returns the moves that it played."""
    position, moves = saved.game.position, []
    match action.action:
        case "undo":
            saved.undo()
        case "redo":
            saved.redo()
        case "go back":
            saved.go_back(min(action.count, saved.game.move_count))
        case "finish":
            if not (moves := assist.finishing_moves(position)):
                raise IllegalMove("The rest of this game is not yet a formality.")
        case "move":
            move = Move.parse(action.move)
            moves = assist.run_moves(position, move.source, max(1, action.count), move.target)
            for each in moves:
                position = position.play(each)
            # Automatic play would put a card that was taken back straight home again.
            if auto_play and move.source not in position.rules.names(Kind.FOUNDATION):
                moves += assist.safe_moves(position)
    if moves:
        saved.play(moves)
    return moves
