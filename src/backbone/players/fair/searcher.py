"""Hands a position to the compiled search, and reads its answer back as moves and odds."""

from typing import Any, NamedTuple, cast

import numpy as np

from backbone.engine import DRAW, REDEAL, Move, Position
from backbone.kernels.network import stored_network
from backbone.kernels.structs import Array
from backbone.players.fair.knowledge import with_guesses
from backbone.players.fair.lookahead import SearchLimits, new_tree, new_workspace
from backbone.players.fair.search import NO_TRIALS, build_search
from backbone.players.fair.settings import SETTINGS
from backbone.players.fair.trials import Rivals, Trial
from backbone.solver.families.registry import simulator_of

_NO_MOVES = SearchLimits(0, horizon=0)


class Line(NamedTuple):
    """The moves to make before searching again, and the log odds of winning by this network."""

    moves: tuple[Move, ...]
    odds: float
    network: str


class Searcher:
    """Searches from one position, which has BLANK for each card that is not known.

    Without `memory`, no line goes past a draw or a redeal.
    """

    def __init__(self, position: Position, memory: bool) -> None:
        family = position.rules.family
        self._simulator, self._settings = simulator_of(family), SETTINGS[family]
        self._network = self._simulator.network(memory=memory)
        position = with_guesses(position)
        self._turn, unseen = DRAW if position.piles["s"] else REDEAL, position.unknown_cards()
        self._encoded = self._simulator.encode(position, unseen, None, memory)
        self._unseen = cast("Array[int]", np.array([card.code for card in unseen], np.int8))

    def best_line(self, seed: int | None = None) -> Line:
        """Return the line that the network likes best. It has no moves if there is no way on.

        With a seed, close calls are settled by trials. Without, the line runs to the horizon.
        """
        limits = self._settings.limits
        roots = self._encoded.roots
        if seed is None or not len(self._unseen):
            return self._best(limits._replace(followed=limits.horizon))
        if len(roots) > 1:
            roots = [max(roots, key=lambda root: self._search(root, limits).odds)]
        return self._search(roots[0], limits, seed)

    def short_line(self, step_penalty: float) -> Line:
        """Return the best line when each step must gain this much in log odds."""
        # An `int` would call for another compiled search, which the site does not have.
        return self._best(self._settings.limits._replace(step_penalty=float(step_penalty)))

    def turn_at_once(self) -> Line:
        """Return the line that makes only the safe moves, and then draws an unknown card."""
        return self._best(_NO_MOVES)

    def _best(self, limits: SearchLimits) -> Line:
        lines = (self._search(root, limits) for root in self._encoded.roots)
        return max(lines, key=lambda line: line.odds)

    def _search(self, root: Any, limits: SearchLimits, seed: int = NO_TRIALS) -> Line:
        workspace = new_workspace(self._encoded.context, stored_network(self._network))
        trials, pack = self._settings.trials, np.empty(len(self._unseen), np.int8)
        tree, rivals = new_tree(trials.limits, root), Rivals.new()
        trial = Trial(trials, tree, rivals, self._unseen, cast("Array[int]", pack))
        odds, draws = build_search(self._simulator)(workspace, new_tree(limits, root), trial, seed)
        moves = (*self._encoded.decode(workspace.log.to_list()), *[self._turn] * draws)
        return Line(moves, odds, self._network)
