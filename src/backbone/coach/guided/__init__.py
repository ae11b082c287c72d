"""A guided first game for each family: the opening of a real deal, with a topic for each move."""

from collections.abc import Hashable
from functools import cache
from typing import NamedTuple

from backbone.coach.guided.scripts import SCRIPTS
from backbone.coach.guided.topics import Topic
from backbone.engine import Card, Game, Move, Position

__all__ = ["GuidedGame", "Place", "Step", "Topic", "guided_game"]


class Step(NamedTuple):
    move: Move
    topic: Topic
    cards: tuple[Card, ...]  # that its sentence names, besides those of the move


class Place(NamedTuple):
    """The last position of a game that belongs to the guided game."""

    move_count: int
    done: int  # steps


class GuidedGame:
    """A guided game. Positions are compared by key, so any of two interchangeable piles will do."""

    def __init__(self, family: str, deal: int, steps: list[Step]) -> None:
        self.steps = steps
        self.game = Game.deal(family, deal)
        self.game.play(*(step.move for step in steps))
        self._keys = [position.key() for position in self.game.positions]
        self._done: dict[Hashable, int] = {key: done for done, key in enumerate(self._keys)}

    def place(self, game: Game) -> Place | None:
        """Find how far a game has followed the guide. None for another deal."""
        positions = game.positions
        if (game.id, positions[0]) != (self.game.id, self.game.positions[0]):
            return None
        return next(
            Place(count, self._done[key])
            for count in reversed(range(len(positions)))
            if (key := positions[count].key()) in self._done
        )

    def step_from(self, position: Position) -> Step:
        """The next step from a position on the way, with its piles as they lie there."""
        done = self._done[position.key()]
        step = self.steps[done]
        moves = sorted(position.legal_moves(), key=lambda move: move != step.move)
        onward = (move for move in moves if position.play(move).key() == self._keys[done + 1])
        return step._replace(move=next(onward))


@cache
def guided_game(family: str) -> GuidedGame:
    """Return a family's guided game."""
    deal, script = SCRIPTS[family]
    steps = [
        Step(Move.parse(move), Topic(topic), tuple(map(Card.parse, cards)))
        for move, topic, *cards in map(str.split, script.split(","))
    ]
    return GuidedGame(family, deal, steps)
