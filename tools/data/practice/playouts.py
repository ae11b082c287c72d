"""Plays a move out to the end, many times over, with the face-down cards reshuffled.

The player is the fair player's look-ahead without memory, trials or solver. It is a little weaker,
and some hundred times as fast.
"""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

import numpy as np

from backbone.engine import Card, Move, Position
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

_MOST_DECISIONS = 2000
_WIDTHS = {"backbone": 16, "braid": 20, "fort": 20, "casket": 6, "well": 16}


def wins(position: Position, move: Move, seeds: Sequence[int]) -> int:
    """Count the wins, in one reshuffle a seed. With one seed, every move meets the same cards."""
    table = on_the_table(position)
    after, unseen = table.play(move), table.unknown_cards()
    player, won = _player(position.rules.family), 0
    for seed in seeds:
        pack = Random(seed).sample(unseen, len(unseen))
        # The pack starts with the top of the stock, and ends with the other face-down cards.
        turned = {
            name: (*after.piles[name][:-1], pack.pop(-1 if move.target else 0))
            for name in after.unknown_tops()
        }
        won += player.wins(after.with_piles(turned), pack)
    return won


class _Player:
    def __init__(self, family: str) -> None:
        self._simulator, self._contexts = simulator_of(family), {}
        self._network = stored_network(next(iter(self._simulator.networks)))
        self._limits = SETTINGS[family].limits._replace(width=_WIDTHS[family], horizon=1)
        self._play = _build_play(self._simulator)

    def wins(self, table: Position, pack: list[Card]) -> bool:
        start = self._simulator.encode(table, pack, self._contexts.get(table.rules), False)
        self._contexts[table.rules] = start.context
        workspace = new_workspace(start.context, self._network)
        codes = np.array([card.code for card in pack], np.int8)

        def odds_after(root: object, decisions: int) -> float:
            return self._play(workspace, new_tree(self._limits, root), codes, decisions)

        # While Braid's direction is open there is a root for each, and the better one is played.
        root, *others = start.roots
        root = max(start.roots, key=lambda each: odds_after(each, 1)) if others else root
        return odds_after(root, _MOST_DECISIONS) == CERTAIN


_player = cache(_Player)


def _build_play(simulator: Simulator) -> Callable[..., float]:
    look_ahead, cards_left = build_lookahead(simulator), simulator.cards_left
    deal_unseen, reveal = simulator.deal_unseen, simulator.reveal

    def play(workspace: Workspace, tree: Tree, pack: Array[int], decisions: int) -> float:
        """Make so many decisions, and return the log odds of winning then."""
        states, nodes, context = tree.states, tree.nodes, workspace.context
        deal_unseen(states[ROOT], context, pack)
        odds = 0.0
        for _ in range(decisions):
            if not cards_left(states[ROOT], context):
                return CERTAIN
            best, _count = look_ahead(workspace, tree)
            if best == NIL or nodes[best].odds < -CERTAIN / 2:
                return -CERTAIN
            odds, end = nodes[best].odds, followed_part(tree, best)
            states[ROOT] = states[end]
            if nodes[end].phase in (SHOWS_BLANK, DRAW_UNKNOWN):
                reveal(states[ROOT], context, workspace.log)
        return odds

    # The cache of kernels follows only the package's own sources.
    play.__qualname__ += short_digest(inspect.getsource(_build_play).encode())
    return entry(play, look_ahead, *simulator.kernels)
