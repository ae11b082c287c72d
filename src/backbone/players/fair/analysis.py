"""The chance that the fair player goes on to win. Nothing is timed, so the answers repeat."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from backbone.engine import Game, Move, Position
from backbone.players.fair.calibration import Evidence, calibrated, evidence_of
from backbone.players.fair.knowledge import known_positions, remember, unseen_cards
from backbone.players.fair.player import fair_move
from backbone.players.fair.strategy import thinker_for
from backbone.solver import Verdict, solve

if TYPE_CHECKING:
    from backbone.players.fair.thinking import Thinker

_SOLVER_NODES = 5_000
_PROVED = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}


class MoveChance(NamedTuple):
    """A move, and the chance from 0 to 1 that the fair player wins after it."""

    move: Move
    chance: float


def analyse(game: Game, seed: int = 0) -> list[MoveChance]:
    """Give each legal move's chance, best first, without seeing any card that has not shown.

    The first is `fair_move(game, seed)`, unless that resigns. A won game has no moves to weigh.
    """
    best = fair_move(game, seed)
    if best is None:
        return [MoveChance(move, 0.0) for move in game.legal_moves() if not game.is_won]
    position = remember(game).positions[-1]
    thinker, here = thinker_for(position), position.key()
    known = {here: _chance(thinker, position, thinker.style.solver_nodes)}
    found = {}
    for move in game.legal_moves():
        after = position.play(move)
        key = here if not known[here] or _can_return(after, move, here) else after.key()
        if key not in known:
            known[key] = _chance(thinker, after)
        found[move] = known[key]
    # The player thought longer about its own move than about any of these.
    found[best] = 1.0 if known[here] == 1 else max(found.values())
    ranked = sorted(found, key=lambda move: (-found[move], move != best))
    return [MoveChance(move, found[move]) for move in ranked]


def position_chance(position: Position) -> float:
    """Give the chance from a position that has BLANK for each unseen card."""
    return _chance(thinker_for(position), position)


def chances(game: Game, check: Callable[[], None] = lambda: None) -> list[float]:
    """Give the chance at each position of a game, by what had shown by then."""
    positions, thinker = list(known_positions(game)), thinker_for(game.position)

    def between(start: int, end: int) -> list[float]:
        """Bisect, as a loss is inherited, and a win is found from any position before it."""
        if start == end:
            return []
        check()
        middle = (start + end) // 2
        chance = _chance(thinker, positions[middle])
        is_won_before = chance == 1 and not unseen_cards(positions[start])
        is_lost_after = chance == 0 and not unseen_cards(positions[middle])
        return [
            *([1.0] * (middle - start) if is_won_before else between(start, middle)),
            chance,
            *([0.0] * (end - middle - 1) if is_lost_after else between(middle + 1, end)),
        ]

    return between(0, len(positions))


def weigh(thinker: "Thinker", position: Position, nodes: int = _SOLVER_NODES) -> float | Evidence:
    """Return 1 or 0 if the end is certain, or else what the chance is judged by."""
    unseen = len(unseen_cards(position))
    if not unseen and (verdict := solve(position, nodes=nodes).verdict) in _PROVED:
        return _PROVED[verdict]
    return evidence_of(position, unseen, thinker.log_odds(position))


def _chance(thinker: "Thinker", position: Position, nodes: int = _SOLVER_NODES) -> float:
    found = weigh(thinker, position, nodes)
    return calibrated(thinker.network_name, found) if isinstance(found, Evidence) else found


def _can_return(after: Position, move: Move, key: object) -> bool:
    if not move.target:
        return False
    back = Move(move.target, move.source)
    return back in after.legal_moves() and after.play(back).key() == key
