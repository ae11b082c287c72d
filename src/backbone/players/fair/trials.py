"""Settles close calls by playing each rival line on, over the same deals of the unseen cards."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from backbone.kernels.jit import closure, kernel
from backbone.kernels.keys import hash_int
from backbone.kernels.network import sigmoid
from backbone.kernels.structs import Array, Int8, Struct, shaped
from backbone.players.fair.lookahead import (
    CERTAIN,
    ROOT,
    SearchLimits,
    Tree,
    Workspace,
    build_lookahead,
    followed_part,
)
from backbone.solver.families.simulator import DRAW_UNKNOWN, SHOWS_BLANK, Simulator
from backbone.solver.search.tables import NIL

_MOST_RIVALS, _MOST_DEALS = 6, 256
_BATCH = 8  # Deals between two chances to drop a rival.
_STANDARD_ERRORS = 1.5


class Trials(NamedTuple):
    """How much work the trials of one decision get."""

    limits: SearchLimits
    decisions: int
    """How many decisions a trial makes before the network rates its end."""
    nodes: int
    """The budget of all the trials together."""
    largest_gap: float = 0.4
    """A line is a rival only if it is rated within these log odds of the best."""
    prior_deals: float = 8.0
    """The network's own rating counts as the result of this many deals."""
    least_gain: float = 0.002
    """A gain in the chance that is not worth looking for."""


class Rivals(Struct):
    """The lines being compared, and their chances in each deal so far."""

    count: int
    ends: Array[int] = shaped(_MOST_RIVALS)
    is_out: Array[Int8] = shaped(_MOST_RIVALS)
    totals: Array[float] = shaped(_MOST_RIVALS)
    results: Array[Array[float]] = shaped(_MOST_RIVALS, _MOST_DEALS)


class Trial(NamedTuple):
    """What trials work in. `pack` is a deal of the codes in `unseen`."""

    settings: Trials
    tree: Tree
    rivals: Rivals
    unseen: Array[int]
    pack: Array[int]


@cache
def build_trials(simulator: Simulator) -> Callable[[Workspace, Tree, int, int, Trial, int], int]:
    look_ahead, phase = build_lookahead(simulator), simulator.phase
    deal_unseen, reveal = simulator.deal_unseen, simulator.reveal

    def try_out(workspace: Workspace, start: Any, tree: Tree, decisions: int) -> tuple[float, int]:
        """Play on from the end of a line. Return the chance that it comes to, and the nodes."""
        tree.states[ROOT] = start
        odds, spent = 0.0, 0
        for _ in range(decisions):
            if phase(tree.states[ROOT], workspace.context) in (SHOWS_BLANK, DRAW_UNKNOWN):
                reveal(tree.states[ROOT], workspace.context, workspace.log)
            end, count = look_ahead(workspace, tree)
            odds, spent = -CERTAIN if end == NIL else tree.nodes[end].odds, spent + count
            if abs(odds) >= CERTAIN:
                break
            tree.states[ROOT] = tree.states[end]
        return sigmoid(odds), spent

    try_out = closure(try_out, *simulator.kernels)

    def best_by_trials(
        workspace: Workspace, tree: Tree, best: int, count: int, trial: Trial, seed: int
    ) -> int:
        """Choose among the ends of a search of `count` nodes."""
        settings, rivals = trial.settings, trial.rivals
        _list_rivals(rivals, tree, best, count, settings)
        leader, is_open, spent = 0, rivals.count > 1, 0
        for deal in range(_MOST_DEALS):
            if not is_open or spent >= settings.nodes:
                break
            _shuffle(trial, deal, seed)
            for rival in range(rivals.count):
                if not rivals.is_out[rival]:
                    deal_unseen(tree.states[ROOT], workspace.context, trial.pack)
                    start = tree.states[rivals.ends[rival]]
                    chance, nodes = try_out(workspace, start, trial.tree, settings.decisions)
                    rivals.results[rival, deal] = chance
                    rivals.totals[rival] += chance
                    spent += nodes
            leader = _leader(rivals)
            if deal > _BATCH and (deal + 1) % _BATCH == 0:
                is_open = _drop_rivals(rivals, leader, deal + 1, settings.least_gain)
        deal_unseen(tree.states[ROOT], workspace.context, trial.unseen)
        return int(rivals.ends[leader])

    return closure(best_by_trials, *simulator.kernels)


@kernel
def _list_rivals(rivals: Rivals, tree: Tree, best: int, count: int, settings: Trials) -> None:
    """List the best end, and then the best of the close ones whose lines start differently."""
    nodes, rival, rivals.count = tree.nodes, best, 0
    chance = sigmoid(nodes[best].odds)
    is_at_stake = chance * (1 - chance) * settings.largest_gap > settings.least_gain
    while rival != NIL and rivals.count < _MOST_RIVALS:
        handicap = nodes[rival].cost - nodes[best].cost
        rivals.ends[rivals.count], rivals.is_out[rivals.count] = rival, False
        rivals.totals[rivals.count] = settings.prior_deals * sigmoid(nodes[best].odds - handicap)
        rivals.count += 1
        rival, limit = NIL, nodes[best].cost + settings.largest_gap
        for end in range(ROOT, count if is_at_stake else ROOT):
            if nodes[end].is_end and nodes[end].cost < limit and _is_new(rivals, tree, end):
                rival, limit = end, nodes[end].cost


@kernel
def _is_new(rivals: Rivals, tree: Tree, end: int) -> bool:
    for rival in range(rivals.count):
        if followed_part(tree, rivals.ends[rival]) == followed_part(tree, end):
            return False
    return True


@kernel
def _shuffle(trial: Trial, deal: int, seed: int) -> None:
    """Shuffle, but give each card its turn on top, since the next card matters most.

    The unseen cards are sorted, so a stride that shares no factor with their number spreads them.
    """
    pack, size = trial.pack, len(trial.pack)
    first = (seed + deal * (23 if size % 23 else 19)) % size
    for place in range(size):
        pack[place] = trial.unseen[(first + place) % size]
    for place in range(2, size):
        other = 1 + hash_int(seed + deal * size + place) % place
        pack[place], pack[other] = pack[other], pack[place]


@kernel
def _leader(rivals: Rivals) -> int:
    leader = 0
    for rival in range(1, rivals.count):
        is_ahead = rivals.is_out[leader] or rivals.totals[rival] > rivals.totals[leader]
        leader = rival if is_ahead and not rivals.is_out[rival] else leader
    return leader


@kernel
def _drop_rivals(rivals: Rivals, leader: int, deals: int, least_gain: float) -> bool:
    """Drop those unlikely to be usefully better than the leader. Say whether any is left."""
    is_open = False
    for rival in range(rivals.count):
        if rival != leader and not rivals.is_out[rival]:
            squares = 0.0
            for deal in range(deals):
                difference = rivals.results[rival, deal] - rivals.results[leader, deal]
                squares += difference * difference
            lead = rivals.totals[rival] - rivals.totals[leader]
            hope = (lead + _STANDARD_ERRORS * math.sqrt(squares)) / deals
            rivals.is_out[rival] = hope < least_gain
            is_open |= not rivals.is_out[rival]
    return is_open
