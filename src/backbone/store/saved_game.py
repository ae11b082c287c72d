"""A game together with what the store keeps about it: redo tail, clock, help and outlook."""

from dataclasses import dataclass, field
from enum import IntFlag
from typing import NamedTuple

from backbone.engine import Game, IllegalMove, Move
from backbone.engine.record import MAX_MOVES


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

    @property
    def outlook(self) -> str | None:
        """What is known of the present position: "winnable", "unwinnable" or None."""
        count = self.game.move_count
        if self.game.is_won or (self.last_winnable is not None and count <= self.last_winnable):
            return "winnable"
        if self.first_unwinnable is not None and count >= self.first_unwinnable:
            return "unwinnable"
        return None

    def learn(self, last_winnable: int | None, first_unwinnable: int | None) -> None:
        wins = [n for n in (self.last_winnable, last_winnable) if n is not None]
        losses = [n for n in (self.first_unwinnable, first_unwinnable) if n is not None]
        self.last_winnable = max(wins, default=None)
        self.first_unwinnable = min(losses, default=None)

    def play(self, moves: list[Move]) -> None:
        """Play moves as one undo step."""
        before = self.game.move_count
        if before + len(moves) > MAX_MOVES:
            raise IllegalMove(f"A saved game holds at most {MAX_MOVES:,} moves.")
        self.game.play(*moves)
        self.steps[self.step :] = ["+".join(map(str, moves))]
        self.step += 1
        self.played = True
        if self.last_winnable is not None:
            self.last_winnable = min(self.last_winnable, before)
        if self.first_unwinnable is not None and self.first_unwinnable > before:
            self.first_unwinnable = None
        if self.game.is_won and not self.win:
            self.win = Win(self.game.move_count, self.seconds, self.used_undo, int(self.help))

    def undo(self) -> None:
        if self.game.undo():
            self.step -= 1
            self.used_undo = True

    def redo(self) -> None:
        self.step += self.game.redo()

    def go_back(self, move_count: int) -> None:
        """Undo until exactly this many moves stand, splitting a step if need be."""
        while self.game.move_count > move_count:
            self.undo()
        if inside := move_count - self.game.move_count:
            if not self.game.can_redo:
                return
            moves = self.steps[self.step].split("+")
            if inside < len(moves):
                self.steps[self.step : self.step + 1] = [
                    "+".join(moves[:inside]),
                    "+".join(moves[inside:]),
                ]
                self.replay_from(self.step, self.step + 1)

    def replay_from(self, first: int, step: int) -> None:
        """Teach the game the steps from `first` on, and leave it at `step`."""
        for text in self.steps[first:]:
            self.game.play(*text.split("+"))
        for _ in self.steps[step:]:
            self.game.undo()
        self.step = step
