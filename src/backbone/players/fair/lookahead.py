"""Searches the steps that need no unseen card, for the line whose end the network likes best.

A *turn* is a draw or a redeal. A line may end where it turns up an unseen card or could draw one,
at the horizon, or on progress once the stock is spent. Between two turns only the most promising
states are expanded.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, cast

import numpy as np

from backbone.kernels.jit import closure, kernel
from backbone.kernels.network import Features, Layers, Network, clear_features, log_odds
from backbone.kernels.structs import Array, Float32, Int32
from backbone.solver.families.simulator import DRAW_UNKNOWN, SHOWS_BLANK, STOCK_SPENT, Simulator
from backbone.solver.search.contract import MAX_STEPS, MoveLog
from backbone.solver.search.tables import NIL, HeapNode, StoredKey, add_key, delete_min, meld

ROOT = 1
"""The index of the first node. Index 0 is NIL, which stands for no node."""
CERTAIN = 40.0
"""The log odds of a win. A hopeless state has as much taken off."""
_ROOM_A_STATE, _LEAST_ROOM = 12, 400
_ENDGAME_WIDTHS = 4


class SearchLimits(NamedTuple):
    """How far to look."""

    width: int
    """Between two turns, the search stops after this many states without a better line."""
    horizon: int = 1
    """Turns of known cards that a line may make."""
    followed: int = 1
    """Turns of the best line that are played before looking again."""
    step_penalty: float = 0.005
    """Log odds taken off a line for each step, which keeps it free of pointless moves."""
    turn_penalty: float = 0.0
    """The same for each turn. A longer line has more chances to be overrated."""
    card_penalty: float = 0.0
    """The same for each card not yet home, so that none is held back without a reason."""


class Node(HeapNode):
    parent: Int32
    step: Int32
    turns: Int32
    phase: Int32
    penalty: Float32
    odds: Float32
    is_end: bool


class Tree(NamedTuple):
    """One search. It starts from `states[ROOT]`, and ends early if it runs out of room."""

    limits: SearchLimits
    states: Array[Any]
    nodes: Array[Node]
    keys: Array[StoredKey]


class Workspace(NamedTuple):
    """A family's context and network, with the scratch that searches share."""

    context: Any
    network: Network
    features: Features
    layers: Layers
    steps: Array[int]
    log: MoveLog


def new_tree(limits: SearchLimits, root: Any) -> Tree:
    room = max(_ROOM_A_STATE * limits.width * limits.horizon, _LEAST_ROOM)
    states: Any = np.empty(room, root.dtype)
    states[ROOT] = root
    return Tree(
        limits, states, Node.array(room), StoredKey.array(1 << (room * 5 // 4).bit_length())
    )


def new_workspace(context: Any, network: Network) -> Workspace:
    steps = cast("Array[int]", np.empty(MAX_STEPS, np.int32))
    return Workspace(
        context, network, Features.new(), Layers.new(), steps, MoveLog.empty(is_recording=False)
    )


@cache
def build_lookahead(simulator: Simulator) -> Callable[[Workspace, Tree], tuple[int, int]]:
    """Return the search, with one family's kernels compiled into it."""
    list_steps, play, play_safe_moves = (
        simulator.list_steps,
        simulator.play,
        simulator.play_safe_moves,
    )
    transposition_key, phase, cards_left = (
        simulator.transposition_key,
        simulator.phase,
        simulator.cards_left,
    )
    add_features, is_hopeless, turn = (
        simulator.add_features,
        simulator.is_hopeless,
        simulator.turn_step,
    )

    def rate(
        workspace: Workspace, state: Any, node: Node, limits: SearchLimits, left_at_first: int
    ) -> bool:
        """Fill in a node, given its turns and penalty. Say whether a line can go on from it."""
        context = workspace.context
        left, node.phase = cards_left(state, context), phase(state, context)
        node.odds = CERTAIN
        if left:
            clear_features(workspace.features)
            add_features(state, context, workspace.features)
            odds = log_odds(workspace.network, workspace.features, workspace.layers)
            node.odds = odds - CERTAIN * is_hopeless(state, context)
        node.cost, node.child = node.penalty - node.odds + limits.card_penalty * left, NIL
        is_last = not left or node.phase == SHOWS_BLANK or node.turns == limits.horizon
        is_progress = node.phase == STOCK_SPENT and left < left_at_first
        node.is_end = is_last or is_progress or node.phase == DRAW_UNKNOWN
        return not is_last

    rate = closure(rate, *simulator.kernels)

    def look_ahead(workspace: Workspace, tree: Tree) -> tuple[int, int]:
        """Return the end of the best line, or NIL if there is none, and the count of nodes."""
        limits, states, nodes, keys = tree
        context, root = workspace.context, nodes[ROOT]
        for index in range(len(keys)):
            keys[index].high = keys[index].low = np.uint64(0)
        left = cards_left(states[ROOT], context)
        play_safe_moves(states[ROOT], context, workspace.log)
        add_key(keys, transposition_key(states[ROOT], context))
        root.parent = root.turns = root.penalty = 0
        waiting = ROOT if rate(workspace, states[ROOT], root, limits, left) else NIL
        best, count = ROOT if root.is_end else NIL, ROOT + 1
        width = limits.width * (_ENDGAME_WIDTHS if root.phase == STOCK_SPENT else 1)
        while waiting != NIL:
            heap, waiting, expanded = waiting, NIL, 0
            least = nodes[heap].cost if nodes[heap].is_end else math.inf
            while heap != NIL and (expanded < width or (best == NIL and waiting == NIL)):
                parent, heap, expanded = heap, delete_min(nodes, heap), expanded + 1
                for index in range(list_steps(states[parent], context, workspace.steps)):
                    step = workspace.steps[index]
                    if count == len(nodes):
                        return best, count
                    if step == turn and nodes[parent].phase == DRAW_UNKNOWN:
                        continue
                    states[count] = states[parent]
                    play(states[count], context, step, workspace.log)
                    if not add_key(keys, transposition_key(states[count], context)):
                        continue
                    node, is_turn = nodes[count], step == turn
                    node.parent, node.step, node.turns = parent, step, nodes[parent].turns + is_turn
                    node.penalty = nodes[parent].penalty + (
                        limits.turn_penalty if is_turn else limits.step_penalty
                    )
                    goes_on = rate(workspace, states[count], node, limits, left)
                    if node.is_end and (best == NIL or node.cost < nodes[best].cost):
                        best = count
                    if (node.is_end or is_turn) and node.cost < least:
                        expanded, least = 0, node.cost
                    if goes_on and is_turn:
                        waiting = meld(nodes, count, waiting)
                    elif goes_on:
                        heap = meld(nodes, count, heap)
                    count += 1
                    if node.odds == CERTAIN:
                        return best, count
        return best, count

    return closure(look_ahead, *simulator.kernels)


@kernel
def followed_part(tree: Tree, end: int) -> int:
    """Return the node of a line at which the player stops to look again."""
    nodes = tree.nodes
    while end > ROOT and nodes[nodes[end].parent].turns >= tree.limits.followed:
        end = nodes[end].parent
    return end
