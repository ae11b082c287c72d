"""Routes for the coach. Each answer is tied to the revision that it was asked about."""

import asyncio

from fastapi import APIRouter

from backbone.coach.client import Answer
from backbone.store import Help, SavedGame, Stale
from backbone.web.dealer import until_ready
from backbone.web.house import AtRevision, GameId, House, TheHouse
from backbone.web.view import Json, table_view

router = APIRouter(prefix="/api/games/{id}")


def _current(house: House, id: int, revision: int) -> SavedGame:
    saved = house.games.get(id)
    if saved.revision != revision:
        raise Stale
    return saved


async def _ask(house: House, id: int, revision: int, task: str) -> Answer:
    await until_ready(house.coach, _current(house, id, revision).game.variant.family)
    record = _current(house, id, revision).game.to_record()
    return await asyncio.wrap_future(house.coach.ask(f"game/{id}/", task, record=record))


def _learn_verdict(saved: SavedGame, verdict: str) -> None:
    count = saved.game.move_count
    saved.learn(
        count if verdict == "winnable" else None, count if verdict == "unwinnable" else None
    )


@router.post("/hint")
async def hint(id: GameId, at: AtRevision, house: TheHouse) -> Json:
    answer = await _ask(house, id, at.revision, "hint")
    with house.games.annotate(id, at.revision) as saved:
        saved.help |= Help.HINT
    return answer


@router.post("/outlook")
async def outlook(id: GameId, at: AtRevision, house: TheHouse) -> Json:
    verdict = _current(house, id, at.revision).outlook
    verdict = verdict or (await _ask(house, id, at.revision, "outlook"))["verdict"]
    with house.games.annotate(id, at.revision) as saved:
        _learn_verdict(saved, verdict)
        if not saved.game.is_won:
            saved.help |= Help.OUTLOOK
    return {"verdict": verdict}


@router.post("/line")
async def winning_line(id: GameId, at: AtRevision, house: TheHouse) -> Json:
    answer = await _ask(house, id, at.revision, "line")
    with house.games.annotate(id, at.revision) as saved:
        _learn_verdict(saved, answer["verdict"])
        saved.help |= Help.SHOWN_LINE if answer["moves"] else Help.OUTLOOK
    return answer


@router.post("/review")
async def review(id: GameId, at: AtRevision, house: TheHouse) -> Json:
    answer = await _ask(house, id, at.revision, "review")
    with house.games.annotate(id, at.revision) as saved:
        saved.learn(answer["last_winnable"], answer["first_unwinnable"])
        if not saved.game.is_won:
            saved.help |= Help.OUTLOOK
    return answer


@router.post("/rescue")
async def rescue(id: GameId, at: AtRevision, house: TheHouse) -> Json:
    """Go back to the last position known to be winnable, if there is one."""
    saved = _current(house, id, at.revision)
    is_pinned = (
        saved.last_winnable is not None and saved.first_unwinnable == saved.last_winnable + 1
    )
    if not is_pinned and saved.outlook != "winnable":
        answer = await _ask(house, id, at.revision, "rescue")
        with house.games.annotate(id, at.revision) as saved:
            saved.learn(answer["last_winnable"], answer["first_unwinnable"])
    with house.games.change(id, at.revision) as saved:
        played = saved.game.move_count
        saved.help |= Help.RESCUE
        if saved.last_winnable is not None:
            saved.go_back(min(saved.last_winnable, played))
    house.coach.drop(f"game/{id}/")
    return {
        "table": table_view(saved),
        "undone": played - saved.game.move_count,
        "verdict": saved.outlook or "unknown",
        "never_winnable": saved.first_unwinnable == 0,
    }
