"""Letting the player find a better move: in a review, or in practice. No game changes."""

from itertools import islice
from typing import Annotated, Literal, TypedDict

from msgspec import Meta

from backbone.coach.lessons.practice import (
    Puzzle,
    family_of,
    find_puzzle,
    is_idle,
    theme_of,
    themes,
)
from backbone.coach.review.mistakes import Mistake
from backbone.engine import Move, SetupError, find_variant
from backbone.service import mastery
from backbone.service.context import Service
from backbone.service.exercises import (
    Exercise,
    exercise_of,
    own_mistakes,
    own_question,
    shipped_exercise,
)
from backbone.service.mistakes import mistakes_along, store_mistake
from backbone.service.operations import reviewing
from backbone.service.operations.looking import Resolved, resolve
from backbone.service.operations.playing import Action, moves_for
from backbone.service.operations.requests import Moment, MoveCount, Named, Request, Stored, Text
from backbone.service.views.course import ThemeView, theme_view
from backbone.store import Stale, practice
from backbone.wording import _
from backbone.wording.exercises import broken_rule_words, objection_words, set_heading, set_words


class Pick(Named, frozen=True, kw_only=True):
    """Which positions to practise. Those that are due, or the player's own, are of any game."""

    kind: Literal["lesson", "theme", "mixed", "due", "own"]
    theme: Text = ""


class Question(Request, frozen=True):
    key: Text


class Answered(Request, frozen=True):
    keys: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=mastery.SET_SIZE)]


class SetResult(TypedDict):
    results: list[bool]  # whether each was right at the first try
    heading: str
    words: str
    theme: ThemeView | None  # if they all have one theme
    next_theme: ThemeView | None  # the next in the course that is not yet mastered


class Try(Moment, frozen=True, kw_only=True):
    """`count` is where the question was put, and `line` the harmless moves made since."""

    key: Text
    action: Literal["move", "home", "finish"]
    move: Text = ""
    cards: MoveCount = 1


class Tried(TypedDict):
    outcome: reviewing.Outcome
    moves: list[str]
    words: str
    objection: str  # what the table shows against a wrong try in a shipped position


async def pick_set(service: Service, request: Pick) -> list[str]:
    """The keys of the positions to practise next."""
    standings, day = practice.standings(service.database), practice.today()
    family, own = find_variant(request.game).family, own_mistakes(service)
    if request.kind == "due":
        keys = mastery.due(standings, standings, day)
    elif request.kind == "mixed":
        keys = mastery.repeats_first(standings, mastery.mixed(standings, family), day)
    else:
        theme = themes(family).get(request.theme)
        shipped = [puzzle.key for puzzle in theme.puzzles] if theme else []
        in_turn = mastery.in_turn(standings, list(own) if request.kind == "own" else shipped)
        keys = mastery.repeats_first(standings, in_turn, day)
    sound = (key for key in keys if (own_question(own[key]) if key in own else find_puzzle(key)))
    size = mastery.MASTERY if request.kind == "lesson" else mastery.SET_SIZE
    if not (picked := list(islice(sound, size))):
        raise SetupError(_("There is nothing to practise here yet."))
    return picked


async def pose_exercise(service: Service, request: Question) -> Exercise:
    """Put a position on the table. What happens to it next is its first try."""
    if puzzle := find_puzzle(request.key):
        exercise = shipped_exercise(service, puzzle)
    elif (row := own_mistakes(service).get(request.key)) and (question := own_question(row)):
        exercise = exercise_of(service, *question)
    else:
        raise SetupError(_("There is nothing to practise here yet."))
    practice.note(service.database, request.key, "posed")
    return exercise


async def set_result(service: Service, request: Answered) -> SetResult:
    """How the latest first tries at these positions went."""
    standings = practice.standings(service.database)
    tries = (standings.get(key, practice.Standing()).first_tries for key in request.keys)
    results = [bool(each) and each[-1].is_right for each in tries]
    (family, id), *others = {(family_of(key) or "", theme_of(key)) for key in request.keys}
    views = [theme_view(standings, family, each) for each in ([] if others else themes(family))]
    at = next((at for at, view in enumerate(views) if view["id"] == id), None)
    onward = [] if at is None else views[at + 1 :] + views[:at]
    return SetResult(
        results=results,
        heading=set_heading(sum(results), len(results)),
        words=set_words(sum(results), len(results)),
        theme=None if at is None else views[at],
        next_theme=next((view for view in onward if not view["is_mastered"]), None),
    )


async def find_mistakes(service: Service, request: Stored) -> None:
    """Keep a game's mistakes for practice. Nothing is told yet, so it is no help."""
    game = Moment(request.id, service.games.get(request.id).revision)
    found, chart = await reviewing.find(service, game), await reviewing.find_chart(service, game)
    saved = resolve(service, game).saved
    turn = [(found.turning_point - 1, found.mistake)] if found.turning_point else []
    for count, mistake in [*turn, *((it.count, it.mistake) for it in chart.drops)]:
        if mistake and mistake.was_plain:
            store_mistake(service, saved, count, mistake)


async def try_move(service: Service, request: Try) -> Tried:
    """Judge a try at a position, and keep how it went."""
    here, puzzle = resolve(service, request), find_puzzle(request.key)
    if puzzle and here.saved.line.start.practice != request.key:
        raise Stale
    mistake = puzzle.mistake if puzzle else _own_mistake(service, here, request.key)
    action = Action(request.id, 0, request.action, request.move, request.cards)
    moves = moves_for(here.position, action, auto_play=False)
    outcome, words = await reviewing.judge_try(service, request, mistake, moves)
    tried = Tried(outcome=outcome, moves=list(map(str, moves)), words=words, objection="")
    tried = _in_practice(tried, here, puzzle, moves) if puzzle else tried
    if tried["outcome"] in ("right", "wrong", "same"):
        practice.note(service.database, request.key, "right" if outcome == "right" else "wrong")
    return tried


def _in_practice(tried: Tried, here: Resolved, puzzle: Puzzle, moves: list[Move]) -> Tried:
    """Say what is wrong with a wrong move, or how a right one differs from the one explained."""
    position, (move, *more), best = here.position, moves, puzzle.line[0]
    if tried["outcome"] == "wrong" and not here.line:
        return tried | {"objection": objection_words(position, puzzle, move)}
    is_best = (
        best in position.legal_moves() and position.play(move).key() == position.play(best).key()
    )
    is_accepted = tried["outcome"] in ("right", "harmless") and move not in puzzle.line
    if is_accepted and not is_best and (rule := broken_rule_words(position, move)):
        words = _("That costs little here, but goes against a rule. Try another move.")
        return tried | {"outcome": "harmless", "moves": [], "words": words, "objection": rule}
    if tried["outcome"] != "right" or is_best:
        return tried
    if not move.target and best.target and best in position.legal_moves():
        words = _("Drawing does no harm here, but a card can move first. Which one, and where?")
        return tried | {"outcome": "harmless", "moves": [], "words": words}
    if not more and is_idle(position, move):
        words = _("That does no harm, but the real choice is still ahead. Go on.")
        return tried | {"outcome": "harmless", "words": words}
    return tried | {"words": _("Yes, that is as good as the coach's move.")}


async def show_answer(service: Service, request: Question) -> None:
    """Note that the page has told the better move, so a later answer is no first try."""
    practice.note(service.database, request.key, "shown")


def _own_mistake(service: Service, here: Resolved, key: str) -> Mistake:
    for kept, *_more in mistakes_along(service, here):
        if kept.key == key:
            return kept.mistake
    raise Stale
