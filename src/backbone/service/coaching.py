"""Asking the coach, and what of its answers counts as help.

Each answer is about the revision that was asked about, and is refused if a move overtakes it.
"""

import asyncio
from typing import Literal, TypedDict

from backbone.coach.client import Answer
from backbone.engine import Move
from backbone.service import settings
from backbone.service.context import Service
from backbone.service.dealer import until_ready
from backbone.service.looking import Resolved, resolve
from backbone.service.requests import Choice, Moment
from backbone.store import Help
from backbone.wording import hint_reason, move_words

Verdict = Literal["winnable", "unwinnable", "unknown"]


class OutlookRequest(Moment, frozen=True):
    only_if_on: bool = False  # another window may just have turned the outlook off


class Hint(TypedDict, total=False):
    move: str | None  # null where the fair player resigns
    action: str
    reason: str


class Outlook(TypedDict):
    verdict: Verdict
    never_winnable: bool


class WinningLine(Outlook):
    moves: list[str]


async def ask_coach(service: Service, moment: Moment, task: str, **details: object) -> Answer:
    await until_ready(service.coach, resolve(service, moment).saved.game.variant.family)
    topic, record = f"game/{moment.id}/{task}", resolve(service, moment).record
    return await asyncio.wrap_future(service.coach.ask(topic, task, record=record, **details))


def note(
    service: Service, moment: Moment, help: Help, last: int | None = None, first: int | None = None
) -> Resolved:
    """Keep what was learned of the game, and that the player was told it."""
    with service.games.changing():
        here = resolve(service, moment)
        saved = here.saved
        if not here.line:
            saved.learn(last, first)
            service.games.save(saved)
        # Nothing that is said of a won game tells more than winning it did.
        if help and not (saved.game.is_won and help is Help.OUTLOOK):
            service.games.give_help(saved, help)
    return here


def _note_verdict(service: Service, moment: Moment, help: Help, verdict: Verdict) -> Outlook:
    count = resolve(service, moment).played
    bounds = {"winnable": (count, None), "unwinnable": (None, count)}
    here = note(service, moment, help if verdict in bounds else Help(0), *bounds.get(verdict, ()))
    return Outlook(verdict=verdict, never_winnable=here.saved.first_unwinnable == 0)


def _known_verdict(here: Resolved) -> Verdict | None:
    last, first = here.saved.known(here.played)
    if here.position.is_won or (last == here.played and not here.line):
        return "winnable"
    return None if first is None else "unwinnable"


async def wait_for_coach(service: Service, request: Choice) -> None:
    """Fails as "preparing" if that takes over a second or so."""
    await until_ready(service.coach, request.resolved()[0].family)


async def hint(service: Service, request: Moment) -> Hint:
    answer = await ask_coach(service, request, "hint")
    position = note(service, request, Help.HINT).position
    if answer["move"] is None:
        return Hint(move=None)
    move = Move.parse(answer["move"])
    return Hint(
        move=str(move), action=move_words(position, move), reason=hint_reason(position, move)
    )


async def outlook(service: Service, request: OutlookRequest) -> Outlook:
    def is_wanted() -> bool:
        return not request.only_if_on or settings.current(service).outlook

    verdict = _known_verdict(resolve(service, request))
    if not verdict and is_wanted():
        verdict = (await ask_coach(service, request, "outlook"))["verdict"]
    if not (verdict and is_wanted()):
        return Outlook(verdict="unknown", never_winnable=False)
    return _note_verdict(service, request, Help.OUTLOOK, verdict)


async def winning_line(service: Service, request: Moment) -> WinningLine:
    answer: Answer = {"verdict": "unwinnable", "moves": []}
    if _known_verdict(resolve(service, request)) != "unwinnable":
        answer = await ask_coach(service, request, "line")
    help = Help.SHOWN_LINE if answer["moves"] else Help.OUTLOOK
    return {**_note_verdict(service, request, help, answer["verdict"]), "moves": answer["moves"]}
