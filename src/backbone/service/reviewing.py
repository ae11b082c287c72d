"""Reviewing a game, and going back to where it could still be won."""

from typing import TypedDict, cast

from backbone.service import attempts
from backbone.service.coaching import Outlook, ask_coach, note
from backbone.service.context import Service
from backbone.service.looking import Resolved, resolve
from backbone.service.requests import Moment
from backbone.service.views import Table, table_view
from backbone.store import Help
from backbone.wording import review_summary

_LONGER_SECONDS = 20


class ReviewRequest(Moment, frozen=True):
    longer: bool = False


class Review(TypedDict):
    last_winnable: int | None
    first_unwinnable: int | None
    summary: str
    losing_move: str | None
    better_move: str | None
    blame: str | None


class Rescued(Outlook):
    table: Table
    undone: int


def _known(here: Resolved) -> dict[str, int | None]:
    last, first = here.saved.known(here.played)
    return {"last_winnable": last, "first_unwinnable": first}


async def review(service: Service, request: ReviewRequest) -> Review:
    game = Moment(request.id, request.revision)
    seconds = _LONGER_SECONDS if request.longer else None
    answer = await ask_coach(
        service, game, "review", seconds=seconds, **_known(resolve(service, game))
    )
    last, first = answer["last_winnable"], answer["first_unwinnable"]
    reviewed = note(service, game, Help.OUTLOOK, last, first).saved.game
    summary = review_summary(reviewed, last, first, answer["better_move"], answer["blame"])
    return cast("Review", answer | {"summary": summary})


async def rescue(service: Service, request: Moment) -> Rescued:
    """Go back to the last position known to be winnable, if there is one."""
    game = Moment(request.id, request.revision)
    here = resolve(service, game)
    last, first = here.saved.known(here.played)
    if last != here.played and first != (-1 if last is None else last) + 1:
        answer = await ask_coach(service, game, "rescue", **_known(here))
        last, first = answer["last_winnable"], answer["first_unwinnable"]
    saved = note(service, game, Help.RESCUE, last, first).saved
    if last is not None and last < here.played:
        with service.games.changing():
            saved = attempts.go_to(service.games, resolve(service, game).saved, last)
        service.coach.drop(f"game/{request.id}/")
    return Rescued(
        table=table_view(saved),
        undone=here.played - saved.game.move_count,
        verdict="winnable" if last is not None else "unknown" if first is None else "unwinnable",
        never_winnable=first == 0,
    )
