"""The one judgement of a position, at three levels of knowledge.

Hints, chances, the chart, blame and puzzles all ask `judge`, so that they can't disagree.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, reduce
from typing import NamedTuple

from backbone.engine import Game, Move, Position
from backbone.players.fair.chances import PROVED, chance_after, position_chance
from backbone.players.fair.editing import end_key, until_a_card_turns
from backbone.players.fair.knowledge import Level, position_at, turns_a_card
from backbone.players.fair.player import check_arguments, fair_plan
from backbone.players.fair.strategy import recalled_line, searcher_for, solved
from backbone.solver import Result

HOPELESS = 0.02
"""Under this chance a game is as good as lost."""
_CLEAR_GAP = 0.08
# Near either end of the scale a smaller gap is clear too, if it doubles the odds.
_LEAST_GAP, _CLEAR_ODDS = 0.02, 2
_SHORT_PLAN_PENALTIES = (2, 0.8, 0.3)  # in log odds, for each step

Solver = Callable[[Position], Result]


class MoveChance(NamedTuple):
    """A `move`, and the `chance` from 0 to 1 that the fair player wins after it.

    >>> move, chance = analyse(Game.deal("fort", 1))[0]
    >>> 0.5 < chance < 1
    True
    """

    move: Move
    chance: float


class Judgement:
    """What one level of knowledge makes of a position. Each part is worked out when first read.

    A move's chance is that of the position that it leads to, but no higher than the chance here.
    The advised move has the chance here, so no move is ever rated above it.
    """

    def __init__(self, game: Game, level: Level, seed: int, solver: Solver) -> None:
        self.level, self.position = level, position_at(game, level)
        self._game, self._seed, self._solver = game, seed, solver

    @cached_property
    def plan(self) -> tuple[Move, ...]:
        """The advised moves. With every card known they are a whole win, if one is found."""
        if self.level is Level.EVERY_CARD:
            return self._solver(self.position).moves
        return fair_plan(self._game, self._seed, memory=self.level is Level.MEMORY)

    @cached_property
    def line(self) -> tuple[Move, ...]:
        """The plan and, from memory, the moves that are meant to follow its draw."""
        return self.line_after(self.plan)

    def line_after(self, moves: Sequence[Move]) -> tuple[Move, ...]:
        """These moves and, from memory, the best ones after them as far as the cards are known."""
        end = reduce(Position.play, moves, self.position)
        if self.level is not Level.MEMORY or end.unknown_tops():
            return tuple(moves)
        return (*moves, *recalled_line(end))

    def short_plans(self) -> Iterator[list[Move]]:
        """Yield other good plans that turn a card as soon as they can, the shortest first."""
        searcher = searcher_for(self.position, memory=self.level is not Level.TABLE)
        for penalty in _SHORT_PLAN_PENALTIES:
            yield until_a_card_turns(self.position, searcher.short_line(penalty).moves)

    @cached_property
    def chance(self) -> float:
        """The chance of winning from here. Only a proof gives 0 or 1."""
        if self.level is Level.EVERY_CARD:
            return self._chance_seeing_all(self.position)
        here = position_chance(self.position, self.level)
        if here in PROVED.values() or not self.plan:
            return here
        # A search from the middle of a long plan can miss the end that the plan was made for.
        *moves, last = self.plan
        end = reduce(Position.play, moves, self.position)
        end = end if turns_a_card(last, after := end.play(last)) else after
        return max(here, position_chance(end, self.level))

    @property
    def is_hopeless(self) -> bool:
        """Whether the game is as good as lost."""
        return self.chance < HOPELESS

    def advises(self, move: Move) -> bool:
        """Say whether a move is the advised one, or differs from it only in its choice of pile."""
        play = self.position.play
        return bool(self.plan) and play(move).key() == play(self.plan[0]).key()

    def _only_reorders_the_plan(self, move: Move) -> bool:
        """Whether this closes the plan by turning a card, and the rest can follow it."""
        if self.plan[-1:] != (move,) or not turns_a_card(move, self.position.play(move)):
            return False
        return end_key(self.position, (move, *self.plan[:-1])) == end_key(self.position, self.plan)

    def chance_after(self, move: Move) -> float:
        """Give the chance after a legal move, before any card that it turns up is seen."""
        if not self.chance or self.advises(move) or self._only_reorders_the_plan(move):
            return self.chance
        if self.level is Level.EVERY_CARD:
            return min(self._chance_seeing_all(self.position.play(move)), self.chance)
        return min(chance_after(self.position, move, self.level), self.chance)

    def is_worse(self, move: Move) -> bool:
        """Say whether a legal move is clearly worse than the advised one."""
        return bool(self.plan) and is_clearly_better(self.chance, self.chance_after(move))

    def ranked(self) -> list[MoveChance]:
        """List every legal move with its chance, the advised one first and then the best."""
        if self.position.is_won:
            return []
        moves = self.position.legal_moves()
        if not self.plan and self.level is not Level.EVERY_CARD:  # the player resigns
            return [MoveChance(move, 0.0) for move in moves]
        rated = (MoveChance(move, self.chance_after(move)) for move in moves)
        return sorted(rated, key=lambda each: (-each.chance, each.move not in self.plan[:1]))

    def _chance_seeing_all(self, position: Position) -> float:
        verdict = self._solver(position).verdict
        return PROVED[verdict] if verdict in PROVED else position_chance(position, self.level)


def is_clearly_better(chance: float, other: float) -> bool:
    """Say whether one chance is 8 points above another, or 2 points above with twice the odds."""
    doubles_odds = chance * (1 - other) >= _CLEAR_ODDS * other * (1 - chance)
    return chance - other >= (_LEAST_GAP if doubles_odds else _CLEAR_GAP)


def judge(game: Game, level: Level, seed: int = 0, solver: Solver = solved) -> Judgement:
    """Judge the game's position by what is known at this level. Don't play on while it is in use.

    `solver` decides positions at `Level.EVERY_CARD`. The default searches only briefly.
    """
    check_arguments(game, seed)
    return Judgement(game, level, seed, solver)


def analyse(game: Game, seed: int = 0, memory: bool = True) -> list[MoveChance]:
    """Give each legal move's chance, best first, without seeing any card that has not shown.

    The first is `fair_move(game, seed, memory)`, unless that resigns, and the chances are that
    player's. A won game has no moves to weigh.

    >>> game = Game.deal("fort", 1)
    >>> analyse(game, memory=False)[0].move == fair_move(game, memory=False)
    True
    """
    return judge(game, Level.MEMORY if memory else Level.TABLE, seed).ranked()
