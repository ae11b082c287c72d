"""Puts a position to the look-ahead and the trials, and reads the answer back as moves."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np

from backbone.engine import DRAW, Kind, Move, Position
from backbone.kernels.jit import entry
from backbone.kernels.network import stored_network
from backbone.kernels.structs import Array
from backbone.players.fair.knowledge import unseen_cards
from backbone.players.fair.lookahead import (
    CERTAIN,
    ROOT,
    Judge,
    Reach,
    Tree,
    build_lookahead,
    followed_part,
    new_judge,
    new_tree,
)
from backbone.players.fair.styles import STYLES
from backbone.players.fair.trials import Contest, Trial, build_trials
from backbone.solver.blanks import BLANK
from backbone.solver.families.registry import simulator_of
from backbone.solver.families.simulator import BLIND_TURN, EncodedPosition, Simulator
from backbone.solver.search.contract import MoveLog
from backbone.solver.search.tables import NIL

_NO_TRIALS = -1
_STANDING_STILL = Reach(0, horizon=0)


class Thought(NamedTuple):
    odds: float
    log: MoveLog
    ends_in_draw: bool


class Thinker:
    """Thinks about positions of one set of rules, with BLANK for each unseen card."""

    def __init__(self, family: str) -> None:
        self._simulator, self.style = simulator_of(family), STYLES[family]
        self.network_name = next(iter(self._simulator.networks))
        self._context = None

    def best_line(self, position: Position, seed: int) -> list[Move]:
        """Return the moves to make before thinking again, or none if it sees no way on."""
        start, unseen = self._start(position)
        reach, seed = self.style.reach, seed if len(unseen) else _NO_TRIALS
        root = start.roots[0]
        if len(start.roots) > 1:
            root = max(start.roots, key=lambda root: self._think(root, unseen, reach).odds)
        thought = self._think(root, unseen, reach, seed)
        return [*start.decode(thought.log.to_list()), *[DRAW] * thought.ends_in_draw]

    def log_odds(self, position: Position) -> float:
        """Return what the network makes of the best line, at a glance."""
        undrawn = _without_blind_draw(position)
        start, unseen = self._start(undrawn)
        reach = self.style.glance if undrawn is position else _STANDING_STILL
        return max(self._think(root, unseen, reach).odds for root in start.roots)

    def _start(self, position: Position) -> tuple[EncodedPosition, Array[int]]:
        unseen = unseen_cards(position)
        start = self._simulator.encode(position, unseen, self._context)
        self._context = start.context
        return start, cast("Array[int]", np.array([card.code for card in unseen], np.int8))

    def _think(
        self, root: Any, unseen: Array[int], reach: Reach, seed: int = _NO_TRIALS
    ) -> Thought:
        judge, trials = (
            new_judge(self._context, stored_network(self.network_name)),
            self.style.trials,
        )
        pack = cast("Array[int]", np.empty(len(unseen), np.int8))
        trial = Trial(trials, new_tree(trials.reach, root), Contest.new(), unseen, pack)
        odds, draws = _build_thinking(self._simulator)(judge, new_tree(reach, root), trial, seed)
        return Thought(odds, judge.log, draws)


def _without_blind_draw(position: Position) -> Position:
    """Put back on the stock the blanks that top a waste, as the kernels judge before a draw."""
    piles = position.piles
    drawn = [name for name in position.rules.names(Kind.WASTE) if piles[name][-1:] == (BLANK,)]
    if not drawn:
        return position
    stock = piles["s"] + (BLANK,) * len(drawn)
    return position.with_piles({"s": stock} | {name: piles[name][:-1] for name in drawn})


@cache
def _build_thinking(
    simulator: Simulator,
) -> Callable[[Judge, Tree, Trial, int], tuple[float, bool]]:
    look_ahead, best_by_trials = build_lookahead(simulator), build_trials(simulator)
    play, play_safe_moves = simulator.play, simulator.play_safe_moves

    def think(judge: Judge, tree: Tree, trial: Trial, seed: int) -> tuple[float, bool]:
        """Leave the moves on the trail. Return the odds, and whether a blind draw follows."""
        states, nodes, log = tree.states, tree.nodes, judge.log
        states[NIL] = states[ROOT]
        end, count = look_ahead(judge, tree)
        if end == NIL:
            log.length = 0
            return -CERTAIN, False
        odds = nodes[end].odds
        if seed != _NO_TRIALS:
            end = best_by_trials(judge, tree, end, count, trial, seed)
        node = end = followed_part(tree, end)
        way = NIL
        while node != ROOT:
            nodes[node].child, way, node = way, node, nodes[node].parent
        log.length, log.is_recording = 0, True
        play_safe_moves(states[NIL], judge.context, log)
        while way != NIL:
            play(states[NIL], judge.context, nodes[way].step, log)
            way = nodes[way].child
        return float(odds), nodes[end].phase == BLIND_TURN

    return entry(think, *simulator.kernels)
