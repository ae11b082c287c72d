"""Answers for the page's catalogues as if they were files under `static/`."""

from fastapi import APIRouter, HTTPException, Response

from backbone.wording import page_files

router = APIRouter(include_in_schema=False)


@router.get("/static/languages/{name}")
def catalogue(name: str) -> Response:
    content = page_files().get(name)
    if content is None:
        raise HTTPException(404)
    return Response(content, media_type="application/json")
