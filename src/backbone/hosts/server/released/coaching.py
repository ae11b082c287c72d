"""Routes for the coach. Each answer is tied to the revision that it was asked about."""

from fastapi import APIRouter

from backbone.hosts.server.released.common import AtRevision, GameId, Json, mid_sentence, moment
from backbone.hosts.server.state import TheService
from backbone.service.operations import coaching, reviewing

router = APIRouter(prefix="/api/games/{id}")


@router.post("/hint")
async def hint(id: GameId, at: AtRevision, service: TheService) -> Json:
    found: Json = await coaching.hint(service, moment(service, id, at))
    return mid_sentence({key: found[key] for key in ("move", "action", "reason") if key in found})


@router.post("/outlook")
async def outlook(id: GameId, at: AtRevision, service: TheService) -> Json:
    request = coaching.OutlookRequest(moment(service, id, at).id, at.revision)
    return {"verdict": (await coaching.outlook(service, request))["verdict"]}


@router.post("/line")
async def winning_line(id: GameId, at: AtRevision, service: TheService) -> Json:
    found: Json = await coaching.winning_line(service, moment(service, id, at))
    return {key: found[key] for key in ("verdict", "never_winnable", "moves")}


@router.post("/review")
async def review(id: GameId, at: AtRevision, service: TheService) -> Json:
    request = reviewing.ReviewRequest(moment(service, id, at).id, at.revision)
    return await reviewing.review(service, request)


@router.post("/rescue")
async def rescue(id: GameId, at: AtRevision, service: TheService) -> Json:
    """Go back to the last position known to be winnable, if there is one."""
    return await reviewing.rescue(service, moment(service, id, at))
