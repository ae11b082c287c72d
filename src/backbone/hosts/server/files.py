"""The page's files.

They are small and about a hundred, so each is read at once. Starlette's `StaticFiles` hands every
one to a thread four times, which is a sixth of the start.
"""

from functools import cache
from pathlib import Path
from zlib import crc32

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from backbone.wording import page_files

_PAGE = Path(__file__).parents[2] / "page"
# Not from `mimetypes`: on Windows that reads the registry, whose types may be wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


def file_response(request: Request, name: str) -> Response:
    """Answer with a file of the page, or say that the browser's copy is still good."""
    content = _content(name)
    headers = {"ETag": f'"{crc32(content):x}-{len(content):x}"'}
    if request.headers.get("if-none-match") == headers["ETag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_TYPES[Path(name).suffix])


def _content(name: str) -> bytes:
    if path := _paths().get(name):
        return path.read_bytes()
    folder, _, catalogue = name.partition("/")
    if folder == "languages" and catalogue in page_files():
        return page_files()[catalogue]
    raise HTTPException(404)


@cache
def _paths() -> dict[str, Path]:
    """Only these can be asked for, so no name leads out of the folder."""
    paths = (path for path in _PAGE.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(_PAGE).as_posix(): path for path in paths}
