"""The web application: the page, its catalogues, and the route that runs an operation."""

from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from backbone.hosts.server.access import AccessControl, error_response, set_token_cookie
from backbone.hosts.server.devices import device_routes
from backbone.hosts.server.files import file_response
from backbone.service import Service, call
from backbone.store import StoreError
from backbone.store.settings import lan_token
from backbone.wording import explain


def create_app(service: Service, lan_address: str | None = None) -> Starlette:
    """`lan_address` is where other devices join, when they may."""
    token = partial(lan_token, service.database) if lan_address else None

    async def operate(request: Request) -> Response:
        name, language = request.path_params["name"], request.query_params.get("language", "en")
        answer = await call(service, name, await request.body(), language)
        return Response(answer, media_type="application/json")

    async def page(request: Request) -> Response:
        response = file_response(request, "index.html")
        return set_token_cookie(response, token()) if token else response

    return Starlette(
        routes=[
            Route("/", page),
            Route("/operations/{name}", operate, methods=["POST"]),
            *device_routes(service.database, lan_address),
            Route("/static/{name:path}", _static_file),
        ],
        middleware=[Middleware(AccessControl, token=token)],
        exception_handlers={StoreError: _storage_failed},
    )


async def _static_file(request: Request) -> Response:
    return file_response(request, request.path_params["name"])


async def _storage_failed(request: Request, error: Exception) -> Response:
    return error_response(507, explain(error))
