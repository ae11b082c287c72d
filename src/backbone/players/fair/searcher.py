"""Hands a position to the compiled search, and reads its answer back as moves and odds."""

from typing import Any, NamedTuple, cast

import numpy as np

from backbone.engine import DRAW, Move, Position
from backbone.kernels.network import stored_network
from backbone.kernels.structs import Array
from backbone.players.fair.knowledge import unseen_cards
from backbone.players.fair.lookahead import Reach, new_judge, new_tree
from backbone.players.fair.search import NO_TRIALS, build_search
from backbone.players.fair.settings import SETTINGS
from backbone.players.fair.trials import Contest, Trial
from backbone.solver.families.registry import simulator_of

_NO_MOVES = Reach(0, horizon=0)


class Line(NamedTuple):
    """The moves to make before searching again, and the network's log odds of winning."""

    moves: list[Move]
    odds: float


class Searcher:
    """Searches from one position, which has BLANK for each card that is not known."""

    def __init__(self, position: Position) -> None:
        family = position.rules.family
        self._simulator, self.settings = simulator_of(family), SETTINGS[family]
        self.network_name = next(iter(self._simulator.networks))
        unseen = unseen_cards(position)
        self._encoded = self._simulator.encode(position, unseen, None)
        self._unseen = cast("Array[int]", np.array([card.code for card in unseen], np.int8))

    def best_line(self, seed: int | None = None, horizon: int | None = None) -> Line:
        """Return the line that the network likes best. It has no moves if there is no way on.

        With a seed, close calls are settled by trials. `horizon` limits its draws and redeals.
        """
        reach = self.settings.reach
        reach = reach if horizon is None else reach._replace(horizon=horizon)
        roots = self._encoded.roots
        if seed is None or not len(self._unseen):
            return max((self._search(root, reach) for root in roots), key=lambda line: line.odds)
        if len(roots) > 1:
            roots = [max(roots, key=lambda root: self._search(root, reach).odds)]
        return self._search(roots[0], reach, seed)

    def odds_of_drawing(self) -> float:
        """Return the log odds of making the safe moves, and then drawing an unknown card."""
        return max(self._search(root, _NO_MOVES).odds for root in self._encoded.roots)

    def _search(self, root: Any, reach: Reach, seed: int = NO_TRIALS) -> Line:
        judge = new_judge(self._encoded.context, stored_network(self.network_name))
        trials, pack = self.settings.trials, np.empty(len(self._unseen), np.int8)
        tree, contest = new_tree(trials.reach, root), Contest.new()
        trial = Trial(trials, tree, contest, self._unseen, cast("Array[int]", pack))
        odds, draws = build_search(self._simulator)(judge, new_tree(reach, root), trial, seed)
        return Line([*self._encoded.decode(judge.log.to_list()), *[DRAW] * draws], odds)
