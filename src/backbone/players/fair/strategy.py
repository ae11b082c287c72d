"""What the fair player wants to play: the table's line, unless the stock's order says otherwise.

Nothing is timed, so the answers depend on the arguments alone. The kernels are imported on first
use, so that `import backbone` needs no Numba.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from random import Random
from typing import TYPE_CHECKING

from backbone import solver
from backbone.engine import DRAW, REDEAL, Game, Move, Position
from backbone.engine.assist import safe_move
from backbone.kernels import cache
from backbone.players.fair.editing import until_a_card_turns, with_common_moves_first
from backbone.players.fair.knowledge import on_the_table, unseen_cards
from backbone.solver import Result, Verdict

if TYPE_CHECKING:
    from backbone.players.fair.searcher import Searcher

# The table's line must be proved to win with this share of the solver's budget. The rest is a
# reserve, with which the win can be found again after the next draw.
_CHECK_SHARE = 0.25
_LEAST_GAIN = 0.1  # in log odds, for which the network may overrule the table


def searcher_for(position: Position) -> "Searcher":
    """Start a search from a position that has BLANK for each unknown card."""
    from backbone.players.fair.searcher import Searcher

    return Searcher(position)


@lru_cache(maxsize=256)
def solved(position: Position, share: float = 1) -> Result:
    """Solve a position with no blanks, on this share of the fair player's budget."""
    from backbone.players.fair.settings import SETTINGS

    return solver.solve(position, nodes=int(share * SETTINGS[position.rules.family].solver_nodes))


def is_open_endgame(position: Position) -> bool:
    """Say whether every card shows, and none will be turned face down again."""
    is_hidden = any(position.hidden_count(name) for name in position.piles)
    return not (is_hidden or REDEAL in position.legal_moves() or unseen_cards(position))


def table_line(table: Position, rng: Random) -> Sequence[Move]:
    """Return the moves to play next, judged by the cards that show."""
    if is_open_endgame(table) and (line := solved(table).moves):
        return line
    return searcher_for(table).best_line(rng.getrandbits(60)).moves or plain_progress(table)


def memory_line(recalled: Position, plan: Sequence[Move]) -> Sequence[Move]:
    """Return a line that the stock's order shows to be better than the table's plan, if any."""
    end = reduce(Position.play, plan, recalled)
    result = None if unseen_cards(recalled) else solved(recalled)
    if result and result.verdict is Verdict.UNWINNABLE:
        return ()
    is_proved = bool(result and result.moves)
    line = result.moves if result and is_proved else searcher_for(recalled).best_line().moves
    line = until_a_card_turns(recalled, line)
    rival = reduce(Position.play, line, recalled)
    if not line or rival.key() == end.key():
        return ()
    if is_proved:
        is_better = solved(end, _CHECK_SHARE).verdict is not Verdict.WINNABLE
    else:
        is_better = _odds(rival) - _odds(end) > _LEAST_GAIN
    return with_common_moves_first(recalled, line, plan) if is_better else ()


def _odds(position: Position) -> float:
    return searcher_for(position).best_line().odds


def plain_progress(position: Position) -> list[Move]:
    """Make a safe move, or else turn the stock. Empty if neither is possible."""
    if move := safe_move(position):
        return [move]
    return [move for move in position.legal_moves() if move in (DRAW, REDEAL)]


def prepare(family: str) -> None:
    """Compile all that a family's fair player uses, or load it from the cache."""
    solver.prepare(family)
    searcher_for(on_the_table(Game.deal(family, 1).position)).odds_of_drawing()
    cache.mark_compiled(_cache_name(family))


def is_compiled(family: str) -> bool:
    """Say, without loading Numba, whether `prepare` will be quick."""
    return solver.is_compiled(family) and cache.is_compiled(_cache_name(family))


@lru_cache
def _cache_name(family: str) -> str:
    modules = ["backbone.players.fair.search", f"backbone.solver.families.{family}.simulator"]
    return f"fair-{family}-{cache.source_digest(modules)}"
