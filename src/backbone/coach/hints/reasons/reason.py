"""Why one move is better than another, as data. `wording.reasons` puts it into words."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

import msgspec

from backbone.engine import Card, Move, Position

MOVES_AHEAD = 5
"""No reason rests on more moves than this, beyond the one that it explains."""

_CLOSE = 0.02  # two moves whose chances differ by less are about as good
_CLEAR_ODDS = 2


class Why(StrEnum):
    """The kinds of fact. Each says what it claims, in the fields of `Fact`.

    To "need `cards`" is to fit on `target` once those have gone there, in that order.
    """

    # What a plan achieves, which its later moves can't without the first.
    FREES = auto()
    """The last move takes `goal` off the cards that it blocks, or out of a waste, to `target`.

    `number` hidden cards then turn up.
    """
    RUNS = auto()
    """`cards` go to the foundations."""
    MAKES_SPACE = auto()
    """`target` is one more empty place."""
    COSTS_NO_SPACE = auto()
    """The first move fills an empty place like `target`, but as many end up empty as before."""
    COMBINES = auto()
    """`line` frees `cards`, and leaves `number` more places empty. Or else it scores `goal`.

    It may be long.
    """

    # What one move achieves.
    CLEARS = auto()
    """`card` stops blocking others, and `number` hidden cards turn up.

    `goal`, if any, is among those that it blocked, and needs `cards`.
    """
    PREPARES = auto()
    """`goal` is stuck. Afterwards it needs only `cards`, which is less than before."""
    PARKS = auto()
    """`card` stays in reach, and needs only `cards`."""
    NEAR_BASE = auto()
    """`card` stays in reach, and is `number` ranks above Braid's base rank (below, if negative)."""
    SAVES = auto()
    """`card` leaves a waste, and takes no place that a blocking card needs."""
    STORES = auto()
    """`card` must leave the waste before the next draw, and fits on no other card."""
    SAFE = auto()
    """The move can't turn a win into a loss."""
    HARMLESS = auto()
    """`card` goes to a foundation, and no card in sight needs it or the place that it takes."""
    DIRECTION = auto()
    """Building `number` (1 up, -1 down) takes `cards`, near the braid's free end, early.

    The other way would need `others` early, which lie deep in the braid.
    """

    # What a draw or a redeal is for.
    NOTHING_ELSE = auto()
    """No move scores, empties a row, or takes a card from a waste or a blocking pile.

    `number` is how many other moves there are.
    """
    WAITS = auto()
    """`goal` is stuck, and needs `cards`. The first of those may come from the stock."""

    # What is wrong with the other move, which moves `card`.
    TAKES_PLACE = auto()
    """It leaves no place for its twin `goal`, which then needs `cards` on `target`, if any.

    `others` is a copy of one of those that lies under the twin, where it is harder still to get.
    """
    STALLS = auto()
    """Two foundations want it. It leaves `target` waiting for its twin `goal`, which is stuck.

    `others` can go only to `target`, and are in the twin's way.
    """
    REMOVES_BASE = auto()
    """`goal` could be built on it where it lies, and has no other place."""
    BURIES = auto()
    """It covers `goal`, which needs only `cards`. It needs `number` cards itself, which is more."""
    BURIES_MORE = auto()
    """It covers `cards`, which need fewer cards than it does. The advised move covers `number`."""
    PINS = auto()
    """It covers `goal`, whose row would be refilled, or be the one empty row, if it left."""
    FILLS_SPACE = auto()
    """It fills `target`, and `number` cards or more must go to a foundation before it.

    `goal`, if any, is one of those, which can't be reached now and won't be drawn this round.
    `others` is the card that it uncovers, if it blocked one, which has no place.
    `cards` is the only one that it needs, if it blocks others and could soon leave by itself.
    """
    DOUBLES = auto()
    """It fills `target`, though its twin `goal` is in reach already."""
    DIGS_LESS = auto()
    """It uncovers `goal`, which has no place."""
    DRAWS_PAST = auto()
    """It is a draw, and covers `goal`, which the plan uses."""
    STRANDS = auto()
    """It fills the only place for `goal`, which the plan takes from a waste before a draw."""
    SPOILS = auto()
    """After it, the plan can't move `goal`. Its first move that fails goes to `target`.

    `others` is that move's card, if it is not `goal`.
    """
    UPSETS = auto()
    """After it, `line` fails, whose gain is given as for COMBINES. `others` is the card that fails.

    `target` is where that card goes, if the move itself is in its way. With no gain, the line
    only borrows the empty place that the move fills.
    """
    WRONG_WAY = auto()
    """It sets the direction. The fields are those of DIRECTION, for the other way."""
    TAKES_BACK = auto()
    """It takes `card` off a foundation, and no blocking card can be built on it."""

    # What memory holds against the other move. `goal` is the card recalled.
    MISSES = auto()
    """`line` draws `goal` and plays it to `target`, which fails after this move."""
    KEEPS_PLACE = auto()
    """`goal` is drawn soon, and fits on `target` after `line`. After this move it fits nowhere."""
    PLAYS_LATER = auto()
    """No one card decides. `line` draws `goal` and plays it to `target`.

    If there is a `card`, the line goes on until it makes this move too.
    """
    OPENS_PLACE = auto()
    """No one card decides. `goal` is drawn soon, and fits on `target` only once `line` is made."""
    COMES_NEXT = auto()
    """No one card decides. `cards` are the next to be drawn, and `goal` is the first of them."""
    WAITS_IN_VAIN = auto()
    """It holds `card` back for `goal`, which is far down the stock or face down on the table."""

    # Why the other move does no harm.
    SAME_PLAN = auto()
    """The plan can still be played after it."""
    REVERSIBLE = auto()
    """The next move can undo it."""

    # What has changed since `card` was held back for `goal`. `cards` have turned up since,
    # and `number` moves have been made.
    GOAL_GONE = auto()
    """`goal` has moved."""
    GOAL_HAS_PLACE = auto()
    """`goal` has a place whether or not `card` moves."""
    WAITED_ENOUGH = auto()
    """`goal` could still use the place."""
    HAS_COME = auto()
    """`card`, which was awaited, has been drawn and is not played."""
    NOT_COME = auto()
    """`card` was awaited for `others`, and was not drawn. The move buries `others` in a reserve."""
    WORTH_PARKING = auto()
    """The plan ends by parking `card`, which was drawn past when `line` would have parked it."""
    CLOSE_CALL = auto()
    """The same, where parking it then was not clearly worse than the draw."""
    MAKES_WAY = auto()
    """The plan parks such a card on the way to its aim."""
    PUT_OFF = auto()
    """The last hint drew, and warned of `line`, which moves `card` as this hint does."""
    UNDOES = auto()
    """`card` comes off the foundation to which it has just gone."""

    # Why the game is as good as lost.
    DEADLOCK = auto()
    """`card` comes off the braid before `goal`, which a foundation needs first.

    `number` is the direction for which that holds, while the direction is open.
    """
    OUT_OF_REACH = auto()
    """`target` needs `goal` within a few cards, and every copy of it lies deep."""
    BACKLOG = auto()
    """`number` cards lie under others in piles that must be worked off."""
    STOCK_ORDER = auto()
    """The table shows nothing, but the order of the stock is proved to leave no win."""


NO_DRAWBACK = (Why.SAME_PLAN, Why.REVERSIBLE)
"""The facts about another move that are no drawback."""


class Hope(StrEnum):
    """How a game stands that is not as good as lost."""

    SLIM = auto()  # by the table and from memory, it nearly is
    REAL = auto()  # from memory, it is clearly not


class Spot(NamedTuple):
    """A card, its pile, and how many cards lie on it. One that is still to come has no pile."""

    code: int
    pile: str = ""
    depth: int = 0

    @property
    def card(self) -> Card:
        return Card.from_code(self.code)


class Fact(NamedTuple):
    """One claim. Its spots say where the cards lie in the position that is being explained."""

    why: Why
    card: Spot | None = None
    goal: Spot | None = None
    target: str = ""
    cards: tuple[Spot, ...] = ()
    others: tuple[Spot, ...] = ()
    number: int = 0
    line: tuple[Move, ...] = ()

    @property
    def is_far_ahead(self) -> bool:
        """Whether it rests on more moves than a player can be asked to foresee."""
        return len(self.line) > MOVES_AHEAD + 1

    @property
    def spots(self) -> list[Spot]:
        return [spot for spot in (self.goal, self.card, *self.cards, *self.others) if spot]

    @property
    def deciding(self) -> list[Spot]:
        """The cards that make the difference, as against those that only fill in the picture."""
        if self.why is Why.WAITS:
            return []
        needed = () if self.why is Why.TAKES_PLACE else self.cards
        return [spot for spot in (self.goal, *needed) if spot]


class Rival(NamedTuple):
    """A move that a player might make in place of the advised one, and what tells them apart."""

    move: Move
    fact: Fact | None = None
    chance: float | None = None
    has_drawback: bool = False  # even if it is not told, as the chances don't bear it out


class Reason(NamedTuple):
    """Why to play `plan[0]`: what that achieves, and what is wrong with the obvious others."""

    plan: tuple[Move, ...]  # the line's opening, for as long as it keeps to the chain
    purpose: Fact | None = None
    chain: tuple[Move, ...] = ()  # the moves that the purpose needs, if it needs several
    rivals: tuple[Rival, ...] = ()
    chance: float | None = None
    is_under_way: bool = False  # the moves just played began the plan
    waiting: Spot | None = None  # the goal of a plan that has begun, and goes on later
    cost: Fact | None = None  # a drawback of the advised move itself, which the coach accepts
    change: Fact | None = None  # why a move is now right that was not, or the reverse
    recalled: Spot | None = None  # the card whose place a hint from memory recalls
    is_sure_win: bool = False  # by the order of the stock, the line is proved to win
    obstacles: tuple[Fact, ...] = ()  # why the game is as good as lost, if it is
    hope: Hope | None = None  # of a hint's first step

    def is_close(self, rival: Rival) -> bool:
        """Whether the rival is rated about as good."""
        if self.chance is None or rival.chance is None:
            return False
        return self.chance - rival.chance < _CLOSE

    def is_ahead_of(self, rival: Rival) -> bool:
        """Whether the advised move is rated higher: by 2 points, or by twice the odds."""
        if self.chance is None or rival.chance is None:
            return False
        own, other = self.chance * (1 - rival.chance), rival.chance * (1 - self.chance)
        return own > _CLEAR_ODDS * other or not self.is_close(rival)

    def holds_back(self, position: Position, rival: Rival) -> bool:
        """Whether the advice is to draw or redeal, though the rival would score."""
        return not self.plan[0].target and position.play(rival.move).score > position.score

    def as_json(self) -> Any:
        return msgspec.to_builtins(self)

    @classmethod
    def from_json(cls, fields: Any) -> Self:
        return msgspec.convert(fields, cls)
