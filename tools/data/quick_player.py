"""Guesses in milliseconds whether the no-memory player wins a deal, by its look-ahead alone."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from backbone.engine import Position
from backbone.kernels.jit import entry
from backbone.kernels.jit.naming import short_digest
from backbone.kernels.network import stored_network
from backbone.kernels.structs import Array
from backbone.players.fair.knowledge import on_the_table
from backbone.players.fair.lookahead import (
    CERTAIN,
    ROOT,
    Tree,
    Workspace,
    build_lookahead,
    followed_part,
    new_tree,
    new_workspace,
)
from backbone.players.fair.settings import SETTINGS
from backbone.solver.families.registry import simulator_of
from backbone.solver.families.simulator import DRAW_UNKNOWN, SHOWS_BLANK, Simulator
from backbone.solver.search.tables import NIL

# Each width settles close calls in its own way, as the real player's seeds do.
WIDTHS = (3, 5, 8, 4, 12, 6, 16, 10)
_LOSSES_ALLOWED = 1
MOST_DECISIONS = 2000


def mostly_wins(start: Position) -> bool:
    """Say whether the look-ahead wins a deal at nearly all of `WIDTHS`."""
    simulator, shown = simulator_of(start.rules.family), on_the_table(start)
    encoded = simulator.encode(shown, shown.unknown_cards(), None, False)
    workspace = new_workspace(encoded.context, stored_network(simulator.network(memory=False)))
    limits, play = SETTINGS[start.rules.family].limits, build_play(simulator)
    hidden = [pile[: start.hidden_count(name)] for name, pile in start.piles.items() if name != "s"]
    cards = [*reversed(start.piles["s"]), *(card for pile in hidden for card in pile)]
    pack = np.array([card.code for card in cards], np.int8)

    def wins(width: int) -> bool:
        # Braid has a root for each direction, and the player takes the one that it likes better.
        trees = [new_tree(limits._replace(width=width), root) for root in encoded.roots]
        if len(trees) > 1:
            trees.sort(key=lambda tree: -play(workspace, tree, pack, 0))
        return play(workspace, trees[0], pack, MOST_DECISIONS) == CERTAIN

    losses = 0
    for number, width in enumerate(WIDTHS):
        losses += not wins(width)
        if losses > min(number, _LOSSES_ALLOWED):
            return False
    return True


@cache
def build_play(simulator: Simulator) -> Callable[[Workspace, Tree, Array[int], int], float]:
    """Compile a family's play-out, in which the unseen cards come as `pack` has them."""
    look_ahead, cards_left = build_lookahead(simulator), simulator.cards_left
    deal_unseen, reveal = simulator.deal_unseen, simulator.reveal

    def play(workspace: Workspace, tree: Tree, pack: Array[int], decisions: int) -> float:
        """Make up to so many decisions, and return the log odds of winning from there."""
        states, nodes, context = tree.states, tree.nodes, workspace.context
        deal_unseen(states[ROOT], context, pack)
        while cards_left(states[ROOT], context):
            best, _ = look_ahead(workspace, tree)
            if best == NIL or nodes[best].odds < -CERTAIN / 2:
                return -CERTAIN
            if not decisions:
                return float(nodes[best].odds)
            end, decisions = followed_part(tree, best), decisions - 1
            states[ROOT] = states[end]
            if nodes[end].phase in (SHOWS_BLANK, DRAW_UNKNOWN):
                reveal(states[ROOT], context, workspace.log)
        return CERTAIN

    # The cache of kernels follows only the package's own sources.
    play.__qualname__ += short_digest(Path(__file__).read_bytes())
    return entry(play, look_ahead, *simulator.kernels)
