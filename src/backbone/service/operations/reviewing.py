"""Reviewing a game, going back to where it could be won, and remembering what was found."""

from contextlib import suppress
from dataclasses import asdict
from typing import Literal, TypedDict

import msgspec

from backbone.coach.review.mistakes import Chart, Findings, Mistake, has_seen_stock
from backbone.coach.worker.client import CoachAbsent
from backbone.engine import Move
from backbone.service import attempts
from backbone.service.context import Service
from backbone.service.dealer import Preparing
from backbone.service.mistakes import Critique, critique, mistakes_along, store_mistake
from backbone.service.operations.coaching import Outlook, ask_coach, note
from backbone.service.operations.looking import resolve
from backbone.service.operations.requests import Moment
from backbone.service.views.table import Table, table_view
from backbone.store import Help
from backbone.wording import _
from backbone.wording.review import drop_words, review_speech
from backbone.wording.speech import Speech, plain, sentences

Outcome = Literal["right", "harmless", "same", "wrong", "unknown"]

_LONGER_SECONDS = 20


class ReviewRequest(Moment, frozen=True):
    longer: bool = False


class Review(TypedDict):
    last_winnable: int | None
    first_unwinnable: int | None
    turning_point: int | None  # the number of the critique's move, from 1
    proved: bool
    speech: Speech  # which does not give the better move away
    headline: str
    critique: Critique | None
    settled: bool  # a longer look would add nothing


class Fall(TypedDict):
    count: int  # of the moves before it
    words: str
    critique: Critique | None


class Chances(TypedDict):
    chances: list[float]
    drops: list[Fall]


class Rescued(Outlook):
    table: Table
    undone: int


class Reminder(TypedDict):
    lost: bool  # as the coach has told the player before
    never_winnable: bool
    advice: Critique | None


async def find(service: Service, game: Moment, seconds: float | None = None) -> Findings:
    """Review a game from what is known of it, without counting that as help."""
    here = resolve(service, game)
    last, first = here.saved.known(here.played)
    known = {"last_winnable": last, "first_unwinnable": first}
    answer = await ask_coach(service, game, "review", seconds=seconds, **known)
    return msgspec.convert(answer, Findings)


async def find_chart(service: Service, game: Moment) -> Chart:
    return msgspec.convert(await ask_coach(service, game, "chart"), Chart)


async def review(service: Service, request: ReviewRequest) -> Review:
    game = Moment(request.id, request.revision)
    found = await find(service, game, _LONGER_SECONDS if request.longer else None)
    last, first, point = found.last_winnable, found.first_unwinnable, found.turning_point
    saved, stored = note(service, game, Help.OUTLOOK, last, first).saved, None
    if found.mistake and point:
        stored = store_mistake(service, saved, point - 1, found.mistake)
        if stored.mistake.lost:  # perhaps by a longer look at another attempt
            last, first = point - 1, point
        found = Findings(last, first, point, stored.mistake)
    speech = review_speech(saved.game, found)
    return Review(
        last_winnable=last,
        first_unwinnable=first,
        turning_point=point,
        proved=found.proved,
        speech=speech,
        headline=plain(speech["line"]),
        critique=critique(saved.game, stored) if stored else None,
        settled=found.proved or first == 0 or last == saved.game.move_count,
    )


async def judge_try(
    service: Service, request: Moment, mistake: Mistake, moves: list[Move]
) -> tuple[Outcome, str]:
    """Judge moves tried after `request.line`, in place of the mistake at `request.count`."""
    asked = Moment(request.id, request.revision, request.count)
    tries = {"earlier": list(request.line), "moves": [str(move) for move in moves]}
    outcome = (await ask_coach(service, asked, "try", mistake=asdict(mistake), **tries))["outcome"]
    right = _("Yes, that keeps the win.") if mistake.lost else _("Yes, well played.")
    sources = {Move.parse(str(move)).source for move in (*request.line, *moves)}
    if mistake.played and mistake.better and Move.parse(mistake.better[0]).source not in sources:
        right = sentences([right, _("The coach had another way in mind.")])
    loses, worse = _("That loses too. Try another move."), _("There is a better move. Try another.")
    answers: dict[str, tuple[Outcome, str]] = {
        "right": ("right", right),
        "right_but_no_draw": (
            "right",
            _("Yes, that saves the card. It is still too soon to draw: more must be played first."),
        ),
        "right_so_far": ("harmless", _("Right so far, but that is not all. What comes next?")),
        "harmless": (
            "harmless",
            _("That does no harm, but the real choice is still ahead. Go on."),
        ),
        "same": ("same", _("That is the same mistake again. Try another move.")),
        "wrong": ("wrong", loses if mistake.lost else worse),
        "unknown": ("unknown", _("The coach can't tell whether that wins. Try another move.")),
    }
    return answers[outcome]


async def chances(service: Service, request: Moment) -> Chances:
    """The chance of winning through a game, and its biggest drops."""
    game = Moment(request.id, request.revision)
    chart = await find_chart(service, game)
    saved, drops = note(service, game, Help.OUTLOOK).saved, []
    for drop in chart.drops:
        stored = store_mistake(service, saved, drop.count, drop.mistake) if drop.mistake else None
        told = critique(saved.game, stored) if stored else None
        drops.append(Fall(count=drop.count, words=drop_words(drop, chart.chances), critique=told))
    return Chances(chances=list(chart.chances), drops=drops)


async def rescue(service: Service, request: Moment) -> Rescued:
    """Go back to the last position known to be winnable, if there is one."""
    game = Moment(request.id, request.revision)
    here = resolve(service, game)
    found = Findings(*here.saved.known(here.played))
    last = found.last_winnable
    if last != here.played and found.first_unwinnable != (-1 if last is None else last) + 1:
        found = await find(service, game)
    elif last is not None and last < here.played:
        with suppress(CoachAbsent, Preparing):  # the way back is known, and only advice is missing
            found = await find(service, game)
    last, first = found.last_winnable, found.first_unwinnable
    saved = note(service, game, Help.RESCUE, last, first).saved
    if last is not None and last < here.played:
        with service.games.changing():
            bare = Mistake(str(saved.game.moves[last]), (), lost=found.proved)
            if found.mistake or found.proved:
                store_mistake(service, saved, last, found.mistake or bare)
            saved = attempts.go_to(service.games, resolve(service, game).saved, last)
        service.coach.drop(f"game/{request.id}/")
    return Rescued(
        table=table_view(saved),
        undone=here.played - saved.game.move_count,
        verdict="winnable" if last is not None else "unknown" if first is None else "unwinnable",
        never_winnable=first == 0,
    )


async def reminder(service: Service, request: Moment) -> Reminder:
    """What the coach has already said of the game as it stands. It tells nothing new."""
    here = resolve(service, request)
    saved = here.saved
    first = saved.known(here.played)[1]
    advice = None
    if first is None and not here.line and service.games.help_given(saved):
        for stored, before, since in mistakes_along(service, here):
            if not since or before.play(since[0]).key() != before.play(stored.mistake.played).key():
                advice = critique(saved.game, stored)
                break
    return Reminder(lost=first is not None, never_winnable=first == 0, advice=advice)


async def seen_stock(service: Service, request: Moment) -> list[tuple[int, str]]:
    """The stock's ids and faces, bottom first, if they showed in an earlier round. It is help."""
    position = resolve(service, request).position
    if not has_seen_stock(position):
        return []
    note(service, request, Help.HINT)
    return [(card.serial, str(card)) for card in position.piles["s"]]
