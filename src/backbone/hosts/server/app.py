"""The web application: the page, its catalogues, and the route that runs an operation."""

import mimetypes
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from backbone.hosts.server.access import AccessControl, error_response, set_token_cookie
from backbone.hosts.server.devices import device_routes
from backbone.service import Service, call
from backbone.store import StoreError
from backbone.store.settings import lan_token
from backbone.wording import explain, page_files

_PAGE = Path(__file__).parents[2] / "page"
# Windows takes these from its registry, where they may be wrong, and browsers then refuse them.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


def create_app(service: Service, lan_address: str | None = None) -> Starlette:
    """`lan_address` is where other devices join, when they may."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    token = partial(lan_token, service.database) if lan_address else None

    async def operate(request: Request) -> Response:
        name, language = request.path_params["name"], request.query_params.get("language", "en")
        answer = await call(service, name, await request.body(), language)
        return Response(answer, media_type="application/json")

    async def page(request: Request) -> Response:
        response = FileResponse(_PAGE / "index.html")
        return set_token_cookie(response, token()) if token else response

    return Starlette(
        routes=[
            Route("/", page),
            Route("/operations/{name}", operate, methods=["POST"]),
            *device_routes(service.database, lan_address),
            Route("/static/languages/{name}", _catalogue),
            Mount("/static", StaticFiles(directory=_PAGE)),
        ],
        middleware=[Middleware(AccessControl, token=token)],
        exception_handlers={StoreError: _storage_failed},
    )


async def _catalogue(request: Request) -> Response:
    """A language's sentences for the page, which the site has as a file at this address."""
    content = page_files().get(request.path_params["name"])
    if content is None:
        raise HTTPException(404)
    return Response(content, media_type="application/json")


async def _storage_failed(request: Request, error: Exception) -> Response:
    return error_response(507, explain(error))
