"""Who gets in: this machine alone or, on a network, whoever holds the token."""

import html
import ipaddress
import secrets
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlencode, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from backbone.engine.record_text import MAX_BYTES
from backbone.store import StoreError, backup
from backbone.wording import _, explain, using_language

RESET_PATH = "/devices/reset"
_COOKIE = "backbone_token"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one; each visit renews it
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}
_JOINING_PAGE = """<!doctype html><meta charset="utf-8"><title>Backbone</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="static/css/joining.css"><main><h1>{}</h1><p>{}</p></main>"""
# Files travel as base64, a third longer. Their operations hold them to the exact limits.
_LARGER_CAPS = {
    "/operations/import_record": 2 * MAX_BYTES,
    "/operations/restore": 2 * backup.MAX_BYTES,
}


def error_response(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": message.encode(errors="replace").decode()}, status)


def set_token_cookie(response: Response, token: str) -> Response:
    """Have the browser keep the token."""
    response.set_cookie(_COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax")
    return response


class AccessControl:
    """`token` gives the token that every request must hold; without it, only loopback is served."""

    def __init__(self, app: ASGIApp, token: Callable[[], str] | None) -> None:
        self._app = app
        self._token = token
        self._computers_token: str | None = None  # still good here, after a reset from elsewhere

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        request = Request(scope, receive)
        language = request.query_params.get("language") or request.headers.get("accept-language")
        with using_language(language):
            try:
                refusal = self._check_source(request) or self._check_token(request)
            except StoreError as error:
                refusal = error_response(507, explain(error))
        if refusal:
            return await refusal(scope, receive, send_guarded)
        cap = _LARGER_CAPS.get(scope["path"], MAX_BYTES)
        body = await _capped_body(request, cap)
        if body is None:
            with using_language(language):
                limit = _("That is over {size} MB, which is the limit.", size=cap // 1_000_000)
            refusal = error_response(413, limit)
            return await refusal(scope, receive, send_guarded)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send_guarded)

    def _check_source(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if not self._is_our_host(host):
            return error_response(403, _("Open Backbone at the address that it printed."))
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return error_response(403, _("Backbone takes requests only from its own page."))
        return None

    def _is_our_host(self, host: str) -> bool:
        """No name that someone else's DNS could point here."""
        with suppress(ValueError):
            parts = urlsplit(f"//{host}")
            if parts.netloc != host or "@" in host or parts.port == 0:
                return False
            if parts.hostname == "localhost":
                return True
            return ipaddress.ip_address(parts.hostname or "").is_loopback or bool(self._token)
        return False

    def _check_token(self, request: Request) -> Response | None:
        if not self._token or request.scope["path"] == "/static/css/joining.css":
            return None
        token, is_page = self._token(), request.scope["path"] == "/"
        query = request.query_params
        if is_page and _matches(query.get("token"), token):
            rest = urlencode([item for item in query.multi_items() if item[0] != "token"])
            return set_token_cookie(RedirectResponse(f"/?{rest}".rstrip("?"), 303), token)
        is_computer, held = _is_from_this_computer(request), request.cookies.get(_COOKIE)
        accepted = [token, self._computers_token] if is_computer else [token]
        if not any(each and _matches(held, each) for each in accepted):
            if is_page:
                return _joining_page()
            advice = _("This device has not joined. Scan the QR code that Backbone shows.")
            return error_response(403, advice)
        if is_page and is_computer:
            self._computers_token = None  # the page gives it the new one
        elif request.scope["path"] == RESET_PATH:
            self._computers_token = None if is_computer else self._computers_token or token
        return None


def _is_from_this_computer(request: Request) -> bool:
    hosts = {request.client and request.client.host, request.url.hostname}
    return hosts <= {"127.0.0.1", "localhost", "::1"}


def _joining_page() -> Response:
    heading = _("This device has not joined")
    advice = _(
        "On the computer, open Backbone's menu and choose “Play on a tablet or phone”. "
        "Then scan the code with this device."
    )
    return HTMLResponse(_JOINING_PAGE.format(html.escape(heading), html.escape(advice)), 403)


def _matches(given: str | None, token: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), token.encode())


async def _capped_body(request: Request, cap: int) -> bytes | None:
    stated = request.headers.get("content-length", "0")
    if not (stated.isascii() and stated.isdigit() and len(stated) < 10) or int(stated) > cap:
        return None
    body = bytearray()
    while True:
        message = await request.receive()
        body += message.get("body", b"")
        if len(body) > cap or message["type"] == "http.disconnect":
            return None
        if not message.get("more_body"):
            return bytes(body)
