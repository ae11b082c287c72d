"""What the fair player wants to play: the table's line, unless the stock's order says otherwise.

Nothing is timed, so the answers depend on the arguments alone. The kernels are imported on first
use, so that `import backbone` needs no Numba.
"""

import math
from collections.abc import Sequence
from functools import lru_cache, reduce
from random import Random
from typing import TYPE_CHECKING

from backbone import solver
from backbone.engine import CATALOGUE, DRAW, REDEAL, Game, Move, Position
from backbone.engine.assist import safe_move
from backbone.kernels import cache
from backbone.players.fair.editing import (
    can_open_with,
    obvious_moves,
    takes_back,
    until_a_card_turns,
    with_common_moves_first,
    without_detours,
)
from backbone.players.fair.knowledge import on_the_table, shows_blank
from backbone.solver import Result, Verdict

if TYPE_CHECKING:
    from backbone.players.fair.searcher import Line, Searcher
    from backbone.players.fair.settings import Settings

# The table's line must be proved to win with this share of the solver's budget. The rest is a
# reserve, with which the win can be found again after the next draw.
_CHECK_SHARE = 0.25
_NEGLIGIBLE_CHANCE = 0.001
_LEAST_SLACK, _MOST_SLACK = 0.03, 1.0  # in log odds
_ALL_BUT_WON = 5.3  # in log odds: 99.5%


def searcher_for(position: Position, *, memory: bool) -> "Searcher":
    """Start a search from a position that has BLANK for each unknown card."""
    from backbone.players.fair.searcher import Searcher

    return Searcher(position, memory)


@lru_cache(maxsize=256)
def solved(position: Position, share: float = 1) -> Result:
    """Solve a position with no blanks, on this share of the fair player's budget."""
    return solver.solve(position, nodes=int(share * _settings(position).solver_nodes))


def _settings(position: Position) -> "Settings":
    from backbone.players.fair.settings import SETTINGS

    return SETTINGS[position.rules.family]


@lru_cache(maxsize=256)
def searched(position: Position, *, memory: bool) -> "Line":
    """Return the network's best line, with no trials. Plans and chances share these searches."""
    return searcher_for(position, memory=memory).best_line()


def is_open_endgame(position: Position) -> bool:
    """Say whether every card shows, and none will be turned face down again."""
    is_hidden = any(position.hidden_count(name) for name in position.piles)
    return not (is_hidden or REDEAL in position.legal_moves() or position.unknown_cards())


def table_line(table: Position, rng: Random) -> Sequence[Move]:
    """Return the moves to play next, judged by the cards that show."""
    if is_open_endgame(table) and (win := solved(table).moves):
        return win
    memory = table.round == 1 and _settings(table).opens_for_memory
    line: Sequence[Move] = searcher_for(table, memory=memory).best_line(rng.getrandbits(60)).moves
    if any(takes_back(table, move) for move in line):
        line = _safe_line_without_take_backs(table) or line
    return _with_obvious_moves(table, line) if line else plain_progress(table)


def _safe_line_without_take_backs(table: Position) -> Sequence[Move]:
    """Return the best line that leaves the foundations alone, if the game is all but won after it.

    The network goes on seeking higher odds where they no longer matter, by moves that look absurd.
    """
    rules = CATALOGUE[table.rules.family].rules({**table.rules.options, "take_back": False})
    plain = Position(rules, dict(table.piles), table.round, table.base_rank, table.direction)
    line = until_a_card_turns(table, searcher_for(plain, memory=False).best_line().moves)
    end = reduce(Position.play, (move for move in line if move.target), table)
    return line if _turn_at_once(end).odds > _ALL_BUT_WON else ()


def _with_obvious_moves(table: Position, line: Sequence[Move]) -> Sequence[Move]:
    """Before a line's draw, make the obvious moves that the network rates the same as waiting.

    One that it rates higher was turned down by the trials, and stays unmade.
    """
    moves, odds = until_a_card_turns(table, line), None
    while moves[-1:] == [DRAW]:
        position = reduce(Position.play, moves[:-1], table)
        if not (tried := {it: _turn_at_once(position.play(it)) for it in obvious_moves(position)}):
            break
        odds = _turn_at_once(position).odds if odds is None else odds
        equal = [move for move in tried if abs(tried[move].odds - odds) < _slack(odds)]
        if not equal:
            break
        best = max(equal, key=lambda move: tried[move].odds)
        moves[-1:] = until_a_card_turns(position, [best, *tried[best].moves])
    return moves


def _turn_at_once(table: Position) -> "Line":
    return searcher_for(table, memory=False).turn_at_once()


def _slack(odds: float) -> float:
    """Return a difference from these log odds that is too small to matter.

    It is wider where the game is all but won or lost, as log odds are then less of the chance.
    """
    return min(max(_NEGLIGIBLE_CHANCE * math.exp(abs(odds)), _LEAST_SLACK), _MOST_SLACK)


def memory_line(recalled: Position, plan: Sequence[Move], seed: int) -> Sequence[Move]:
    """Return a line that the stock's order shows to be better than the table's plan, if any."""
    end = reduce(Position.play, plan, recalled)
    result = None if recalled.unknown_cards() else solved(recalled)
    if result and result.verdict is Verdict.UNWINNABLE:
        return ()
    line = recalled_line(recalled)
    if not result:
        if can_open_with(recalled, line, plan):
            return ()
        line = searcher_for(recalled, memory=True).best_line(seed).moves
    line = without_detours(recalled, until_a_card_turns(recalled, line))
    rival = reduce(Position.play, line, recalled)
    if not line or rival.key() == end.key():
        return ()
    if result and result.moves:
        is_better = solved(end, _CHECK_SHARE).verdict is not Verdict.WINNABLE
    else:
        is_better = _is_rated_higher(rival, end)
    return with_common_moves_first(recalled, line, plan) if is_better else ()


def _is_rated_higher(rival: Position, end: Position) -> bool:
    """Compare the end of the line that memory chose with the end of the table's plan."""
    if shows_blank(rival) != shows_blank(end):
        # A search of many draws flatters its start, so it can't be set against one that stops.
        return True
    odds = searched(end, memory=True).odds
    return searched(rival, memory=True).odds - odds > _slack(odds)


def recalled_line(recalled: Position) -> Sequence[Move]:
    """Return the best line by the stock's order: the solver's win, or else the network's line."""
    win = () if recalled.unknown_cards() else solved(recalled).moves
    return win or searched(recalled, memory=True).moves


def plain_progress(position: Position) -> list[Move]:
    """Make a safe move, or else turn the stock. Empty if neither is possible."""
    if move := safe_move(position):
        return [move]
    return [move for move in position.legal_moves() if move in (DRAW, REDEAL)]


def prepare(family: str) -> None:
    """Compile all that a family's fair player uses, or load it from the cache."""
    solver.prepare(family)
    _turn_at_once(on_the_table(Game.deal(family, 1).position))
    cache.mark_compiled(_cache_name(family))


def is_compiled(family: str) -> bool:
    """Say, without loading Numba, whether `prepare` will be quick."""
    return solver.is_compiled(family) and cache.is_compiled(_cache_name(family))


@lru_cache
def _cache_name(family: str) -> str:
    modules = ["backbone.players.fair.search", f"backbone.solver.families.{family}.simulator"]
    return f"fair-{family}-{cache.source_digest(modules)}"
