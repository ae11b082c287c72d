"""The report on a game. Working it out is no help: only being shown it is."""

import asyncio
from contextlib import suppress
from itertools import takewhile
from typing import TypedDict

import msgspec

from backbone.coach.hints.reasons import Reason
from backbone.coach.report.assessment import Assessment, KeyChoice
from backbone.coach.review.mistakes import Mistake
from backbone.coach.worker.client import Answer
from backbone.engine import Game, Move, Position
from backbone.service.context import Service
from backbone.service.dealer import until_ready
from backbone.service.mistakes import Critique, critique, store_mistake
from backbone.service.operations.coaching import ask_coach, note
from backbone.service.operations.requests import Moment, MoveCount, Request, Stored, Text, Whole
from backbone.service.views.maxim import MaximView, maxim_view
from backbone.store import Help, SavedGame, Stale, Unreadable, entries, reports, trends
from backbone.store.helped_moves import helped_moves
from backbone.wording import _, game_name
from backbone.wording.moves import capital, move_phrase, short_move_phrase
from backbone.wording.reasons import percent, why_not_speech
from backbone.wording.speech import Speech

_UNREADABLE_TRIES = 20


class Revision(Stored, frozen=True):
    revision: Whole | None = None


class Preparation(Revision, frozen=True):
    with_coach_score: bool = False


class Played(Request, frozen=True):
    """A game, and its options as the statistics name them."""

    game: Text
    options: Text = ""


class ChoiceRequest(Revision, frozen=True, kw_only=True):
    count: MoveCount


class KeyChoiceView(TypedDict):
    count: int  # of the moves before it
    is_found: bool
    played: str
    brief: str  # which gives no better move away
    words: str


class Report(TypedDict):
    name: str
    deal: str | None
    is_won: bool
    score: int
    card_count: int
    move_count: int
    coach_score: int | None  # null until it has been prepared
    accuracy: int | None
    choices: int
    has_enough_choices: bool
    helped_moves: int
    key_choices: list[KeyChoiceView]
    slips: int  # other costly moves
    maxim: MaximView | None  # the one that would have helped the most
    breaches: int  # the moves that went against it


class Explanation(TypedDict):
    """A choice that was missed has a critique. One that was found has the rest."""

    critique: Critique | None
    tempting: str | None
    chances: tuple[str, str]
    speech: Speech | None  # why the tempting move is worse


async def prepare_report(service: Service, request: Preparation) -> bool:
    """Work out what a game's report still lacks. Every other question comes first."""
    saved = service.games.get(request.id, request.revision)
    await _assess(service, saved, "report")
    with service.database.transaction() as connection:
        is_known = reports.coach_score(connection, saved.cards) is not None
    if request.with_coach_score and not is_known:
        answer = await _ask(service, "coach score", saved.game.up_to(0))
        with service.database.transaction(write=True) as connection:
            reports.add_coach_score(connection, saved.cards, answer["score"])
    return True


async def judge_older(service: Service, request: Played) -> int:
    """Judge the latest game that has no report. Gives how many are left, or 0 if none can be."""
    waiting = trends.unjudged(service.database, request.game, request.options)
    for id in waiting[:_UNREADABLE_TRIES]:
        with suppress(Unreadable, Stale):
            await _assess(service, service.games.get(id), "older report")
            return len(waiting) - 1
    return 0


async def _assess(service: Service, saved: SavedGame, task: str) -> None:
    if _stored(service, saved):
        return
    entry, left_out = saved.entry, helped_moves(service.database, saved)
    answer = await _ask(service, task, saved.game, left_out=left_out)
    with service.database.transaction(write=True) as connection:
        reports.add(connection, entry.line_key, msgspec.convert(answer, Assessment))
        entries.refresh(connection, entry.attempt)


async def _ask(service: Service, task: str, game: Game, **details: object) -> Answer:
    """Dealing drops the jobs about a game, so these have a topic of their own."""
    record = game.to_record()  # before any wait, during which the game may be played on
    await until_ready(service.coach, game.variant.family)
    return await asyncio.wrap_future(service.coach.ask("report/", task, record=record, **details))


def _stored(service: Service, saved: SavedGame) -> Assessment | None:
    with service.database.transaction() as connection:
        return reports.read(connection, saved.entry.line_key)


def _key_choices(game: Game, found: Assessment) -> list[KeyChoice]:
    """One that doesn't fit the game is damage, and is left out."""
    return [
        it
        for it in found.key_choices
        if it.count < game.move_count
        and it.other in map(str, game.positions[it.count].legal_moves())
    ]


async def report(service: Service, request: Revision) -> Report:
    """Show a report that has been prepared. That is help with any later move with these cards."""
    saved = service.games.get(request.id, request.revision)
    if not (found := _stored(service, saved)):
        raise Stale
    note(service, Moment(request.id, request.revision), Help.OUTLOOK)
    with service.database.transaction() as connection:
        coach_score = reports.coach_score(connection, saved.cards)
    game, rules = saved.game, saved.game.position.rules
    worst_first = sorted(found.breaches.items(), key=lambda pair: -pair[1].loss)
    taught = ((view, it.moves) for id, it in worst_first if (view := maxim_view(id, rules)))
    maxim, breaches = next(taught, (None, 0))
    return Report(
        name=game_name(game.variant),
        deal=game.deal_number,
        is_won=game.is_won,
        score=game.score,
        card_count=rules.card_count,
        move_count=game.move_count,
        coach_score=coach_score,
        accuracy=None if found.accuracy is None else round(found.accuracy),
        choices=found.choices,
        has_enough_choices=found.has_enough_choices,
        helped_moves=found.helped,
        key_choices=[_choice_view(game, it) for it in _key_choices(game, found)],
        slips=found.slips,
        maxim=maxim,
        breaches=breaches,
    )


def _choice_view(game: Game, choice: KeyChoice) -> KeyChoiceView:
    position, move = game.positions[choice.count], game.moves[choice.count]
    brief = capital(short_move_phrase(position, move))
    if not choice.is_found:  # or it would read as the move that was missed
        brief = _("You played: {move}", move=short_move_phrase(position, move))
    elif not move.target:  # a draw says little by itself
        brief = _("Resisted: {move}", move=short_move_phrase(position, Move.parse(choice.other)))
    return KeyChoiceView(
        count=choice.count,
        is_found=choice.is_found,
        played=str(move),
        brief=brief,
        words=_("You played: {move}.", move=move_phrase(position, move)),
    )


def _drawback(position: Position, reason: Reason) -> Speech:
    """Why a move is worse, without the verdict and the hint, as the player has chosen already."""
    speech = why_not_speech(position, reason, worse=True)
    told = [*takewhile(lambda it: it["role"] != "verdict", speech["paragraphs"])]
    return speech | {
        "paragraphs": told + [it for it in speech["paragraphs"] if it["role"] == "rule"]
    }


async def explain_choice(service: Service, request: ChoiceRequest) -> Explanation:
    """Say why a key choice mattered. One that was missed is kept, for advice and practice."""
    moment = Moment(request.id, request.revision, request.count)
    saved = service.games.get(request.id, request.revision)
    found = _stored(service, saved)
    choices = _key_choices(saved.game, found) if found else []
    if not (choice := next((it for it in choices if it.count == request.count), None)):
        raise Stale
    position, played = saved.game.positions[choice.count], saved.game.moves[choice.count]
    better, worse = map(percent, choice.chances)
    told = Explanation(critique=None, tempting=None, chances=(better, worse), speech=None)
    if choice.is_found:
        answer = await ask_coach(service, moment, "why not", move=choice.other)
        reason = answer["reason"] and answer["is_worse"] and Reason.from_json(answer["reason"])
        told["tempting"] = choice.other
        told["speech"] = _drawback(position, reason) if reason else None
        return told
    answer = await ask_coach(service, moment, "judged move", move=str(played))
    saved = service.games.get(request.id, request.revision)
    kept = store_mistake(service, saved, choice.count, msgspec.convert(answer, Mistake))
    told["critique"] = critique(saved.game, kept)
    return told
