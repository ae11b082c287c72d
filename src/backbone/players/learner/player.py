"""The learner's move, and the maxim that tells one move from another."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from backbone.engine import Card, Kind, Move, Position
from backbone.players.learner import backbone, braid, casket, well
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice, turn


class Ruling(NamedTuple):
    """A maxim that tells two moves apart, and the face-up cards that it looks at to do so."""

    maxim: Maxim
    cards: tuple[Card, ...]


class _Family(NamedTuple):
    maxims: tuple[Maxim, ...]
    choices: Callable[[Position, Maxims], Iterator[Choice]]
    evidence: Callable[[Position, Maxim, Move], Sequence[Card]]


_FAMILIES = {
    "backbone": _Family(backbone.MAXIMS, backbone.choices, backbone.evidence),
    "braid": _Family(braid.BRAID_MAXIMS, braid.choices, braid.evidence),
    "fort": _Family(braid.FORT_MAXIMS, braid.choices, braid.evidence),
    "casket": _Family(casket.MAXIMS, casket.choices, casket.evidence),
    "well": _Family(well.MAXIMS, well.choices, well.evidence),
}


def maxims_of(family: str) -> tuple[Maxim, ...]:
    return _FAMILIES[family].maxims


def next_moves(position: Position, maxims: Maxims | None = None) -> list[Move]:
    """Choose a move, or those that shift a row, by these maxims or else all of the family's.

    The list is empty once it gives up. No choice is ever reversed, so every game ends.
    """
    family = _FAMILIES[position.rules.family]
    return next(family.choices(position, family.maxims if maxims is None else maxims), [])


def play_out(position: Position, maxims: Maxims | None = None) -> Position:
    """Play until the game is won or the learner gives up, and return the last position."""
    while moves := next_moves(position, maxims):
        for move in moves:
            position = position.play(move)
    return position


def evidence(position: Position, maxim: Maxim, move: Move) -> Sequence[Card]:
    """The other face-up cards that a maxim looks at, to judge a card's move."""
    return _FAMILIES[position.rules.family].evidence(position, maxim, move)


def deciding_maxim(
    position: Position,
    better: Move,
    worse: Move,
    maxims: Sequence[Maxim],
    only: Maxim | None = None,
) -> Ruling | None:
    """Find the first of the maxims for whose sake a learner that follows them prefers `better`.

    With `only`, no other maxim is named.
    """
    if not prefers(position, better, worse, maxims):
        return None
    # The baseline may happen to prefer `better` too. A maxim that forbids `worse` still decides.
    rivals = [better, *(move for (move,) in turn(position) if move != better)]
    found = (maxim for each in rivals for maxim in _reasons(position, each, worse, maxims))
    if all(position.play(move).direction == position.direction for move in (better, worse)):
        # The direction in mind also sways what is parked, but that is not what its sentence says.
        found = (maxim for maxim in found if maxim is not Maxim.READ_BRAID)
    if not (maxim := next((it for it in found if only in (it, None)), None)):
        return None
    cards: list[Card] = []
    for move in (better, worse):
        if move.target:
            cards += [position.piles[move.source][-1], *evidence(position, maxim, move)]
    return Ruling(maxim, tuple({id(card): card for card in cards}.values()))


def _reasons(
    position: Position, better: Move, worse: Move, maxims: Sequence[Maxim]
) -> Iterator[Maxim]:
    """The maxims that the preference can't do without, and then those that are enough alone."""
    if prefers(position, better, worse, maxims):
        yield from (it for it in maxims if not prefers(position, better, worse, {*maxims} - {it}))
        if not prefers(position, better, worse, ()):
            yield from (it for it in maxims if prefers(position, better, worse, [it]))


def prefers(position: Position, better: Move, worse: Move, maxims: Maxims) -> bool:
    """Whether `better` comes before `worse` among the choices of a learner with these maxims."""
    effects = _effect(position, better), _effect(position, worse)
    for choice in _FAMILIES[position.rules.family].choices(position, maxims):
        if (effect := _effect(position, choice[0])) in effects:
            return effect != effects[1]
    return False


def _effect(position: Position, move: Move) -> Hashable:
    """Equal for moves that differ only in which of two like piles they go to."""
    if not move.target or (kind := position.rules.piles[move.target].kind) is Kind.RESERVE:
        return move
    return move.source, kind, position.piles[move.target]
