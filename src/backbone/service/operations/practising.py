"""Letting the player find a better move: in a review, or in practice. No game changes."""

from typing import Literal, TypedDict

from backbone.coach.lessons.practice import Puzzle, shipped_puzzles
from backbone.coach.review.mistakes import Mistake
from backbone.engine import CATALOGUE, Game, SetupError
from backbone.service.context import Service
from backbone.service.mistakes import Critique, Kept, critique, keep, on_the_way, read
from backbone.service.operations import reviewing
from backbone.service.operations.looking import Resolved, resolve
from backbone.service.operations.playing import Action, moves_for
from backbone.service.operations.requests import Moment, MoveCount, Request, Stored, Text
from backbone.store import Stale, practice
from backbone.store import mistakes as store
from backbone.wording import _, game_name


class Collection(TypedDict):
    game: str  # empty for the player's own mistakes
    name: str
    solved: int
    first_try: int  # of those, with no failed try and no answer or hint shown before
    total: int


class Pick(Request, frozen=True):
    game: Text = ""


class Exercise(TypedDict):
    id: int  # of a game that ends at the position, and that is in no history
    revision: int
    critique: Critique


class Try(Moment, frozen=True, kw_only=True):
    """`count` is where the question was put, and `line` the harmless moves made since."""

    key: Text
    action: Literal["move", "home", "finish"]
    move: Text = ""
    cards: MoveCount = 1


class Question(Request, frozen=True):
    key: Text


class Tried(TypedDict):
    outcome: reviewing.Outcome
    moves: list[str]
    words: str


def _own_puzzles(service: Service) -> list[Puzzle]:
    rows = store.mistakes(service.database)
    return [Puzzle(row.key, row.record, it) for row in rows if (it := read(row)) and it.was_plain]


async def collections(service: Service, request: Request) -> list[Collection]:
    """The player's own mistakes, and then each game's shipped positions."""
    standings = practice.standings(service.database).items()
    solved = {key for key, standing in standings if standing.is_solved}
    first_try = {key for key, standing in standings if standing.is_first_try}
    return [
        Collection(
            game=game,
            name=game_name(CATALOGUE[game]) if game else _("Your own mistakes"),
            solved=sum(puzzle.key in solved for puzzle in puzzles),
            first_try=sum(puzzle.key in first_try for puzzle in puzzles),
            total=len(puzzles),
        )
        for game, puzzles in {"": _own_puzzles(service), **shipped_puzzles()}.items()
    ]


async def next_exercise(service: Service, request: Pick) -> Exercise:
    """One not yet solved comes first, and of those the one that has waited longest."""
    tried = practice.standings(service.database)
    puzzles = shipped_puzzles().get(request.game, []) if request.game else _own_puzzles(service)
    for key, record, mistake in sorted(puzzles, key=lambda it: tried.get(it.key, ())):
        try:
            game = Game.from_record(record)
            told = critique(game, Kept(key, game.move_count, mistake))
        except (ValueError, LookupError):
            continue  # a damaged row
        with service.games.changing():
            saved = service.games.add_exercise(game, key)
            practice.note(service.database, key, "posed")
        return Exercise(id=saved.id, revision=saved.revision, critique=told)
    raise SetupError(_("There is nothing to practise here yet."))


async def find_mistakes(service: Service, request: Stored) -> None:
    """Keep a game's mistakes for practice. Nothing is told yet, so it is no help."""
    game = Moment(request.id, service.games.get(request.id).revision)
    found, chart = await reviewing.find(service, game), await reviewing.find_chart(service, game)
    saved = resolve(service, game).saved
    turn = [(found.turning_point - 1, found.mistake)] if found.turning_point else []
    for count, mistake in [*turn, *((it.count, it.mistake) for it in chart.drops)]:
        if mistake and mistake.was_plain:
            keep(service, saved, count, mistake)


async def try_move(service: Service, request: Try) -> Tried:
    """Judge a try at a position, and keep how it went."""
    here = resolve(service, request)
    mistake = _asked(service, here, request.key)
    action = Action(request.id, 0, request.action, request.move, request.cards)
    moves = moves_for(here.position, action, auto_play=False)
    outcome, words = await reviewing.judge_try(service, request, mistake, moves)
    if outcome in ("right", "wrong", "same"):
        practice.note(service.database, request.key, "right" if outcome == "right" else "wrong")
    return Tried(outcome=outcome, moves=list(map(str, moves)), words=words)


async def show_answer(service: Service, request: Question) -> None:
    """Note that the page has told the better move, so a later answer is no first try."""
    practice.note(service.database, request.key, "shown")


def _asked(service: Service, here: Resolved, key: str) -> Mistake:
    shipped = (it.mistake for it in shipped_puzzles().get(here.saved.game.id, []) if it.key == key)
    own = (kept.mistake for kept, *_more in on_the_way(service, here) if kept.key == key)
    if mistake := next(shipped, None) or next(own, None):
        return mistake
    raise Stale
