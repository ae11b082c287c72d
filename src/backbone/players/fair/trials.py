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
from backbone.solver.families.simulator import BLIND_TURN, SHOWS_BLANK, Simulator
from backbone.solver.search.tables import NIL

_MOST_RIVALS, _MOST_DEALS = 6, 256
_BATCH = 8  # Deals between two chances to drop a rival.
_STANDARD_ERRORS = 1.5


class Trials(NamedTuple):
    """How hard to try."""

    limits: SearchLimits
    decisions: int
    """That a trial makes before the network judges it."""
    nodes: int
    """The budget of all the trials together."""
    doubt: float = 0.4
    """How far, in log odds, a rival may be behind."""
    trust: float = 8.0
    """The network's own opinion counts for this many deals."""
    indifference: float = 0.002
    """A gain in the chance that is not worth looking for."""


class Contest(Struct):
    count: int
    ends: Array[int] = shaped(_MOST_RIVALS)
    is_out: Array[Int8] = shaped(_MOST_RIVALS)
    totals: Array[float] = shaped(_MOST_RIVALS)
    results: Array[Array[float]] = shaped(_MOST_RIVALS, _MOST_DEALS)


class Trial(NamedTuple):
    """What trials work in. `pack` is a deal of the codes in `unseen`."""

    settings: Trials
    tree: Tree
    contest: Contest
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
            if phase(tree.states[ROOT], workspace.context) in (SHOWS_BLANK, BLIND_TURN):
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
        settings, contest = trial.settings, trial.contest
        _list_rivals(contest, tree, best, count, settings)
        leader, is_open, spent = 0, contest.count > 1, 0
        for deal in range(_MOST_DEALS):
            if not is_open or spent >= settings.nodes:
                break
            _shuffle(trial, deal, seed)
            for rival in range(contest.count):
                if not contest.is_out[rival]:
                    deal_unseen(tree.states[ROOT], workspace.context, trial.pack)
                    start = tree.states[contest.ends[rival]]
                    chance, nodes = try_out(workspace, start, trial.tree, settings.decisions)
                    contest.results[rival, deal] = chance
                    contest.totals[rival] += chance
                    spent += nodes
            leader = _leader(contest)
            if deal > _BATCH and (deal + 1) % _BATCH == 0:
                is_open = _drop_rivals(contest, leader, deal + 1, settings.indifference)
        deal_unseen(tree.states[ROOT], workspace.context, trial.unseen)
        return int(contest.ends[leader])

    return closure(best_by_trials, *simulator.kernels)


@kernel
def _list_rivals(contest: Contest, tree: Tree, best: int, count: int, settings: Trials) -> None:
    """List the best end, and then the best of the close ones whose lines start differently."""
    nodes, rival, contest.count = tree.nodes, best, 0
    chance = sigmoid(nodes[best].odds)
    is_at_stake = chance * (1 - chance) * settings.doubt > settings.indifference
    while rival != NIL and contest.count < _MOST_RIVALS:
        handicap = nodes[rival].cost - nodes[best].cost
        contest.ends[contest.count], contest.is_out[contest.count] = rival, False
        contest.totals[contest.count] = settings.trust * sigmoid(nodes[best].odds - handicap)
        contest.count += 1
        rival, limit = NIL, nodes[best].cost + settings.doubt
        for end in range(ROOT, count if is_at_stake else ROOT):
            if nodes[end].is_end and nodes[end].cost < limit and _is_new(contest, tree, end):
                rival, limit = end, nodes[end].cost


@kernel
def _is_new(contest: Contest, tree: Tree, end: int) -> bool:
    for rival in range(contest.count):
        if followed_part(tree, contest.ends[rival]) == followed_part(tree, end):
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
def _leader(contest: Contest) -> int:
    leader = 0
    for rival in range(1, contest.count):
        is_ahead = contest.is_out[leader] or contest.totals[rival] > contest.totals[leader]
        leader = rival if is_ahead and not contest.is_out[rival] else leader
    return leader


@kernel
def _drop_rivals(contest: Contest, leader: int, deals: int, indifference: float) -> bool:
    """Drop those unlikely to be usefully better than the leader. Say whether any is left."""
    is_open = False
    for rival in range(contest.count):
        if rival != leader and not contest.is_out[rival]:
            squares = 0.0
            for deal in range(deals):
                difference = contest.results[rival, deal] - contest.results[leader, deal]
                squares += difference * difference
            lead = contest.totals[rival] - contest.totals[leader]
            hope = (lead + _STANDARD_ERRORS * math.sqrt(squares)) / deals
            contest.is_out[rival] = hope < indifference
            is_open |= not contest.is_out[rival]
    return is_open
