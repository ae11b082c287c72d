"""Routes for what surrounds a game: catalogue, rules, statistics, settings and devices."""

from dataclasses import asdict
from functools import cache
from io import BytesIO
from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Response
from fastapi.responses import JSONResponse

from backbone.engine import CATALOGUE, Game, find_variant
from backbone.engine.guides import guide
from backbone.store import results
from backbone.store.settings import lan_token, reset_lan_token, write_settings
from backbone.survey.odds import odds
from backbone.web.gate import admit
from backbone.web.house import House, Settings, TheHouse
from backbone.web.play_routes import Choice
from backbone.web.view import Json, position_view

router = APIRouter(prefix="/api")

_HISTORY_PAGE = 25


@cache
def _catalogue() -> list[Json]:
    entries = []
    for variant in CATALOGUE.values():
        sample = Game.deal(variant.id, 7)
        sample.play("draw")
        picture = position_view(sample, sample.position, 1)
        entries.append(variant.as_json() | {"odds": odds(variant.id), "picture": picture})
    return entries


@router.get("/catalogue")
async def catalogue() -> Json:
    return {"games": _catalogue()}


@router.post("/guide")
async def rules_guide(choice: Choice) -> Json:
    return guide(find_variant(choice.game).rules(choice.options))._asdict()


@router.get("/statistics")
async def statistics(house: TheHouse) -> Json:
    return {
        "games": [
            {"id": game_id, "name": CATALOGUE[game_id].name, **asdict(figures)}
            for game_id, figures in results.statistics(house.database).items()
        ]
    }


@router.get("/history")
async def history(house: TheHouse, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Json:
    rows = results.history(house.database, skip, _HISTORY_PAGE + 1)
    names = {variant.id: variant.name for variant in CATALOGUE.values()}
    return {
        "games": [row | {"name": names.get(row["game"], "?")} for row in rows[:_HISTORY_PAGE]],
        "more": len(rows) > _HISTORY_PAGE,
    }


@router.get("/settings")
async def get_settings(house: TheHouse) -> Settings:
    return house.settings()


@router.post("/settings")
async def change_settings(changes: Settings, house: TheHouse) -> Settings:
    write_settings(house.database, changes.model_dump(exclude_unset=True))
    return house.settings()


def _join_link(house: House) -> str | None:
    return house.lan_address and f"{house.lan_address}?token={lan_token(house.database)}"


@router.get("/devices")
async def devices(house: TheHouse) -> Json:
    return {"link": _join_link(house)}


@router.get("/devices/code.svg")
async def join_code(house: TheHouse) -> Response:
    import segno  # only wanted with --lan

    if not (link := _join_link(house)):
        raise HTTPException(404, "Other devices can join only after backbone play --lan.")
    drawing = BytesIO()
    segno.make(link).save(drawing, kind="svg", light="white", omitsize=True)
    return Response(drawing.getvalue(), media_type="image/svg+xml")


@router.post("/devices/reset")
async def reset_devices(house: TheHouse) -> Response:
    """Shut out every device but the one that asks."""
    return admit(JSONResponse({}), reset_lan_token(house.database))
