"""The solver with a memory for wins, so that following a known line needs no search."""

from collections.abc import Callable

from backbone.engine import Move, Position
from backbone.solver import Result, Verdict, solve

_REMEMBERED_POSITIONS = 20_000


class Interrupted(Exception):
    """The work was cancelled, or must make way for something more urgent."""


class Oracle:
    """Decides positions, seeing every card. `interrupted` is asked often, and stops the work."""

    def __init__(self, interrupted: Callable[[], bool] = lambda: False) -> None:
        self.interrupted = interrupted
        self._wins: dict[Position, tuple[tuple[Move, ...], int]] = {}

    def check(self) -> None:
        """Raise Interrupted if the work should stop."""
        if self.interrupted():
            raise Interrupted

    def decide(self, position: Position, seconds: float) -> Result:
        """Give a remembered win, or else search for up to `seconds`."""
        self.check()
        if (line := self.known_line(position)) is None:
            result = solve(position, seconds=seconds, cancel=self.interrupted)
        else:
            result = Result(Verdict.WINNABLE, line, 0, 0.0)
        if result.verdict is not Verdict.WINNABLE:
            self.check()
        elif position not in self._wins:
            self.remember(position, result.moves)
        return result

    def verdict(self, position: Position, nodes: int) -> Verdict:
        """Search a made-up position briefly, and remember nothing of it."""
        verdict = solve(position, nodes=nodes, cancel=self.interrupted).verdict
        self.check()
        return verdict

    def known_line(self, position: Position) -> tuple[Move, ...] | None:
        """A win from here, if this position or one a move away is on a known line."""
        if known := self._wins.get(position):
            return known[0][known[1] :]
        for move in position.legal_moves():
            if known := self._wins.get(position.play(move)):
                return (move, *known[0][known[1] :])
        return None

    def remember(self, position: Position, line: tuple[Move, ...]) -> None:
        """Keep a line that wins from this position."""
        if len(self._wins) > _REMEMBERED_POSITIONS:
            self._wins.clear()
        for played, move in enumerate(line):
            self._wins[position] = (line, played)
            position = position.play(move)
