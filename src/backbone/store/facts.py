"""The facts: what the player did, as it lies in the database and in a backup.

Play is kept as sittings, and all else as events. Each is checked against these types before
anything trusts it. A change to them needs a new schema and a new version of the backup.
"""

import hashlib
import secrets
from collections.abc import Iterator
from enum import IntFlag
from itertools import accumulate, chain, repeat
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, json

from backbone.engine import Game, Position
from backbone.engine.options import format_options, split_options

Count = Annotated[int, Meta(ge=0, le=2**53)]
Seconds = Annotated[float, Meta(ge=0, le=1e11)]
Flag = Annotated[int, Meta(ge=0, le=1)]
HelpKinds = Annotated[int, Meta(ge=0, le=2**16)]
Text = Annotated[str, Meta(max_length=1000)]
LongText = Annotated[str, Meta(max_length=1_000_000)]
_MAX_MILLISECONDS = 10**15
Milliseconds = Annotated[int, Meta(ge=0, le=_MAX_MILLISECONDS)]
Zone = Annotated[int, Meta(ge=-86_400, le=86_400)]  # seconds east of UTC

# What an action may be besides a step, which is a move or several joined by "+".
UNDO, REDO, END_GUIDE = "undo", "redo", "end-guide"
GO_TO = "go-to:"  # followed by a count of moves
FINISH = "finish:"  # followed by a step

# The kinds of event.
HELP = "help"  # about a `cards_key`; its data is the number of a kind of help
HELPED = "helped"  # about a `cards_key`; its data starts a `position_key`, or is empty for all
REPORT = "report"  # about a `line_key`; its data is an `Assessment` in JSON
COACH_SCORE = "coach score"  # about a `cards_key`; its data is a number
AFRESH = (
    "afresh"  # about nothing; its data is empty, or the `Timestamp.order` of one that it undoes
)
MISTAKE = "mistake"  # about a `cards_key`; its data is a `MistakeRow` in JSON
CHALLENGE = "challenge"  # about a `cards_key`; its data is a link with a friend's game
PRACTICE = "practice"  # about a position's key; its data is a `practice.Outcome`, or:
FIRST_TRY = "first try"  # all that earlier releases kept of a solved position

WON = -1  # as an action's `finish`


class Help(IntFlag):
    """The kinds of help. They are stored as these numbers."""

    HINT = 1
    OUTLOOK = 2
    RESCUE = 4
    SHOWN_LINE = 8
    IMPORTED = 16  # played partly elsewhere, so its time and its help are unknown


class Timestamp(NamedTuple):
    """When something was done."""

    time: Milliseconds  # by the device's clock
    zone: Zone
    lead: Milliseconds = 0  # what puts it after every fact that the device then held

    @property
    def order(self) -> float:
        """Its place among the facts of all devices, in seconds."""
        return (self.time + self.lead) / 1000


class Action(NamedTuple):
    """One thing done in a game, with what the table then showed, so no figure needs a replay."""

    what: str
    time: int  # these three as in `Timestamp`
    zone: int
    lead: int
    clock: int  # milliseconds on the game's own clock
    score: int
    finish: int  # the moves that Finish would make, 0 if it does not show, or WON


class Start(Struct, frozen=True, omit_defaults=True):
    """How an attempt began: its cards, and any moves that it took over."""

    game: Text
    when: Timestamp
    options: Text = ""  # those that differ from the standard rules
    deal: Text | None = None
    pack: Text | None = None
    level: Text = "any"
    score: Count = 0
    steps: LongText = ""
    step: Count = 0  # how many of the steps stand; redo has the rest
    clocks: tuple[Milliseconds, ...] = ()  # the game's clock at each step
    help: HelpKinds = 0
    is_copy: bool = False  # its steps are in the history already, or don't belong there
    counts: bool = True  # false for a guided game or a practice position
    practice: Text = ""  # the key of the practice position that it shows


class Row(Struct, frozen=True):
    """A game as schemas 2 and 3 and version 1 of the backup have it."""

    uid: Text | None
    game: Text
    options: Text
    deal: Text | None
    pack: Text | None
    level: Text
    revision: Count
    updated_at: Seconds
    seconds: Seconds
    step: Count
    move_count: Count
    score: Count
    played: Flag
    used_undo: Flag
    help: HelpKinds
    last_winnable: Count | None
    first_unwinnable: Count | None
    win_moves: Count | None
    win_seconds: Seconds | None
    win_undo: Flag | None
    win_help: HelpKinds | None
    steps: LongText
    settled: Seconds | None  # when it was won, or given up for another deal
    is_copy: Flag


class Snapshot(Struct, frozen=True, omit_defaults=True):
    """A game from a release that kept only its latest state."""

    row: Row
    zone: Zone  # of the device that converted it, as the row has none
    # For a game with no result yet:
    order: Seconds = 0  # where its result will go
    open_until: Seconds = 0  # the last move known not to have ended it
    finish: Count = 0  # as in `Action`


_Column = Annotated[list[int], Meta(max_length=10_000)]


class Sitting(Struct, omit_defaults=True):
    """The actions that one process made in one attempt, without a break.

    Only that process adds to it, so of two copies one is always the start of the other. It has
    a `start`, or a `snapshot`, or goes on `after` so many actions of another sitting.
    """

    attempt: Text
    id: Text
    start: Start | None = None
    snapshot: Snapshot | None = None
    after: tuple[Text, Count] | None = None
    cards: Text = ""  # the `cards_key`, by which help is found
    # The actions, field by field, which packs far better. Each number is the change from the
    # action before, and zeros at the end are left out.
    what: LongText = ""
    time: _Column = []
    zone: _Column = []
    lead: _Column = []
    clock: _Column = []
    score: _Column = []
    finish: _Column = []
    # Any process may raise these two, and of two copies the greater value holds.
    seconds: Seconds = 0  # on the game's clock, which runs on after the last action
    migrated: bool = False  # the snapshot was a device's own last state, not just a backup's

    def __post_init__(self) -> None:
        if [self.start, self.snapshot, self.after].count(None) != 2:
            raise ValueError("A sitting has one beginning.")
        if any(sum(map(abs, column)) > _MAX_MILLISECONDS for column in self._columns):
            raise ValueError("A number is out of range.")

    @property
    def length(self) -> int:
        """The number of actions."""
        return len(self.what.split())

    @property
    def actions(self) -> Iterator[Action]:
        """The actions, in order."""
        columns = (accumulate(chain(column, repeat(0))) for column in self._columns)
        return map(Action._make, zip(self.what.split(), *columns, strict=False))

    def append(self, action: Action) -> None:
        """Add an action at the end."""
        length = self.length
        self.what = f"{self.what} {action.what}".lstrip()
        for column, value in zip(self._columns, action[1:], strict=True):
            if change := value - sum(column):
                column += [0] * (length - len(column)) + [change]

    @property
    def _columns(self) -> tuple[list[int], ...]:
        return self.time, self.zone, self.lead, self.clock, self.score, self.finish


class Event(Struct, frozen=True):
    """Any fact that is not play. One of an unknown kind is kept, backed up and restored."""

    kind: Text
    subject: Text  # what it is about, and is looked up by
    when: Timestamp
    data: LongText


class MistakeRow(Struct):
    """One finding about one move."""

    key: Text
    cards: Text  # as `SavedGame.cards`
    record: LongText  # up to the move before
    finding: LongText  # JSON
    certainty: Count  # a finding gives way only to one that is more certain
    found_at: Seconds

    def as_event(self, when: Timestamp | None = None) -> Event:
        """The fact of its finding. One from an earlier release has only `found_at` to date it."""
        when = when or Timestamp(round(1000 * self.found_at), 0)
        return Event(MISTAKE, self.cards, when, json.encode(self).decode())


class PracticeRow(Struct):
    """A position as schema 3 and version 1 of the backup have it."""

    key: Text
    tried_at: Seconds
    solved: Flag

    def as_event(self) -> Event:
        """The fact that it stands for."""
        when = Timestamp(round(1000 * self.tried_at), 0)
        return Event(PRACTICE, self.key, when, FIRST_TRY if self.solved else "posed")


def new_id() -> str:
    """A name for an attempt or a sitting that no other device will choose."""
    return secrets.token_hex(8)


def digest(*parts: object, length: int = 16) -> str:
    """A name that every device gives to the same things. It is stored, so it may never change."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:length]


def identity(game: Game) -> tuple[str, str, str | None, str | None]:
    """The game, options, deal and pack, from which `dealt` makes the same deal."""
    pack = None if game.deal_number else " ".join(map(str, game.pack))
    return game.id, format_options(game.options), game.deal_number, pack


def dealt(game: str, options: str, deal: str | None, pack: str | None) -> Game:
    """Deal a stored game. Raises ValueError unless these name a deal."""
    rules = split_options(options.split())
    if rules.keys() & {"game", "deal", "pack"}:
        raise ValueError("These are not options.")
    return Game.deal(game, deal, **rules) if deal else Game.from_pack(game, pack or "", **rules)


def line_key(attempt: str, sitting: str, length: int) -> str:
    """The name of a line as it stands, on every device. Any action gives it another."""
    return f"{attempt}/{sitting}/{length}"


def position_key(position: Position) -> str:
    """The same in every attempt that reaches this very position, on any device."""
    piles = [[(card.code, card.serial) for card in cards] for cards in position.piles.values()]
    options = sorted((name, int(value)) for name, value in position.rules.options.items())
    return digest(options, piles, position.round, position.direction, length=24)


def cards_key(game: Game) -> str:
    """The same for the same cards under the same rules, whatever name or number dealt them."""
    rules = game.position.rules
    options = sorted((name, int(value)) for name, value in rules.options.items())
    return digest(rules.family, options, [card.code for card in game.pack], length=24)
