"""Putting a practice position on the table: a shipped one, or a mistake of the player's own."""

from contextlib import suppress
from typing import TypedDict

from backbone.coach.lessons.practice import PLAYOUTS, Puzzle, themes
from backbone.engine import Game, Move
from backbone.service.context import Service
from backbone.service.mistakes import Critique, StoredMistake, critique, read_mistake
from backbone.service.views.course import ThemeView, theme_view
from backbone.store import mistakes as store
from backbone.store import practice
from backbone.wording.exercises import answer_speech, level_name, playout_words


class Directions(TypedDict):
    """The moves that answer "Up or down?"."""

    up: str
    down: str
    others: list[str]  # that set a direction too


class Shipped(TypedDict):
    theme: ThemeView
    level: str  # how hard it is
    rival: str  # the tempting move
    wins: tuple[int, int]  # after the best move, and after the rival
    playouts: int
    source: str  # of those figures
    directions: Directions | None


class Exercise(TypedDict):
    id: int  # of a game that ends at the position, and that is in no history
    revision: int
    critique: Critique
    shipped: Shipped | None  # null for a mistake of the player's own


def own_mistakes(service: Service) -> dict[str, store.MistakeRow]:
    """Those whose better move can be found from the table alone, by their keys."""
    rows = store.mistakes(service.database)
    return {row.key: row for row in rows if (it := read_mistake(row)) and it.was_plain}


def own_question(row: store.MistakeRow) -> tuple[Game, Critique] | None:
    """A mistake's game, and the mistake in words. None if it is damaged."""
    with suppress(ValueError, LookupError):
        game = Game.from_record(row.record)
        if mistake := read_mistake(row, game.position):
            return game, critique(game, StoredMistake(row.key, game.move_count, mistake))
    return None


def exercise_of(
    service: Service, game: Game, told: Critique, shipped: Shipped | None = None
) -> Exercise:
    """Store the game, so that the page can show it and moves can be tried in it."""
    with service.games.changing():
        saved = service.games.add_exercise(game, told["key"])
    return Exercise(id=saved.id, revision=saved.revision, critique=told, shipped=shipped)


def shipped_exercise(service: Service, puzzle: Puzzle) -> Exercise:
    game = puzzle.replay()
    family, line = game.variant.family, puzzle.best.split()
    puzzles = themes(family)[puzzle.theme].puzzles
    told = Critique(
        key=puzzle.key,
        moves_before=game.move_count,
        played="",
        better=line[0],
        better_line=line,
        lost=False,
        needed_memory=False,
        findable=True,
        speech=answer_speech(game.position, puzzle),
        played_words="",
        judgement="",
        clue=[],
    )
    shipped = Shipped(
        theme=theme_view(practice.standings(service.database), family, puzzle.theme),
        level=level_name(puzzles.index(puzzle) / len(puzzles) if puzzle in puzzles else 0),
        rival=puzzle.rival,
        wins=puzzle.wins,
        playouts=PLAYOUTS,
        source=playout_words(),
        directions=_directions(game, puzzle),
    )
    return exercise_of(service, game, told, shipped)


def _directions(game: Game, puzzle: Puzzle) -> Directions | None:
    position = game.position
    moves = {position.play(it).direction: it for it in (puzzle.line[0], Move.parse(puzzle.rival))}
    if moves.keys() != {1, -1}:
        return None
    setting = (it for it in position.legal_moves() if position.play(it).direction)
    others = [str(it) for it in setting if it not in moves.values()]
    return Directions(up=str(moves[1]), down=str(moves[-1]), others=others)
