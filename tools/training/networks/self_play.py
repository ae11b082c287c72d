"""Plays games by the look-ahead alone, and makes examples of the states on the way.

A state's target blends what the look-ahead said later in its game with how the game ended: TD(λ).
What a move made at random lost is added back, so that careless play can be learned from too.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from backbone.kernels.jit import entry, kernel
from backbone.kernels.jit.naming import short_digest
from backbone.kernels.keys import hash_int
from backbone.kernels.network import MOST_FEATURES, SUITS, Features, clear_features, sigmoid
from backbone.kernels.structs import Array, Float32, Struct
from backbone.players.fair.lookahead import (
    CERTAIN,
    ROOT,
    Judge,
    Tree,
    build_lookahead,
    followed_part,
)
from backbone.solver.families.simulator import BLIND_TURN, SHOWS_BLANK, Simulator
from backbone.solver.search.tables import NIL

GROUPS = SUITS + 1
_STRAY = 0.02  # The share of moves made at random, and of those while the player is careless:
_CARELESS = 0.6
_MOST_DECISIONS = 2000


class Decision(Struct):
    best: float
    chosen: float
    first_example: int


class Examples(NamedTuple):
    """The features of example n's group g lie from `starts[n * GROUPS + g]` to the next start."""

    rows: Array[int]
    amounts: Array[Float32]
    starts: Array[int]
    targets: Array[Float32]

    def features(self, count: int, rows: int) -> csr_array:
        """Return the first examples as a matrix with a row for each group."""
        starts = self.starts[: count * GROUPS + 1]
        parts = self.amounts[: starts[-1]], self.rows[: starts[-1]], starts
        return csr_array(parts, (count * GROUPS, rows))


def new_examples(count: int) -> Examples:
    features = count * MOST_FEATURES * 2
    return Examples(
        np.empty(features, np.int32),
        np.empty(features, np.float32),
        np.zeros(count * GROUPS + 1, np.int32),
        np.empty(count, np.float32),
    )


class Match(NamedTuple):
    """One game to play."""

    pack: Array[int]
    scored: int
    """The cards that went home before it was taken over."""
    careless_decisions: int
    consolation: float
    trace: float
    """The λ."""
    seed: int


def new_decisions() -> Array[Decision]:
    return Decision.array(_MOST_DECISIONS)


@cache
def build_self_play(simulator: Simulator) -> Callable[..., tuple[int, bool]]:
    look_ahead, add_features = build_lookahead(simulator), simulator.add_features
    deal_unseen, reveal = simulator.deal_unseen, simulator.reveal
    cards_left = simulator.cards_left

    def self_play(
        judge: Judge, tree: Tree, match: Match, made: Array[Decision], examples: Examples, size: int
    ) -> tuple[int, bool]:
        """Add a game's examples to the first `size`. Return the new size, and whether it won."""
        states, nodes, context = tree.states, tree.nodes, judge.context
        deal_unseen(states[ROOT], context, match.pack)
        cards, seed, decisions = cards_left(states[ROOT], context) + match.scored, match.seed, 0
        while decisions < len(made) - 1 and cards_left(states[ROOT], context):
            best, count = look_ahead(judge, tree)
            if best == NIL or nodes[best].odds < -CERTAIN / 2:
                break
            end, seed = best, hash_int(seed + 1)
            if _share(seed) < (_CARELESS if decisions < match.careless_decisions else _STRAY):
                end = _any_end(tree, count, best, seed)
            decision, decisions = made[decisions], decisions + 1
            decision.best, decision.chosen = sigmoid(nodes[best].odds), sigmoid(nodes[end].odds)
            decision.first_example = size
            node = end = followed_part(tree, end)
            while node != NIL:
                # Before a blind turn the network judges that turn, and only the end makes it.
                is_judged = node == end or nodes[node].phase != BLIND_TURN
                if is_judged and _has_room(examples, size):
                    clear_features(judge.features)
                    add_features(states[node], context, judge.features)
                    _store(examples, size, judge.features)
                    size += 1
                node = nodes[node].parent
            states[ROOT] = states[end]
            if nodes[end].phase in (SHOWS_BLANK, BLIND_TURN):
                reveal(states[ROOT], context, judge.log)
        left = cards_left(states[ROOT], context)
        made[decisions].first_example = size
        reward = match.consolation * (1 - left / cards) ** 2 if left else 1.0
        _set_targets(examples, made, decisions, reward, match.trace)
        return size, left == 0

    # The cache of kernels follows only the package's own sources.
    self_play.__qualname__ += short_digest(Path(__file__).read_bytes())
    return entry(self_play, look_ahead, *simulator.kernels)


@kernel
def _share(random: int) -> float:
    return random % 1024 / 1024


@kernel
def _any_end(tree: Tree, count: int, best: int, seed: int) -> int:
    ends = 0
    for node in range(ROOT, count):
        if tree.nodes[node].is_end and tree.nodes[node].odds > -CERTAIN / 2:
            ends += 1
            best = best if hash_int(seed + node) % ends else node
    return best


@kernel
def _has_room(examples: Examples, size: int) -> bool:
    room = len(examples.rows) - examples.starts[size * GROUPS]
    return size < len(examples.targets) and room >= GROUPS * MOST_FEATURES


@kernel
def _store(examples: Examples, number: int, features: Features) -> None:
    for group in range(GROUPS):
        start = examples.starts[number * GROUPS + group]
        for index in range(features.counts[group]):
            examples.rows[start + index] = features.rows[group, index]
            examples.amounts[start + index] = features.amounts[group, index]
        examples.starts[number * GROUPS + group + 1] = start + features.counts[group]


@kernel
def _set_targets(
    examples: Examples, made: Array[Decision], decisions: int, target: float, trace: float
) -> None:
    for number in range(decisions - 1, -1, -1):
        decision = made[number]
        for example in range(decision.first_example, made[number + 1].first_example):
            examples.targets[example] = min(max(target, 0.0), 1.0)
        target = decision.best + trace * (target - decision.chosen)
