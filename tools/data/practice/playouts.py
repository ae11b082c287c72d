"""Plays a move out to the end, many times over, with the face-down cards reshuffled.

The player is the fair player's look-ahead without memory, trials or solver. It is a little weaker,
and some hundred times as fast.
"""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from backbone.engine import Card, Move, Position
from backbone.kernels.network import stored_network
from backbone.players.fair.knowledge import on_the_table
from backbone.players.fair.lookahead import (
    CERTAIN,
    new_tree,
    new_workspace,
)
from backbone.players.fair.settings import SETTINGS
from backbone.solver.families.registry import simulator_of
from tools.data.quick_player import MOST_DECISIONS, build_play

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
        self._network = stored_network(self._simulator.network(memory=False))
        self._limits = SETTINGS[family].limits._replace(width=_WIDTHS[family], horizon=1)
        self._play = build_play(self._simulator)

    def wins(self, table: Position, pack: list[Card]) -> bool:
        start = self._simulator.encode(table, pack, self._contexts.get(table.rules), False)
        self._contexts[table.rules] = start.context
        workspace = new_workspace(start.context, self._network)
        codes = np.array([card.code for card in pack], np.int8)

        def odds_after(root: object, decisions: int) -> float:
            return self._play(workspace, new_tree(self._limits, root), codes, decisions)

        # While Braid's direction is open there is a root for each, and the better one is played.
        root, *others = start.roots
        root = max(start.roots, key=lambda each: odds_after(each, 0)) if others else root
        return odds_after(root, MOST_DECISIONS) == CERTAIN


_player = cache(_Player)
