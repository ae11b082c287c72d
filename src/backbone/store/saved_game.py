"""A stored line, replayed so that it can be shown and played on."""

from dataclasses import dataclass
from functools import cached_property, reduce

from backbone.engine import Game, Move, Position, assist
from backbone.store.entries import Entry
from backbone.store.facts import WON, Action, Help, Timestamp, cards_key, dealt
from backbone.store.lines import Line, moves_in


def replayed(line: Line) -> Game:
    """A line's game, with its undo and redo. Raises ValueError if the rules refuse it."""
    start, history = line.start, line.history
    game = dealt(start.game, start.options, start.deal, start.pack)
    for step in history.steps:
        game.play(*step.split("+"))
    for _ in history.steps[history.step :]:
        game.undo()
    return game


@dataclass
class SavedGame:
    """Get one from `Games`, and change it only through that."""

    id: int
    revision: int  # rises with each action, so that a window can tell that it is out of date
    game: Game
    line: Line
    entry: Entry
    is_under_way: bool = False  # played, and neither won nor lost
    is_past: bool = False  # its result stands for good, so play goes on in a new attempt
    # Counts of moves. Whatever precedes a winnable position is winnable, and whatever follows
    # a lost one is lost, so these two hold what is proved about the whole undo history.
    last_winnable: int | None = None
    first_unwinnable: int | None = None

    @cached_property
    def cards(self) -> str:
        """The key under which help and mistakes with these cards are kept."""
        return cards_key(self.game)

    @property
    def level(self) -> str:
        """The grade of the deal that was asked for, or "daily", or `GUIDED`."""
        return self.line.level

    @property
    def seconds(self) -> float:
        """The time on the game's clock."""
        return self.entry.seconds

    @property
    def help(self) -> Help:
        """The help that its moves have had."""
        return Help(self.entry.help)

    @property
    def is_copy(self) -> bool:
        """Whether it has only the moves of another game so far."""
        return self.line.start.is_copy and not self.line.played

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
        """Add to what is proved, in memory."""
        wins = [n for n in (self.last_winnable, last_winnable) if n is not None]
        losses = [n for n in (self.first_unwinnable, first_unwinnable) if n is not None]
        self.last_winnable = max(wins, default=None)
        self.first_unwinnable = min(losses, default=None)

    @property
    def undone(self) -> list[str]:
        """The moves that redo would bring back."""
        history = self.line.history
        return [move for step in history.steps[history.step :] for move in step.split("+")]

    def is_replay_of_a_win(self, moves: list[Move]) -> bool:
        """Whether these are the very moves that were undone from here, on the way to a win."""
        if self.undone[: len(moves)] != [str(move) for move in moves]:
            return False
        return reduce(Position.play, self.undone, self.game.position).is_won

    def perform(self, what: str, when: Timestamp, seconds: float) -> Action:
        """Carry out an action in memory, and return it as a fact. Raises IllegalMove."""
        line, history = self.line, self.line.history
        clock = round(1000 * max(self.seconds, seconds))
        step, step_count = history.step, len(history.steps)
        if moves := moves_in(what):
            self.last_winnable, self.first_unwinnable = self.known(self.game.move_count)
            self.game.play(*moves)
        line.used_undo |= history.apply(what, clock)
        if not moves:
            self._follow_history(step, step_count)
            if self.is_copy:  # the clock goes back and forth with the moves taken over
                clock = history.clock
        position = self.game.position
        finish = WON if position.is_won else len(assist.finishing_moves(position))
        action = Action(what, *when, clock, position.score, finish)
        line.note(action, self.cards)
        return action

    def _follow_history(self, step: int, step_count: int) -> None:
        """Undo or redo the game from `step` to where the undo history now stands."""
        history = self.line.history
        if len(history.steps) != step_count:  # a step has been split
            self.game = replayed(self.line)
            return
        for _ in range(history.step, step):
            self.game.undo()
        for _ in range(step, history.step):
            self.game.redo()
