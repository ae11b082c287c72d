"""From an attempt's sittings to its lines of play. Nothing here reads the database or the rules.

Sittings form a tree, and each path from a root to an end is a line. An attempt has one line,
unless it was played on in two ways on two devices.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Self

from backbone.store.facts import (
    END_GUIDE,
    FINISH,
    GO_TO,
    REDO,
    UNDO,
    WON,
    Action,
    Sitting,
    Snapshot,
    Start,
    Timestamp,
)

GUIDED = "lesson"  # the level of a game while its guide shows; the value is stored
CLOSED = -1.0  # as `Line.open_until`


def moves_in(what: str) -> list[str]:
    """The moves that an action plays. Undo, redo and the like play none."""
    if what in (UNDO, REDO, END_GUIDE) or what.startswith(GO_TO):
        return []
    return what.removeprefix(FINISH).split("+")


@dataclass
class UndoHistory:
    """The steps of a game, each a move or several joined by "+", which undo together."""

    steps: list[str]
    clocks: list[int]  # milliseconds on the game's clock at each step
    step: int  # how many stand; redo has the rest

    @property
    def move_count(self) -> int:
        """The number of moves that stand."""
        return self.step + "".join(self.steps[: self.step]).count("+")

    @property
    def text(self) -> str:
        """Every move, undone or not, with a space after each."""
        return " ".join([*self.steps, ""]).replace("+", " ")

    @property
    def clock(self) -> int:
        """The game's clock at the last step that stands."""
        return self.clocks[self.step - 1] if self.step else 0

    def apply(self, what: str, clock: int) -> bool:
        """Carry out an action. Says whether it took moves back. Raises ValueError for nonsense."""
        if what == UNDO:
            self.step = max(self.step - 1, 0)
            return True
        if what == REDO:
            self.step = min(self.step + 1, len(self.steps))
        elif what.startswith(GO_TO):
            before = self.move_count
            self.go_to(int(what.removeprefix(GO_TO)))
            return self.move_count < before
        elif what != END_GUIDE:
            self.steps[self.step :] = [what.removeprefix(FINISH)]
            self.clocks[self.step :] = [clock]
            self.step += 1
        return False

    def go_to(self, move_count: int) -> None:
        """Undo or redo until exactly this many moves stand, splitting a step if need be."""
        self.step = 0
        while move_count > 0 and self.step < len(self.steps):
            moves = self.steps[self.step].split("+")
            if len(moves) > move_count:
                parts = moves[:move_count], moves[move_count:]
                self.steps[self.step : self.step + 1] = map("+".join, parts)
                self.clocks.insert(self.step, self.clocks[self.step])
            move_count -= len(moves)
            self.step += 1


@dataclass
class Line:
    """The state that a path of sittings leads to. Its orders are as `Timestamp.order`."""

    start: Start
    history: UndoHistory
    level: str
    score: int
    seconds: float
    time: float  # of the last action, by the device's clock
    local_time: float  # that by which a daily deal is judged, as if the device were at UTC
    last_action: float
    order: float  # of its result
    open_until: float  # a later move in another deal of the game makes it a loss
    last_move: float = 0
    finish: int = 0  # as in `Action`
    played: bool = False  # whether a move has been made in this attempt
    used_undo: bool = False
    snapshot: Snapshot | None = None  # while nothing has been done since
    cards: str = ""  # empty until a move that help could mark
    path: list[str] = field(default_factory=list)  # the ids of its sittings
    length: int = 0  # of the last of them

    @classmethod
    def from_start(cls, start: Start) -> Self:
        """An attempt in which nothing has been done yet."""
        steps, time, order = start.steps.split(), start.when.time / 1000, start.when.order
        clocks = [*start.clocks, *[0] * len(steps)][: len(steps)]
        history = UndoHistory(steps, clocks, min(start.step, len(steps)))
        times = (time, time + start.when.zone, order, order, order)
        return cls(start, history, start.level, start.score, history.clock / 1000, *times)

    @classmethod
    def from_snapshot(cls, snapshot: Snapshot) -> Self:
        """An attempt as an earlier release left it."""
        row, time = snapshot.row, snapshot.row.updated_at
        start = Start(
            *(row.game, Timestamp(0, 0), row.options, row.deal, row.pack, row.level),
            steps=row.steps,
            help=row.help,
            is_copy=bool(row.is_copy),
            counts=bool(row.played) or row.level != GUIDED,
        )
        steps = row.steps.split()
        step = min(row.step, len(steps))
        # Only the whole time was kept, so it is shared evenly among the steps that stand.
        total = round(1000 * row.seconds)
        clocks = [total * count // step for count in range(1, step + 1)]
        history = UndoHistory(steps, clocks + [total] * (len(steps) - step), step)
        if row.settled is not None:
            order, open_until = row.settled, CLOSED
        else:
            # With Finish showing it is no loss, and becomes a win as soon as it is left.
            order, open_until = snapshot.order, inf if snapshot.finish else snapshot.open_until
        times = (time, time + snapshot.zone, time, order, open_until, time * row.played)
        return cls(
            *(start, history, row.level, row.score, row.seconds, *times),
            finish=snapshot.finish if row.win_moves is None else WON,
            played=bool(row.played),
            used_undo=bool(row.used_undo),
            snapshot=snapshot,
        )

    @property
    def is_listed(self) -> bool:
        """Whether it belongs in the history."""
        return bool(self.history.steps) and (self.played or not self.start.is_copy)

    @property
    def is_won(self) -> bool:
        """Whether the player has brought every card home, or to where Finish shows."""
        if self.snapshot:
            return self.finish == WON
        return self.played and self.finish != 0

    def apply(self, action: Action, cards: str) -> None:
        """Go on by one action."""
        self.used_undo |= self.history.apply(action.what, action.clock)
        self.note(action, cards)

    def note(self, action: Action, cards: str) -> None:
        """Take in all of an action but its change to the undo history."""
        what, time, zone, lead, clock, self.score, finish = action
        was_decided = self.played and self.finish != 0
        self.finish, self.seconds, self.snapshot = finish, clock / 1000, None
        if what == END_GUIDE:
            self.level = "winnable"
        if was_decided and what.startswith(FINISH):
            return  # the game was won by the move before
        self.time = time / 1000
        self.last_action = self.order = self.open_until = (time + lead) / 1000
        if not (was_decided and finish):
            self.local_time = self.time + zone
        if moves_in(what):
            self.played, self.last_move, self.cards = True, self.order, cards


def follow(sittings: Mapping[str, Sitting], end: str) -> Line:
    """The line that ends with a sitting. Raises ValueError if any of it is missing or damaged."""
    path: list[tuple[Sitting, int]] = []
    link = (end, sittings[end].length) if end in sittings else None
    while link and link[0] in sittings and len(path) < len(sittings):
        path.append((sittings[link[0]], link[1]))
        link = path[-1][0].after
    if path and (start := path[-1][0].start):
        line = Line.from_start(start)
    elif path and (snapshot := path[-1][0].snapshot):
        line = Line.from_snapshot(snapshot)
    else:
        raise ValueError("The game's beginning is missing.")
    for sitting, length in reversed(path):
        for _, action in zip(range(length), sitting.actions, strict=False):
            line.apply(action, sitting.cards)
        line.path.append(sitting.id)
    line.length = path[0][1]
    if line.finish != WON:
        line.seconds = max(line.seconds, sittings[end].seconds)
    return line


def ends(sittings: Mapping[str, Sitting]) -> list[str]:
    """The ids of the sittings from whose last action no other goes on."""
    continued = {sitting.after for sitting in sittings.values()}
    return [id for id, sitting in sittings.items() if (id, sitting.length) not in continued]


def distinct(lines: list[Line]) -> Iterator[Line]:
    """Yield the line that counts, and then each other that has something of its own.

    The first win counts, or else the line that was played last.
    """
    if len(lines) == 1:
        yield from lines
        return
    texts: list[str] = []
    for line in sorted(lines, key=_rank, reverse=True):
        text = line.history.text
        if not texts or (line.is_listed and not any(it.startswith(text) for it in texts)):
            texts.append(text)
            yield line


def _rank(line: Line) -> tuple[object, ...]:
    when = -line.order if line.is_won else line.last_action
    return line.is_listed, line.is_won, line.played, when, line.finish == WON, line.path[-1]
