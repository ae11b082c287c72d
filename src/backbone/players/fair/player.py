"""Finds the plan that is in force after any history, and takes its next move.

A plan starts wherever a card was last turned over, and holds for as long as the moves played agree
with it. The history alone says where each later plan starts, so a fresh process arrives at the same
one. To bound its work, it skips to the game's latest progress.

Following the player never repeats a position: no plan returns to an earlier one, unless a move
against the player's advice was made since. It resigns only when no progress is left.
"""

import reprlib
from collections.abc import Hashable, Sequence

from backbone.engine import REDEAL, Game, Move, Position
from backbone.players.fair.knowledge import History, on_the_table, remember
from backbone.players.fair.plans import Plan, Situation, plan_for
from backbone.players.fair.progress import is_one_way

_EARLIER_PLANS = 3


def fair_move(game: Game, seed: int = 0, memory: bool = True) -> Move | None:
    """Choose a move without seeing any card that has not yet shown. None means resign, or won.

    The choice depends only on the seed and on what has shown in the moves up to now. With
    `memory=False` the player knows which cards are in the stock, but never their order.

    >>> game = Game.deal("fort", 1)
    >>> while move := fair_move(game, memory=False):
    ...     game.play(move)
    >>> game.is_won
    True
    """
    return next(iter(fair_plan(game, seed, memory)), None)


def fair_plan(game: Game, seed: int = 0, memory: bool = True) -> Plan:
    """Return what is left of the plan in force, which starts with the fair move."""
    check_arguments(game, seed)
    return () if game.is_won else _rest_of_plan(remember(game), seed, memory)


def check_arguments(game: Game, seed: int) -> None:
    """Raise TypeError unless these are a game and a seed."""
    if not isinstance(game, Game):
        reason = ", as it remembers the cards that have shown" * isinstance(game, Position)
        raise TypeError(f"The fair player takes a Game{reason}, not {reprlib.repr(game)}.")
    if not isinstance(seed, Hashable):
        raise TypeError(f"seed must be a number or text, not {reprlib.repr(seed)}.")


def play_out(game: Game, seed: int = 0, memory: bool = True) -> bool:
    """Play the game on, in place, until the fair player wins or resigns. True if it won."""
    while move := fair_move(game, seed, memory):
        game.play(move)
    return game.is_won


def _rest_of_plan(history: History, seed: int, memory: bool) -> Plan:
    def plan_at(start: int, *, may_go_back: bool) -> Plan:
        situation = _situation(history, start, may_go_back=may_go_back)
        known = history.positions[start]
        return plan_for(situation, seed, known if memory and _is_order_known(known) else None)

    now = len(history.moves)
    start, overruled = 0, False
    for _ in range(_EARLIER_PLANS):
        plan = plan_at(start, may_go_back=overruled)
        followed = _agreed(plan, history.moves[start:])
        if start + followed == now and (followed < len(plan) or not plan):
            return plan[followed:]
        overruled = followed < len(plan) or not plan
        start += followed + overruled
        if (progress := _last_progress(history)) > start:
            start, overruled = progress, False
    return plan_at(now, may_go_back=overruled and start == now)


def _is_order_known(known: Position) -> bool:
    """Whether a stock is still to be drawn whose cards have all shown."""
    if REDEAL in known.legal_moves():
        return known.round > 1 or not known.unknown_cards()
    return known.piles["s"] != on_the_table(known).piles["s"]


def _situation(history: History, start: int, *, may_go_back: bool) -> Situation:
    *earlier, position = within_reach = history.positions[_last_one_way(history, start) : start + 1]
    visited = () if may_go_back else tuple(on_the_table(each).key() for each in earlier)
    return Situation(on_the_table(position), visited, max(each.score for each in within_reach))


def _agreed(plan: Sequence[Move], played: Sequence[Move]) -> int:
    """Count the opening moves that the two have in common."""
    pairs = enumerate(zip(plan, played, strict=False))
    return next((at for at, (a, b) in pairs if a is not b and a != b), min(len(plan), len(played)))


def _last_one_way(history: History, end: int) -> int:
    """Find the earliest position that the one at `end` might still return to."""
    while end and not is_one_way(history.positions[end - 1], history.moves[end - 1]):
        end -= 1
    return end


def _last_progress(history: History) -> int:
    """Find the position after the last one-way move, or after a higher score since then."""
    first = _last_one_way(history, len(history.moves))
    scores = [position.score for position in history.positions[first:]]
    return first + scores.index(max(scores))
