"""The fair player's one compiled entry: the look-ahead, then the trials, then the chosen moves."""

from collections.abc import Callable
from functools import cache

from backbone.kernels.jit import entry
from backbone.players.fair.lookahead import (
    CERTAIN,
    ROOT,
    Tree,
    Workspace,
    build_lookahead,
    followed_part,
)
from backbone.players.fair.trials import Trial, build_trials
from backbone.solver.families.simulator import DRAW_UNKNOWN, Simulator
from backbone.solver.search.tables import NIL

NO_TRIALS = -1
"""In place of a seed, this skips the trials."""


@cache
def build_search(
    simulator: Simulator,
) -> Callable[[Workspace, Tree, Trial, int], tuple[float, bool]]:
    """Return the compiled search of one family."""
    look_ahead, best_by_trials = build_lookahead(simulator), build_trials(simulator)
    play, play_safe_moves = simulator.play, simulator.play_safe_moves

    def search(workspace: Workspace, tree: Tree, trial: Trial, seed: int) -> tuple[float, bool]:
        """Leave the moves in the log. Return the odds, and whether an unknown draw follows."""
        states, nodes, log = tree.states, tree.nodes, workspace.log
        states[NIL] = states[ROOT]
        end, count = look_ahead(workspace, tree)
        if end == NIL:
            log.length = 0
            return -CERTAIN, False
        odds = nodes[end].odds
        if seed != NO_TRIALS:
            end = best_by_trials(workspace, tree, end, count, trial, seed)
        node = end = followed_part(tree, end)
        way = NIL
        while node != ROOT:
            nodes[node].child, way, node = way, node, nodes[node].parent
        log.length, log.is_recording = 0, True
        play_safe_moves(states[NIL], workspace.context, log)
        while way != NIL:
            play(states[NIL], workspace.context, nodes[way].step, log)
            way = nodes[way].child
        return float(odds), nodes[end].phase == DRAW_UNKNOWN

    return entry(search, *simulator.kernels)
