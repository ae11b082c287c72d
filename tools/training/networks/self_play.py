"""Plays games by the look-ahead alone, and makes training examples of the states on the way.

A state's target blends what the look-ahead said later in its game with how the game ended: TD(λ).
What a move made at random lost is added back, so that careless play can be learned from too.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from backbone.engine import Game
from backbone.kernels.jit import entry, kernel
from backbone.kernels.jit.naming import short_digest
from backbone.kernels.keys import hash_int
from backbone.kernels.network import MOST_FEATURES, SUITS, Features, clear_features, sigmoid
from backbone.kernels.structs import Array, Float32, Struct
from backbone.players.fair.knowledge import remember
from backbone.players.fair.lookahead import (
    CERTAIN,
    ROOT,
    SearchLimits,
    Tree,
    Workspace,
    build_lookahead,
    followed_part,
    new_tree,
    new_workspace,
)
from backbone.solver.families.simulator import DRAW_UNKNOWN, SHOWS_BLANK, Simulator
from backbone.solver.search.tables import NIL

GROUPS = SUITS + 1
_RANDOM_START_EXPLORATION = 0.6
_MOST_DECISIONS = 2000


class Episode(NamedTuple):
    """How to play one game, and how to reward it."""

    seed: int
    memory: bool = True
    exploration: float = 0.02
    """The share of decisions made at random."""
    random_decisions: int = 0
    """So many decisions at the start are mostly made at random."""
    partial_reward: float = 0.0
    td_lambda: float = 1.0


class Decision(Struct):
    best: float  # The chance of the best line.
    chosen: float  # That of the line played.
    first_example: int


class Examples(NamedTuple):
    """The features of example n's group g lie from `starts[n * GROUPS + g]` to the next start."""

    rows: Array[int]
    amounts: Array[Float32]
    starts: Array[int]
    targets: Array[Float32]


class SelfPlay:
    """Plays one family's games, and keeps up to `capacity` examples until they are taken."""

    def __init__(self, simulator: Simulator, capacity: int) -> None:
        self._simulator, self._size, self._contexts = simulator, 0, {}
        self._decisions = Decision.array(_MOST_DECISIONS)
        self._examples = Examples(
            np.empty(capacity * MOST_FEATURES * 2, np.int32),
            np.empty(capacity * MOST_FEATURES * 2, np.float32),
            np.zeros(capacity * GROUPS + 1, np.int32),
            np.empty(capacity, np.float32),
        )

    def play(self, game: Game, weights: np.ndarray, limits: SearchLimits, episode: Episode) -> bool:
        """Play on from a game's position, with its unseen cards shuffled. Say whether it won."""
        position = remember(game).positions[-1]
        unseen = position.unknown_cards()
        old_context = self._contexts.get(position.rules)
        start = self._simulator.encode(position, unseen, old_context, episode.memory)
        # A context remembers what it has worked out, but would be wasted on rare rules.
        if position.rules == game.variant.rules():
            self._contexts[position.rules] = start.context
        codes = np.array([card.code for card in unseen], np.int8)
        self._size, is_won = _build_play(self._simulator)(
            new_workspace(start.context, weights),
            new_tree(limits, start.roots[episode.seed % len(start.roots)]),
            episode,
            np.random.default_rng(episode.seed).permutation(codes),
            position.score - game.positions[0].score,
            self._decisions,
            self._examples,
            self._size,
        )
        return is_won

    def take_examples(self) -> tuple[csr_array, np.ndarray]:
        """Return the features, as a matrix with a row for each group, and the targets."""
        size, self._size = self._size, 0
        rows, amounts, starts, targets = self._examples
        starts = starts[: size * GROUPS + 1]
        shape = size * GROUPS, max(self._simulator.networks.values())
        features = csr_array((amounts[: starts[-1]], rows[: starts[-1]], starts), shape, copy=True)
        return features, targets[:size].copy()


@cache
def _build_play(simulator: Simulator) -> Callable[..., tuple[int, bool]]:
    look_ahead, add_features = build_lookahead(simulator), simulator.add_features
    deal_unseen, reveal = simulator.deal_unseen, simulator.reveal
    cards_left = simulator.cards_left

    def play(
        workspace: Workspace,
        tree: Tree,
        episode: Episode,
        pack: Array[int],
        scored: int,
        decisions: Array[Decision],
        examples: Examples,
        size: int,
    ) -> tuple[int, bool]:
        """Add a game's examples to the first `size`. Return the new size, and whether it won.

        `scored` counts the cards that went home before the root.
        """
        states, nodes, context = tree.states, tree.nodes, workspace.context
        deal_unseen(states[ROOT], context, pack)
        cards, seed, made = cards_left(states[ROOT], context) + scored, episode.seed, 0
        while made < len(decisions) - 1 and cards_left(states[ROOT], context):
            best, count = look_ahead(workspace, tree)
            if best == NIL or nodes[best].odds < -CERTAIN / 2:
                break
            end, seed = best, hash_int(seed + 1)
            is_starting = made < episode.random_decisions
            exploration = _RANDOM_START_EXPLORATION if is_starting else episode.exploration
            if seed % 1024 / 1024 < exploration:
                end = _random_end(tree, count, best, seed)
            decision, made = decisions[made], made + 1
            decision.best, decision.chosen = sigmoid(nodes[best].odds), sigmoid(nodes[end].odds)
            decision.first_example = size
            node = end = followed_part(tree, end)
            while node != NIL:
                # Before an unknown draw the network judges that draw, and only the end makes it.
                is_judged = node == end or nodes[node].phase != DRAW_UNKNOWN
                if is_judged and _has_room(examples, size):
                    clear_features(workspace.features)
                    add_features(states[node], context, workspace.features)
                    _store(examples, size, workspace.features)
                    size += 1
                node = nodes[node].parent
            states[ROOT] = states[end]
            if nodes[end].phase in (SHOWS_BLANK, DRAW_UNKNOWN):
                reveal(states[ROOT], context, workspace.log)
        left = cards_left(states[ROOT], context)
        decisions[made].first_example = size
        reward = episode.partial_reward * (1 - left / cards) ** 2 if left else 1.0
        _set_targets(examples, decisions, made, reward, episode.td_lambda)
        return size, left == 0

    # The cache of kernels follows only the package's own sources.
    play.__qualname__ += short_digest(Path(__file__).read_bytes())
    return entry(play, look_ahead, *simulator.kernels)


@kernel
def _random_end(tree: Tree, count: int, best: int, seed: int) -> int:
    """Choose evenly among the ends of lines that are not hopeless."""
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
    examples: Examples, decisions: Array[Decision], made: int, target: float, td_lambda: float
) -> None:
    for number in range(made - 1, -1, -1):
        decision = decisions[number]
        for example in range(decision.first_example, decisions[number + 1].first_example):
            examples.targets[example] = min(max(target, 0.0), 1.0)
        target = decision.best + td_lambda * (target - decision.chosen)
