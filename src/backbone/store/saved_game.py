"""A game together with what the store keeps about it: redo tail, clock, help and outlook."""

from dataclasses import dataclass, field
from enum import IntFlag
from functools import cached_property, reduce
from typing import NamedTuple

from backbone.engine import Game, Move, Position
from backbone.store.rows import cards_key


class Help(IntFlag):
    """Stored as these numbers."""

    HINT = 1
    OUTLOOK = 2
    RESCUE = 4
    SHOWN_LINE = 8
    IMPORTED = 16  # played partly elsewhere, so its time and its help are unknown


class Win(NamedTuple):
    moves: int
    seconds: float
    undo: bool
    help: int


@dataclass
class SavedGame:
    game: Game
    id: int = 0
    revision: int = 0
    level: str = "any"
    steps: list[str] = field(default_factory=list)
    step: int = 0
    seconds: float = 0
    played: bool = False
    used_undo: bool = False
    help: Help = field(default_factory=lambda: Help(0))
    win: Win | None = None
    # Counts of moves. Whatever precedes a winnable position is winnable, and whatever follows
    # a lost one is lost, so these two hold the outlook for the whole undo history.
    last_winnable: int | None = None
    first_unwinnable: int | None = None
    settled: float | None = None  # when it was won, or given up for another deal
    is_copy: bool = False  # a new attempt with no move of its own yet

    @cached_property
    def cards(self) -> str:
        return cards_key(self.game)

    @property
    def is_untouched(self) -> bool:
        return self.is_copy or not self.steps

    @property
    def is_past(self) -> bool:
        """Whether its moves are there for good. An imported win is, though it is no result."""
        is_won = bool(self.win) or (self.game.is_won and not self.is_copy)
        return is_won or self.settled is not None

    @property
    def is_under_way(self) -> bool:
        return self.played and not self.is_past

    def copy(self) -> "SavedGame":
        """A new attempt that starts as this one stands. It is not yet stored."""
        copy = SavedGame(self.game.up_to(0), level=self.level, steps=list(self.steps), is_copy=True)
        copy.replay_from(0, self.step)
        copy.seconds, copy.used_undo, copy.help = self.seconds, self.used_undo, self.help
        copy.learn(self.last_winnable, self.first_unwinnable)
        return copy

    def known(self, count: int) -> tuple[int | None, int | None]:
        """The last position known to be winnable and the first known lost, up to move `count`."""
        last, first = self.last_winnable, self.first_unwinnable
        if self.game.is_won:
            return count, None
        return (
            None if last is None else min(last, count),
            None if first is None or first > count else first,
        )

    def learn(self, last_winnable: int | None, first_unwinnable: int | None) -> None:
        wins = [n for n in (self.last_winnable, last_winnable) if n is not None]
        losses = [n for n in (self.first_unwinnable, first_unwinnable) if n is not None]
        self.last_winnable = max(wins, default=None)
        self.first_unwinnable = min(losses, default=None)

    def play(self, moves: list[Move]) -> None:
        """Play moves as one undo step."""
        before = self.game.move_count
        self.game.play(*moves)
        self.steps[self.step :] = ["+".join(map(str, moves))]
        self.step += 1
        self.played, self.is_copy = True, False
        if self.last_winnable is not None:
            self.last_winnable = min(self.last_winnable, before)
        if self.first_unwinnable is not None and self.first_unwinnable > before:
            self.first_unwinnable = None
        if self.game.is_won:
            self.win = Win(self.game.move_count, self.seconds, self.used_undo, int(self.help))

    def is_replay_of_a_win(self, moves: list[Move]) -> bool:
        """Whether these are the very moves that were undone from here, on the way to a win."""
        undone = "+".join(self.steps[self.step :]).split("+")
        if undone[: len(moves)] != [str(move) for move in moves]:
            return False
        return reduce(Position.play, undone, self.game.position).is_won

    def undo(self) -> None:
        if self.game.undo():
            self.step -= 1
            self.used_undo = True

    def redo(self) -> None:
        self.step += self.game.redo()

    def go_to(self, move_count: int) -> None:
        """Undo or redo until exactly this many moves stand, splitting a step if need be."""
        while self.game.move_count < move_count and self.game.can_redo:
            self.redo()
        while self.game.move_count > move_count:
            self.undo()
        if (inside := move_count - self.game.move_count) and self.game.can_redo:
            moves = self.steps[self.step].split("+")
            self.steps[self.step : self.step + 1] = map("+".join, (moves[:inside], moves[inside:]))
            self.replay_from(self.step, self.step + 1)

    def replay_from(self, first: int, step: int) -> None:
        """Teach the game the steps from `first` on, and leave it at `step`."""
        for text in self.steps[first:]:
            self.game.play(*text.split("+"))
        for _ in self.steps[step:]:
            self.game.undo()
        self.step = step
