"""What the `simulator` module of a family gives to a player who can't see every card.

This is all that the fair player and its trainer know of a family. Steps are taken in the order of
play, with no hindsight. No kernel but `reveal` may depend on where an unseen card lies.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from backbone.engine import Card, Move, Position
from backbone.kernels.jit import kernel
from backbone.kernels.keys import Key
from backbone.kernels.network import Features
from backbone.kernels.structs import Array
from backbone.solver.search.contract import LogEntry, MoveLog

# The *phase* of a state says whether a search can go on from it.
SHOWS_BLANK = 0
"""A card that was never seen has come to the top of a pile."""
DRAW_UNKNOWN = 1
"""The next draw or redeal leads to a card that the player can't name. Without memory, all do."""
DRAW_KNOWN = 2
"""The next draw or redeal leads to a card that the player recalls."""
STOCK_SPENT = 3
"""No draw or redeal is left."""


class EncodedPosition(NamedTuple):
    """A position as the kernels take it."""

    roots: list[Any]
    """Its state. Braid gives one for each direction, until that is fixed."""
    context: Any
    decode: Callable[[list[LogEntry]], Iterable[Move]]


class Encoder(Protocol):
    def __call__(
        self, position: Position, unseen: Sequence[Card], old_context: Any, memory: bool = True
    ) -> EncodedPosition:
        """Encode a position with blanks, given the cards that those stand for.

        `old_context` is None, or a context made under the same rules that is no longer needed.
        Without `memory` the kernels never read the stock's order, not even after a redeal.
        """


@kernel
def _never(state: Any, context: Any) -> bool:
    return False


@dataclass(frozen=True, eq=False)
class Simulator:
    networks: Mapping[str, int]
    """Each network's name and rows. The first is the player's. Another reads only the features
    that its rows reach, and learns from the same games."""
    encode: Encoder
    turn_step: int
    """The step that draws or redeals. In the phase DRAW_UNKNOWN that is left to `reveal`."""

    # These are kernels, which take a state and its context first.
    list_steps: Callable[[Any, Any, Array[int]], int]
    play: Callable[[Any, Any, int, MoveLog], None]
    """Take a step, and then `play_safe_moves`."""
    play_safe_moves: Callable[[Any, Any, MoveLog], None]
    """Make the moves that can do no harm."""
    transposition_key: Callable[[Any, Any], Key]
    phase: Callable[[Any, Any], int]
    cards_left: Callable[[Any, Any], int]
    """Count the cards that stand between a state and its win."""
    add_features: Callable[[Any, Any, Features], None]
    """Add the features that the network judges. Before an unknown draw, it judges making that."""
    deal_unseen: Callable[[Any, Any, Array[int]], None]
    """Hide these codes under a root's blanks, the first on top of the stock."""
    reveal: Callable[[Any, Any, MoveLog], None]
    """Turn up the blanks that show, or else make the unknown draw, as `deal_unseen` laid them."""
    is_hopeless: Callable[[Any, Any], bool] = _never
    """Say whether the cards in view show the game to be lost."""

    memory_network: str | None = None
    """A network for the player with memory alone, if there is one. It has the first one's rows."""

    def network(self, *, memory: bool) -> str:
        """Name the network that a player rates states with."""
        return (memory and self.memory_network) or next(iter(self.networks))

    @property
    def kernels(self) -> tuple[Callable[..., Any], ...]:
        """The parts of an `entry` that calls them."""
        return tuple(filter(callable, (vars(self) | {"encode": None}).values()))
