"""Why a move is good, as data. `wording.reasons` puts it into words."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, Self

from backbone.engine import Card


class Why(StrEnum):
    """The kinds of reason. Each says what it claims, in the fields of `Reason`."""

    FREES = auto()
    """The last of `moves` takes `goal` to `target`, onto `card`, which it can't do now.

    `number` is 1 if that turns up a hidden card.
    """
    RUNS = auto()
    """Within `moves`, `cards` go to the foundations, which they can't do without the first."""
    MAKES_SPACE = auto()
    """After `moves`, `target` is one more empty place. It is wanted as in KEEPS_SPACE."""
    COSTS_NO_SPACE = auto()
    """The move fills an empty place like `target`, but after `moves` as many are empty again."""
    DIGS = auto()
    """`goal` comes nearer the top. It fits on `target`, onto `card`, after `cards`."""
    PREPARES = auto()
    """Afterwards, `goal` lacks only `cards` of the `number` that must go to `target` before it."""
    NEEDED_SOON = auto()
    """Only `cards` must go to a foundation before `card`. `goal`, if any, goes there after it."""
    NEEDED_LATER = auto()
    """Without this move, `card` can't go to `target` as planned, `number` moves later."""
    SPARES = auto()
    """`card` is covered, and not `goal`, which is nearer a foundation, or lacks only `cards`."""
    UNBLOCKS = auto()
    """`number` cards or more must go to a foundation before `card`, which holds up others."""
    DIRECTION = auto()
    """`number` is the better way to build, 1 or -1, and `chances` are its own and the other's.

    That way, `cards` near the braid's top come early, and `deep` ones late. `card`, if any, is
    held back because it would set the other way.
    """
    HOLDS_FOR_TWIN = auto()
    """`card` would take the only place on `target`'s kind of pile for its twin, `goal`."""
    HOLDS_AS_BASE = auto()
    """`card` could go to a foundation, but takes `cards[0]`, which lies at `goal` or is to come."""
    KEEPS_SPACE = auto()
    """`target` stays empty for `cards[0]`, which comes in `number` draws, or which `goal` needs."""
    PASSES = auto()
    """`target` stays empty, as `number` cards or more must go to a foundation before `card`."""
    WAITS = auto()
    """`goal` lacks only `cards` to go to `target`, and they come after `number` redeals."""
    DRAWS_TO = auto()
    """After `number` draws, `cards[0]` goes to `target`, onto `card`, and frees `goal`."""

    # True, but no purpose.
    SAFE = auto()
    """The move can't turn a win into a loss."""
    ONLY_MOVE = auto()
    """No other move changes anything."""
    BLOCKS_NOTHING = auto()
    """The card is nearer to a foundation than `card`, which it covers."""
    TWIN_IS_BURIED = auto()
    """The foundation can't have the card's twin instead, as that is `goal`, deep in a waste."""
    TURNS_UP = auto()
    """One of `number` hidden cards turns up."""
    CHANCES = auto()
    """`chances` are this move's and the best other's."""
    UNKNOWN = auto()


_NO_PURPOSE = frozenset(list(Why)[list(Why).index(Why.SAFE) :])


class Spot(NamedTuple):
    """Where a card lies, and under how many others."""

    card: Card
    pile: str
    depth: int = 0


class Reason(NamedTuple):
    why: Why
    card: Card | None = None
    goal: Spot | None = None
    target: str = ""
    cards: tuple[Card, ...] = ()
    deep: tuple[Card, ...] = ()
    number: int = 0
    moves: int = 1  # the length of the combination that this move starts
    chances: tuple[float, ...] = ()

    @property
    def has_purpose(self) -> bool:
        return self.why not in _NO_PURPOSE

    @property
    def named(self) -> list[Card]:
        """The cards to point out. One that has yet to come is no card of the table's."""
        every = (self.goal and self.goal.card, self.card, *self.cards, *self.deep)
        return [card for card in every if card]

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {
            "card": self.card and _written(self.card),
            "goal": self.goal and (_written(self.goal.card), *self.goal[1:]),
            "cards": [_written(card) for card in self.cards],
            "deep": [_written(card) for card in self.deep],
        }

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> Self:
        card, goal = fields["card"], fields["goal"]
        return cls(**fields)._replace(
            why=Why(fields["why"]),
            card=card and Card(*card),
            goal=goal and Spot(Card(*goal[0]), *goal[1:]),
            cards=tuple(Card(*each) for each in fields["cards"]),
            deep=tuple(Card(*each) for each in fields["deep"]),
            chances=tuple(fields["chances"]),
        )


def _written(card: Card) -> tuple[int, int, int]:
    return card.rank, card.suit, card.serial
