"""Routes for dealing, resuming and playing games."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Request
from fastapi.responses import PlainTextResponse
from pydantic import Field

from backbone.engine import IllegalMove
from backbone.engine.record import MAX_MOVES
from backbone.hosts.server.released.common import (
    AtRevision,
    Body,
    Choice,
    GameId,
    Json,
    Seconds,
    Text,
    mid_sentence,
    moment,
)
from backbone.hosts.server.state import TheService
from backbone.service.operations import coaching, dealing, looking, playing, requests
from backbone.service.operations.requests import Moment, Stored
from backbone.service.views.table import table_view

router = APIRouter(prefix="/api")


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
    exact: bool = False  # with no automatic play after it
    seconds: Seconds = 0


class Clock(Body):
    seconds: Seconds


def _opened(answer: dealing.Opened) -> Json:
    return {"table": answer["table"], "notice": answer["notice"], "remark": answer["remark"]}


@router.post("/open")
async def open_link(link: Link, service: TheService) -> Json:
    """Resume the game in progress if it is the one asked for, and otherwise deal that."""
    return _opened(await dealing.open_game(service, dealing.NewDeal(**link.model_dump())))


@router.post("/deal")
async def new_deal(asked: NewDeal, service: TheService) -> Json:
    return _opened(await dealing.deal(service, dealing.NewDeal(**asked.model_dump())))


@router.post("/deal/prepare")
async def prepare_deal(choice: Choice, service: TheService) -> Json:
    request = requests.Choice(**choice.model_dump())
    await dealing.prepare_deal(service, request)
    await coaching.wait_for_coach(service, request)
    return {}


@router.post(
    "/import",
    openapi_extra={"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}},
)
async def import_record(request: Request, service: TheService) -> Json:
    return _opened(await dealing.import_record(service, dealing.Import(await request.body())))


@router.get("/games/{id}")
async def get_game(id: GameId, service: TheService) -> Json:
    return {"table": table_view(service.games.get(id)), "notice": service.database.notice}


@router.get("/games/{id}/revision")
async def get_revision(id: GameId, service: TheService) -> Json:
    return {"revision": service.games.get(id).revision}


@router.get("/games/{id}/record", response_class=PlainTextResponse)
async def get_record(id: GameId, service: TheService) -> str:
    return await looking.record(service, Moment(id))


@router.get("/games/{id}/timeline")
async def get_timeline(id: GameId, service: TheService) -> Json:
    return await looking.timeline(service, Stored(id))


@router.get("/games/{id}/at/{count}")
async def get_past_position(
    id: GameId, count: Annotated[int, Path(ge=0)], service: TheService
) -> Json:
    """The table after `count` moves, and the move that came next."""
    sight = await looking.look(service, Moment(id, count=count))
    return {**sight, "next": [mid_sentence(step) for step in sight["next"]]}


@router.post("/games/{id}/resume")
async def resume(id: GameId, service: TheService) -> Json:
    return _opened(await dealing.resume(service, Stored(id)))


@router.post("/games/{id}/again")
async def deal_again(id: GameId, service: TheService) -> Json:
    """The same cards in a new game."""
    return _opened(await dealing.deal_again(service, Stored(id)))


@router.post("/games/{id}/clock")
async def save_clock(id: GameId, clock: Clock, service: TheService) -> Json:
    await playing.check_in(service, playing.Clock(service.games.get(id).id, clock.seconds))
    return {}


@router.post("/games/{id}/act")
async def act(id: GameId, action: Action, service: TheService) -> Json:
    """The answer leaves only once the move is committed."""
    id = moment(service, id, action).id
    if action.action == "go back":
        await playing.check_in(service, playing.Clock(id, action.seconds))
        opened = await dealing.take_over(service, Moment(id, action.revision, action.count))
        return {"table": opened["table"], "order": []}
    try:
        return await playing.act(service, playing.Action(id, **action.model_dump()))
    except IllegalMove as refusal:
        return {"refusal": str(refusal)}
