"""The web application: the page, the routes, and how failures are answered."""

import mimetypes
from functools import partial
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from backbone.coach.client import CoachAbsent, Dropped
from backbone.engine import RecordError, SetupError
from backbone.store import Stale, StoreError
from backbone.store.games import Unreadable
from backbone.store.settings import lan_token
from backbone.web import coach_routes, language_routes, library_routes, play_routes
from backbone.web.dealer import Preparing
from backbone.web.gate import Gate, admit, problem
from backbone.web.house import House

_STATIC = Path(__file__).parent / "static"
_FAILURES = (
    *(SetupError, RecordError, StoreError, Stale, Preparing, Dropped, CoachAbsent),
    *(RequestValidationError, HTTPException),
)


def create_app(house: House) -> FastAPI:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say text/plain, which is refused
    token = partial(lan_token, house.database) if house.lan_address else None
    app = FastAPI(title="Backbone", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
    app.state.house = house
    for routes in (play_routes, coach_routes, library_routes, language_routes):
        app.include_router(routes.router)

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        response = FileResponse(_STATIC / "index.html")
        return admit(response, token()) if token else response

    app.mount("/static", StaticFiles(directory=_STATIC))
    for failure in _FAILURES:
        app.add_exception_handler(failure, _answer_failure)
    app.add_middleware(Gate, token=token)
    return app


async def _answer_failure(request: Request, error: Exception) -> Response:
    match error:
        case Preparing():
            return JSONResponse({"status": "preparing"})
        case Dropped():
            return JSONResponse({"status": "dropped"})
        case CoachAbsent():
            return JSONResponse({"status": "absent", "reason": str(error)})
        case Stale():
            return problem(409, "This game has moved on in another window.")
        case RequestValidationError():
            fault = error.errors()[0]
            return problem(422, f"{' '.join(map(str, fault['loc']))}: {fault['msg']}.")
        case HTTPException():
            response = problem(error.status_code, error.detail)
            response.headers.update(error.headers or {})
            return response
        case StoreError() if not isinstance(error, Unreadable):
            return problem(507, str(error))
        case _:
            return problem(422, str(error))
