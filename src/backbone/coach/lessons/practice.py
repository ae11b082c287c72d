"""The shipped practice positions, by family and theme. `tools.data.practice` makes them."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from backbone.coach.hints.reasons.rivals import temptation
from backbone.coach.hints.steps import step_of
from backbone.coach.lessons.maxims import EXCEPTIONS, Finding, Maxim, Ruling, ruling, taught
from backbone.coach.review.mistakes import Mistake
from backbone.engine import CATALOGUE, Game, Move, Position

FILE = Path(__file__).with_name("practice.json")
PLAYOUTS = 100
"""How many times each of a position's two moves was played out, for `Puzzle.wins`."""


class Puzzle(NamedTuple):
    """A position of a real deal, in which a maxim tells the best move from a tempting one."""

    game: str
    deal: int
    moves: str  # up to the position; a number stands for so many draws
    best: str  # the coach's moves, until their point is made
    rival: str
    wins: tuple[int, int]  # after the best move, and after the rival
    theme: str  # the maxim's id

    @property
    def played(self) -> list[str]:
        """The moves that lead to the position."""
        return re.sub(r"\b\d+\b", lambda draws: "draw " * int(draws[0]), self.moves).split()

    @property
    def key(self) -> str:
        """It is stored. With the theme in it, mastery outlasts a change of the positions."""
        return f"{self.game}/{self.deal}/{len(self.played)}/{self.theme}"

    @property
    def line(self) -> list[Move]:
        """The best move, and those that follow from it."""
        return [Move.parse(text) for text in self.best.split()]

    @property
    def mistake(self) -> Mistake:
        """The question, in the form in which tries are judged."""
        return Mistake("", tuple(self.best.split()))

    def ruling(self, position: Position) -> Ruling | None:
        """How the theme's maxim tells the two moves apart. In a contrast, any maxim that does."""
        moves = self.line[0], Move.parse(self.rival)
        return ruling(position, *moves, Maxim(self.theme)) or ruling(position, *moves)

    def replay(self) -> Game:
        """Deal the game, and play it up to the position."""
        game = Game.deal(self.game, self.deal)
        for move in self.played:
            game.play(move)
        return game


class Theme(NamedTuple):
    """A maxim with its positions."""

    finding: Finding
    example: Puzzle  # the lesson's picture, which is never asked
    puzzles: list[Puzzle]  # from easy to hard


def is_idle(position: Position, move: Move) -> bool:
    """Whether a move only shifts a card about. If it does no harm, it is still no answer."""
    return bool(move.target) and not temptation(step_of(position, move))


def family_maxims(family: str) -> dict[str, Finding]:
    """The maxims of a family's standard game by their worth, and then those of its variations.

    An exception comes straight after the maxim that it limits.
    """
    games = sorted(CATALOGUE, key=lambda game: game != family)
    found: dict[str, Finding] = {}
    for game in (game for game in games if CATALOGUE[game].family == family):
        findings = taught(game)
        for rule in (it for it in findings if it.maxim not in EXCEPTIONS):
            exceptions = (it for it in findings if EXCEPTIONS.get(it.maxim) is rule.maxim)
            for finding in (rule, *exceptions):
                found.setdefault(finding.maxim.value, finding)
    return found


@cache
def themes(family: str) -> dict[str, Theme]:
    """A family's course: each maxim that has positions, by its id, in the order of teaching."""
    listed, found = _listed().get(family, {}), {}
    for id, finding in family_maxims(family).items():
        if rows := listed.get(id):
            example, *puzzles = (Puzzle(*row[:5], (row[5], row[6]), id) for row in rows)
            found[id] = Theme(finding, example, puzzles)
    return found


def family_of(key: str) -> str | None:
    """The family of a position that is shipped, or once was. None for a player's own mistake."""
    variant = CATALOGUE.get(key.partition("/")[0])
    return variant.family if variant else None


def theme_of(key: str) -> str:
    """The maxim's id in a position's key. Earlier releases had no themes, and theirs give ""."""
    return "".join(key.split("/")[3:])


def find_puzzle(key: str) -> Puzzle | None:
    """The shipped position with this key."""
    theme = themes(family_of(key) or "").get(theme_of(key))
    return next((it for it in theme.puzzles if it.key == key), None) if theme else None


@cache
def _listed() -> dict[str, dict[str, list[tuple[str, int, str, str, str, int, int]]]]:
    return dict(json.loads(FILE.read_bytes()))
