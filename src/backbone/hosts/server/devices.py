"""Routes by which other devices are invited and shut out."""

from io import BytesIO

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from backbone.hosts.server.access import RESET_PATH, error_response, set_token_cookie
from backbone.store import Database
from backbone.store.settings import lan_token, reset_lan_token


def device_routes(database: Database, lan_address: str | None) -> list[Route]:
    def join_link() -> str | None:
        return lan_address and f"{lan_address}?token={lan_token(database)}"

    async def link(request: Request) -> Response:
        return JSONResponse({"link": join_link()})

    async def qr_code(request: Request) -> Response:
        import segno  # only wanted with --lan

        if not (address := join_link()):
            return error_response(404, "Other devices can join only after backbone play --lan.")
        drawing = BytesIO()
        segno.make(address).save(drawing, kind="svg", light="white", omitsize=True)
        return Response(drawing.getvalue(), media_type="image/svg+xml")

    async def reset(request: Request) -> Response:
        """Shut out every device but the one that asks."""
        return set_token_cookie(JSONResponse({}), reset_lan_token(database))

    return [
        Route("/devices", link),
        Route("/devices/code.svg", qr_code),
        Route(RESET_PATH, reset, methods=["POST"]),
    ]
