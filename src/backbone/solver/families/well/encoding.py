"""From an engine position to a Well search's first state."""

from backbone.engine import Kind, Position
from backbone.solver.families.stacks import NO_CARD, fill
from backbone.solver.families.well.model import (
    MAX_ROWS,
    MAX_WASTES,
    RESERVES,
    SUITS,
    Context,
    State,
)
from backbone.solver.search.contract import move_decoder

_GROUPS = {"t": RESERVES, "o": MAX_ROWS - RESERVES, "r": RESERVES, "w": MAX_WASTES, "f": SUITS}
_NAMES = {letter: [f"{letter}{n + 1}" for n in range(count)] for letter, count in _GROUPS.items()}

decode = move_decoder([name for names in _NAMES.values() for name in names])


def encode(position: Position) -> State:
    piles = {
        letter: [position.piles.get(name, ()) for name in names] for letter, names in _NAMES.items()
    }
    rows = piles["t"] + piles["o"]
    state = State.new()
    board = state.board
    board.home[:] = [len(pile) for pile in piles["f"]]
    board.reserve[:] = [len(pile) for pile in piles["r"]]
    board.top[:] = [row[-1].code if row else NO_CARD for row in rows]
    board.size[:] = [len(row) for row in rows]
    fill(state.talon, [*piles["w"], position.piles["s"]])
    state.round = position.round
    return state


def fill_context(context: Context, position: Position, *, pruned: bool) -> None:
    """Fill in the rules and the reserves."""
    rules = position.rules
    context.pruned, context.outer_any = pruned, bool(rules.options["outer_any"])
    context.rows, context.wastes = RESERVES + rules.options["outer"], rules.options["wastes"]
    context.rounds = rules.redeals + 1
    for cards, name in zip(context.reserves, rules.names(Kind.RESERVE), strict=True):
        cards[: len(position.piles[name])] = [card.code for card in position.piles[name]]
