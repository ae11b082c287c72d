"""The learner's move, and the maxim that tells one move from another."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

from backbone.engine import Card, Kind, Move, Position
from backbone.players.learner import backbone, braid, casket, well
from backbone.players.learner.maxims import Maxim, Maxims
from backbone.players.learner.table import Choice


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


def deciding_maxim(
    position: Position, better: Move, worse: Move, among: Sequence[Maxim]
) -> Ruling | None:
    """Find the first of `among` for whose sake the learner prefers `better` to `worse`."""
    family = _FAMILIES[position.rules.family]
    effects = _effect(position, better), _effect(position, worse)

    def prefers(maxims: Maxims) -> bool:
        listed = (_effect(position, choice[0]) for choice in family.choices(position, maxims))
        return next((each for each in listed if each in effects), None) == effects[0]

    if effects[0] == effects[1] or not prefers(family.maxims):
        return None
    found = [each for each in among if not prefers(set(family.maxims) - {each})]
    if not found and not prefers(()):  # then several agree, and any one of them is enough
        found = [each for each in among if prefers([each])]
    if not found:
        return None
    cards: list[Card] = []
    for move in (better, worse):
        if move.target:
            cards += [position.piles[move.source][-1], *family.evidence(position, found[0], move)]
    return Ruling(found[0], tuple({id(card): card for card in cards}.values()))


def _effect(position: Position, move: Move) -> Hashable:
    """Equal for moves that differ only in which of two like piles they go to."""
    if not move.target or (kind := position.rules.piles[move.target].kind) is Kind.RESERVE:
        return move
    return move.source, kind, position.piles[move.target]
