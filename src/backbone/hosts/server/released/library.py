"""Routes for what surrounds a game: catalogue, rules, statistics, history and settings."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query
from msgspec import structs
from pydantic import create_model

from backbone.engine import CATALOGUE
from backbone.hosts.server.released.common import Body, Choice, Json
from backbone.hosts.server.state import TheService
from backbone.service.operations import catalogue as games
from backbone.service.operations import requests, results, settings
from backbone.store.results import statistics as figures

router = APIRouter(prefix="/api")

_FIELDS: dict[str, Any] = {
    field.name: (field.type, field.default) for field in structs.fields(settings.Settings)
}
Settings = create_model("Settings", __base__=Body, **_FIELDS)


@router.get("/catalogue")
async def catalogue(service: TheService) -> Json:
    return {"games": await games.catalogue(service, requests.Request())}


@router.post("/guide")
async def rules_guide(choice: Choice, service: TheService) -> Json:
    return await games.guide(service, requests.Choice(**choice.model_dump()))


@router.get("/statistics")
async def statistics(service: TheService) -> Json:
    return {
        "games": [
            {"id": id, "name": CATALOGUE[id].name, **asdict(each)}
            for id, each in figures(service.database).items()
        ]
    }


@router.get("/history")
async def history(service: TheService, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Json:
    return await results.history(service, results.Page(skip))


@router.get("/settings", response_model=Settings)
async def get_settings(service: TheService) -> Json:
    return structs.asdict(settings.current(service))


@router.post("/settings", response_model=Settings)
async def change_settings(changes: Settings, service: TheService) -> Json:  # type: ignore[valid-type]
    request = settings.SettingsChange(Body.model_dump(changes, exclude_unset=True))
    return structs.asdict(await settings.change_settings(service, request))
