"""Edits the solver's winning line: shortens it for a person, or fits it to another move."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from backbone.coach.hints.steps import Step, equivalent_move, step_of, steps_of
from backbone.engine import DRAW, Kind, Move, Position
from backbone.engine.assist import finishing_moves, safe_move
from backbone.players.fair.editing import without_loops

_MOST_PASSES = 3


def simplify_line(
    start: Position,
    moves: Sequence[Move],
    check: Callable[[], None] = lambda: None,
    opening: int | None = None,
) -> list[Step]:
    """A win from the same position, with safe moves made at once and needless ones left out.

    Each change is played through the engine, and kept only if the line still wins. With `opening`,
    changes begin only in that many of the first moves.
    """
    line = steps_of(start, without_loops(start, moves))
    for _ in range(_MOST_PASSES):
        length, at = len(line), 0
        while at < min(len(line), opening or length):
            check()
            if better := next(_improvements(line[at:]), None):
                line[at:] = better
            else:
                at += 1
        if len(line) == length:
            break
    return line


def adapted_win(start: Position, win: Sequence[Move], played: Move) -> list[Move]:
    """Try to play a win from `start` after another move. Empty if it no longer wins."""
    line, made = steps_of(start, win), step_of(start, played)
    own = next((step.move for step in line if step.card is made.card and step.move.target), None)
    if own and played.target and _are_alike_and_empty(start, own.target, played.target):
        swap = {own.target: played.target, played.target: own.target}
        renamed = (
            Move(swap.get(it.source, it.source), swap.get(it.target, it.target)) for it in win
        )
        line = steps_of(start, renamed)
    same = (at for at, step in enumerate(line) if (step.card, step.move) == (made.card, played))
    at = next(same, len(line))
    rest = next(_spliced([], made.after, line[:at] + line[at + 1 :], len(line)), [])
    return [step.move for step in rest]


def _are_alike_and_empty(position: Position, one: str, other: str) -> bool:
    piles = position.rules.piles
    is_empty = not (position.piles[one] or position.piles[other])
    return is_empty and piles[one].group == piles[other].group


def _improvements(line: list[Step]) -> Iterator[list[Step]]:
    """Winning lines that are shorter, or as short and start with a safe move where this doesn't."""
    first, position = line[0], line[0].before
    if len(line) > position.rules.card_count - position.score > 0 and (
        finish := finishing_moves(position)
    ):
        yield steps_of(position, finish)
    if not first.scores and (safe := safe_move(position)):
        yield from _spliced([step_of(position, safe)], position, line, len(line))
    if not first.move.target:
        return
    again = next((step for step in line[1:] if step.card is first.card and step.move.target), None)
    if again:  # else this takes the card home for good
        yield from _spliced([], position, line[1:], len(line) - 1)
        if straight := equivalent_move(again, position):
            yield from _spliced([step_of(position, straight)], position, line[1:], len(line) - 1)


def _spliced(
    opening: list[Step], position: Position, rest: Sequence[Step], most: int
) -> Iterator[list[Step]]:
    """Yield `opening` plus the still legal moves of `rest`, if that wins in `most` moves."""
    line = list(opening)
    position = line[-1].after if line else position
    for at, step in enumerate(rest):
        if position == step.before and _same_cards(position, step.before) and _is_whole(rest[at:]):
            line += rest[at:]
            break
        if _is_already_home(step, position):
            continue
        if move := equivalent_move(step, position):
            line.append(step_of(position, move))
            position = line[-1].after
        elif step.scores:
            return
    if line and len(line) <= most and line[-1].after.is_won:
        yield line


def _is_whole(steps: Sequence[Step]) -> bool:
    """Whether no step has been left out."""
    return all(one.after == other.before for one, other in pairwise(steps))


def _same_cards(position: Position, equal: Position) -> bool:
    """Whether no twins have changed places."""
    pairs = (zip(cards, equal.piles[name], strict=True) for name, cards in position.piles.items())
    return all(a is b for pile in pairs for a, b in pile)


def _is_already_home(step: Step, position: Position) -> bool:
    """Whether the step's card is home already, so that it needn't be drawn or moved."""
    if not step.card or step.source_kind is Kind.FOUNDATION:
        return False
    if step.move == DRAW and len(position.rules.names(Kind.WASTE)) > 1:
        return False
    rules = position.rules
    homes = rules.foundations_of(step.card.suit)
    return any(card is step.card for name in homes for card in position.piles[name])
