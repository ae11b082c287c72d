"""Routes by which other devices are invited and shut out."""

from io import BytesIO

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from backbone.hosts.server.gate import admit
from backbone.hosts.server.state import TheService
from backbone.store.settings import lan_token, reset_lan_token

router = APIRouter(prefix="/api/devices")


def _join_link(request: Request) -> str | None:
    state = request.app.state
    return (
        f"{state.lan_address}?token={lan_token(state.service.database)}"
        if state.lan_address
        else None
    )


@router.get("")
async def devices(request: Request) -> dict[str, str | None]:
    return {"link": _join_link(request)}


@router.get("/code.svg")
async def join_code(request: Request) -> Response:
    import segno  # only wanted with --lan

    if not (link := _join_link(request)):
        raise HTTPException(404, "Other devices can join only after backbone play --lan.")
    drawing = BytesIO()
    segno.make(link).save(drawing, kind="svg", light="white", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


@router.post("/reset")
async def reset_devices(service: TheService) -> Response:
    """Shut out every device but the one that asks."""
    return admit(JSONResponse({}), reset_lan_token(service.database))
