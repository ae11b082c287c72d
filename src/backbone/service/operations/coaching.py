"""Asking the coach, and what of its answers counts as help.

Each answer is about the revision that was asked about, and is refused if a move overtakes it.
"""

import asyncio
from typing import Literal, TypedDict

from backbone.coach.hints.reasons import Hope, Reason
from backbone.coach.worker.client import Answer
from backbone.engine import Kind, Move, Position
from backbone.engine.assist import foundation_moves
from backbone.service.context import Service
from backbone.service.dealer import until_ready
from backbone.service.mistakes import losing_moves, mistakes_along
from backbone.service.operations import settings
from backbone.service.operations.looking import Resolved, Step, resolve
from backbone.service.operations.requests import Choice, Moment, Text
from backbone.store import Help, practice
from backbone.wording import move_words
from backbone.wording.moves import move_phrase, words_after_card
from backbone.wording.reasons import (
    hint_speech,
    is_rated_lower,
    percent,
    resign_speech,
    why_not_speech,
)
from backbone.wording.speech import Speech

Verdict = Literal["winnable", "unwinnable", "unknown"]


class OutlookRequest(Moment, frozen=True):
    only_if_on: bool = False  # another window may just have turned the outlook off


class MoveRequest(Moment, frozen=True, kw_only=True):
    move: Text


class ExplainedStep(Step):
    speech: Speech
    routine: bool  # a draw that passes over no new card for a foundation


class Hint(TypedDict):
    move: str | None  # null where the coach resigns
    speech: Speech
    plan: list[ExplainedStep]  # the combination that the move starts
    turns_up: bool  # whether the plan's last move shows a card that is now face down
    needs_memory: bool  # the table alone suggests another move
    hopeless: bool  # the game is as good as lost


class Comparison(TypedDict):
    move: str
    place: str  # where its card goes, and comes from if that matters, or the draw in words
    chance: str  # judged on the table
    value: float  # the same, from 0 to 1
    is_hint: bool
    needs_memory: bool  # it is the hint only by the order of the stock
    is_lost: bool  # as a review or a rescue has proved


class WhyNot(TypedDict):
    move: str
    verdict: Literal["hint", "as_good", "worse", "lost"]
    speech: Speech


class Outlook(TypedDict):
    verdict: Verdict
    never_winnable: bool


class WinningLine(Outlook):
    moves: list[str]
    steps: list[ExplainedStep]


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
            service.games.learn(saved, last, first)
        # Nothing that is said of a won game tells more than winning it did.
        if help and not (saved.game.is_won and help is Help.OUTLOOK):
            service.games.give_help(saved, help, here.position)
        if help & (Help.HINT | Help.SHOWN_LINE):  # it gives away the answer to a mistake made here
            for stored, _before, _since in mistakes_along(service, here):
                if stored.moves_before == here.played:
                    practice.note(service.database, stored.key, "shown")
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


def _explained(position: Position, answer: Answer, knows_lost: bool = False) -> list[ExplainedStep]:
    """Put a plan or a shown win into words. Only a hint's first step tells of the whole game."""
    steps: list[ExplainedStep] = []
    for text, fields in zip(answer["moves"], answer["reasons"], strict=True):
        move, facts = Move.parse(text), {} if steps else answer
        speech = hint_speech(
            position,
            Reason.from_json(fields),
            knows_lost=knows_lost,
            avoided=Move.parse(facts["avoided"]) if facts.get("avoided") else None,
        )
        steps.append(
            ExplainedStep(
                move=text,
                action=move_words(position, move),
                speech=speech,
                routine=not (move.target or _waste_could_score(position)),
            )
        )
        position = position.play(move)
    return steps


def _waste_could_score(position: Position) -> bool:
    wastes = position.rules.names(Kind.WASTE)
    return any(move.source in wastes for move in foundation_moves(position))


def _avoided(service: Service, moment: Moment) -> list[str]:
    return [str(move) for move in losing_moves(service, resolve(service, moment))]


def _knows_lost(service: Service, id: int, here: Resolved, reason: Reason) -> bool:
    """Whether an earlier move's hint said that the game is as good as lost, with no hope since."""
    count = here.played + len(here.line)
    earlier = {at: it for at, it in service.called_lost.get(id, {}).items() if at < count}
    was_lost = bool(earlier) and earlier[max(earlier)]
    is_lost = bool(reason.obstacles) or (was_lost and reason.hope is not Hope.REAL)
    service.called_lost[id] = earlier | {count: is_lost}
    return was_lost


async def hint(service: Service, request: Moment) -> Hint:
    answer = await ask_coach(service, request, "hint", avoid=_avoided(service, request))
    here = note(service, request, Help.HINT)
    if answer["move"] is None:
        speech = resign_speech()
        return Hint(
            move=None, speech=speech, plan=[], turns_up=False, needs_memory=False, hopeless=True
        )
    reason = Reason.from_json(answer["reasons"][0])
    plan = _explained(here.position, answer, _knows_lost(service, request.id, here, reason))
    return Hint(
        move=plan[0]["move"],
        speech=plan[0]["speech"],
        plan=plan,
        turns_up=answer["turns_up"],
        needs_memory=answer["needs_memory"],
        hopeless=bool(reason.obstacles),
    )


async def compare(service: Service, request: Moment) -> list[Comparison]:
    """Each move that changes something, with the table's chance: the hint, and then the best."""
    answer = await ask_coach(service, request, "compare", avoid=_avoided(service, request))
    chances = answer["chances"]
    here = note(service, request, Help.HINT)
    position = here.position
    lost = {position.play(move).key() for move in losing_moves(service, here)}
    compared = [
        Comparison(
            move=str(move),
            place=words_after_card(position, move) if move.target else move_phrase(position, move),
            chance=percent(chances[str(move)]),
            value=chances[str(move)],
            is_hint=str(move) == answer["hint"],
            needs_memory=str(move) == answer["hint"] and answer["needs_memory"],
            is_lost=position.play(move).key() in lost,
        )
        for move in map(Move.parse, chances)
        if not move.target or position.play(move).key() != position.key()
    ]
    return sorted(compared, key=lambda each: (each["is_lost"], not each["is_hint"]))


async def why_not(service: Service, request: MoveRequest) -> WhyNot:
    """Why a legal move is worse than the hint, or that it is as good."""
    position, move = resolve(service, request).position, Move.parse(request.move)
    after, avoid = position.play(move).key(), _avoided(service, request)
    answer = await ask_coach(service, request, "why not", move=str(move), avoid=avoid)
    note(service, request, Help.HINT)
    if answer["reason"] is None:
        return WhyNot(move=str(move), verdict="as_good", speech=resign_speech())
    is_lost, is_worse = any(position.play(it).key() == after for it in avoid), answer["is_worse"]
    reason = Reason.from_json(answer["reason"])
    fine: Literal["hint", "as_good"] = "hint" if answer["is_hint"] else "as_good"
    return WhyNot(
        move=str(move),
        verdict="lost" if is_lost else "worse" if is_worse or is_rated_lower(reason) else fine,
        speech=why_not_speech(position, reason, worse=is_worse, lost=is_lost),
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
    answer: Answer = {"verdict": "unwinnable", "moves": [], "reasons": []}
    if _known_verdict(resolve(service, request)) != "unwinnable":
        answer = await ask_coach(service, request, "line")
    help = Help.SHOWN_LINE if answer["moves"] else Help.OUTLOOK
    found = _note_verdict(service, request, help, answer["verdict"])
    steps = _explained(resolve(service, request).position, answer)
    return {**found, "moves": answer["moves"], "steps": steps}
