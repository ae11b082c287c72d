"""The web application: the page, its operations, the released routes, and their failures."""

import mimetypes
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from backbone.hosts.server import devices, language_routes, released
from backbone.hosts.server.gate import Gate, admit, problem
from backbone.service import Service, call
from backbone.service.operations.registry import FAILURES, failure
from backbone.store.settings import lan_token

_STATIC = Path(__file__).parents[2] / "page"
# Windows takes these from its registry, where they may be wrong, and browsers then refuse them.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".html": "text/html",
}


def create_app(service: Service, lan_address: str | None = None) -> FastAPI:
    """`lan_address` is where other devices join, when they may."""
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    token = partial(lan_token, service.database) if lan_address else None
    app = FastAPI(title="Backbone", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.state.service, app.state.lan_address = service, lan_address

    async def operate(request: Request) -> Response:
        name, language = request.path_params["name"], request.query_params.get("language", "en")
        answer = await call(service, name, await request.body(), language)
        return Response(answer, media_type="application/json")

    async def page(request: Request) -> Response:
        response = FileResponse(_STATIC / "index.html")
        return admit(response, token()) if token else response

    app.add_route("/operations/{name}", operate, ["POST"], include_in_schema=False)
    app.add_route("/", page, ["GET"], include_in_schema=False)
    for router in (*released.routers, devices.router, language_routes.router):
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=_STATIC))
    for expected in (*FAILURES, RequestValidationError, HTTPException):
        app.add_exception_handler(expected, _answer_failure)
    app.add_middleware(Gate, token=token)
    return app


async def _answer_failure(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        fault = error.errors()[0]
        return problem(422, f"{' '.join(map(str, fault['loc']))}: {fault['msg']}.")
    if isinstance(error, HTTPException):
        response = problem(error.status_code, error.detail)
        response.headers.update(error.headers or {})
        return response
    found = failure(error)
    match found["kind"]:
        case "preparing" | "dropped" | "out of reach":
            return JSONResponse({"status": found["kind"]})
        case "absent":
            return JSONResponse({"status": "absent", "reason": str(error)})
        case kind:
            return problem({"stale": 409, "storage": 507}.get(kind, 422), found["message"])
