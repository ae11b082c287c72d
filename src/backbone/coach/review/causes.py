"""Why a move lost the game.

Take a winning line from the position before the move, and try to play it after the move. The
position is proved lost, so some step must fail. What makes it fail is the cause.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from backbone.coach.hints.steps import equivalent_move, steps_of
from backbone.engine import REDEAL, Card, Kind, Move, Pile, Position


class Harm(StrEnum):
    """What a move did. Beside each are the cards that its cause names."""

    DIRECTION = "direction"  # the braid cards that are in the way, if a few can be singled out
    DRAWN_PAST = "drawn_past"  # the waste cards that the win plays first
    BURIED = "buried"  # the card covered
    SPACE = "space"  # the card that needs the space
    TWIN = "twin"  # the copy that needs the place
    TOO_SOON = "too_soon"  # the card that needs to be built on the one sent home
    WRONG_FOUNDATION = "wrong_foundation"
    WRONG_RESERVE = "wrong_reserve"  # the card that needs the reserve, and would cover this one
    NEXT_ROUND = "next_round"


@dataclass(frozen=True)
class Cause:
    """A harm and the cards that it concerns. Stored mistakes hold these fields as JSON."""

    harm: Harm
    cards: tuple[int, ...] = ()  # serials
    step: int = 0  # the move of the winning line that it prevents


class _Step(NamedTuple):
    number: int
    position: Position
    move: Move
    card: Card | None

    @property
    def target_kind(self) -> Kind:
        return self.position.rules.piles[self.move.target].kind

    @property
    def onto(self) -> tuple[Card, ...]:
        return self.position.piles[self.move.target]

    def moves(self, card: Card) -> bool:
        return self.card is not None and self.card.serial == card.serial

    def cause(self, harm: Harm) -> Cause:
        return Cause(harm, (self.card.serial,) if self.card else (), self.number)


def card_and_pile(position: Position, serial: int) -> tuple[Card, Pile]:
    """Find a card that a cause names. Raises LookupError if there is none."""
    for name, cards in position.piles.items():
        for card in cards:
            if card.serial == serial:
                return card, position.rules.piles[name]
    raise LookupError(serial)


def way_to_make_room(before: Position, waste: str, win: Sequence[Move]) -> Move | None:
    """Find a move of `win` that can be made at once, and gives a waste's top card a place."""
    for step in steps_of(before, win):
        if not step.move.target or step.move.source == waste:
            break
        move = equivalent_move(step, before)
        if move and any(each.source == waste for each in before.play(move).legal_moves()):
            return move
    return None


def find_causes(before: Position, move: Move, win: Sequence[Move]) -> tuple[Cause, ...]:
    """List the ways in which `move` breaks `win`, a winning line from `before`, earliest first."""
    steps = [
        _Step(number, position, each, position.piles[each.source][-1] if each.target else None)
        for number, (position, each) in enumerate(
            zip(accumulate(win, Position.play, initial=before), win, strict=False)
        )
    ]
    if not move.target:
        return tuple(_drawn_past(before, move, steps))
    direction = before.play(move).direction
    if direction != before.direction and direction != steps[-1].position.direction:
        turn = next(step.number for step in steps if step.position.direction) - 1
        return (Cause(Harm.DIRECTION, step=turn),)
    is_home = before.rules.piles[move.target].kind is Kind.FOUNDATION
    found = [*(_harms_of_foundation_move if is_home else _harms_of_table_move)(before, move, steps)]
    found += _next_round(before, move, steps)
    first: dict[Harm, Cause] = {}
    for cause in sorted(found, key=lambda cause: cause.step):
        first.setdefault(cause.harm, cause)
    if Harm.TWIN in first:  # a card that gives its place to its copy must go to the other
        first.pop(Harm.WRONG_FOUNDATION, None)
    return tuple(first.values())


def _drawn_past(before: Position, turn: Move, steps: list[_Step]) -> Iterator[Cause]:
    """Find the waste cards that the win plays first. A draw or redeal prevents no other move."""
    after = before.play(turn)
    covered = {
        cards[-1].serial
        for name in before.rules.names(Kind.WASTE)
        if (cards := before.piles[name]) and after.piles[name] != cards
    }
    played: dict[int, int] = {}  # each card's first move
    for step in steps:
        if not step.card:
            break
        if step.card.serial in covered:
            played.setdefault(step.card.serial, step.number)
    if played:
        yield Cause(Harm.DRAWN_PAST, tuple(played), min(played.values()))


def _harms_of_foundation_move(before: Position, move: Move, steps: list[_Step]) -> Iterator[Cause]:
    card, piles = before.piles[move.source][-1], before.rules.piles
    under = before.piles[move.target][-1:]
    for step in steps:
        if not step.card:
            continue
        is_this_foundation = piles[step.move.target].group == piles[move.target].group
        if step.moves(card) and step.target_kind is Kind.FOUNDATION:
            if not is_this_foundation:
                yield Cause(Harm.WRONG_FOUNDATION, step=step.number)
            return
        if step.card == card and is_this_foundation and len(_equivalent_targets(step)) == 1:
            yield step.cause(Harm.TWIN)
        elif step.onto and step.onto[-1].serial == card.serial and _needs_the_card_below(step):
            yield step.cause(Harm.TOO_SOON)
        elif under and step.moves(under[0]):
            yield step.cause(Harm.BURIED)


def _harms_of_table_move(before: Position, move: Move, steps: list[_Step]) -> Iterator[Cause]:
    card, under = before.piles[move.source][-1], before.piles[move.target]
    kind = before.rules.piles[move.target].kind
    for step in steps:
        if not step.card:
            continue
        if step.moves(card):
            if step.target_kind is Kind.RESERVE:
                continue  # it can't get there from where the losing move left it
            later = step.position.piles[move.target][len(under) :]
            if kind is Kind.RESERVE and later and later[0].serial != card.serial:
                yield Cause(Harm.WRONG_RESERVE, (later[0].serial,), step.number)
            return
        if under and step.moves(under[-1]):
            yield step.cause(Harm.BURIED)
        elif kind is Kind.RESERVE or step.target_kind in (Kind.FOUNDATION, Kind.RESERVE):
            continue
        elif under and step.onto and step.onto[-1].serial == under[-1].serial:
            yield step.cause(Harm.TWIN)
        elif not under and not step.onto and _needs_the_space(step, before, move.target):
            yield step.cause(Harm.SPACE)


def _needs_the_card_below(step: _Step) -> bool:
    """Whether the step builds on a card, and could not use the empty row if that card left."""
    if step.target_kind not in (Kind.ROW, Kind.OUTER):
        return False
    position, row = step.position, step.move.target
    if len(step.onto) > 1 or position.piles.get(position.rules.refills.get(row, "")):
        return True
    return step.move not in position.with_piles({row: ()}).legal_moves()


def _equivalent_targets(step: _Step) -> list[str]:
    """The interchangeable piles that would take the step's card."""
    piles, move = step.position.rules.piles, step.move
    return [
        each.target
        for each in step.position.legal_moves()
        if each.source == move.source and piles[each.target].group == piles[move.target].group
    ]


def _needs_the_space(step: _Step, before: Position, space: str) -> bool:
    """Whether the step's card has no empty place to go to, once one like `space` is taken."""
    position, rules = step.position, before.rules
    spaces = [
        rules.piles[each.target]
        for each in position.legal_moves()
        if each.source == step.move.source and not position.piles[each.target]
    ]
    spaces = [pile for pile in spaces if pile.kind not in (Kind.FOUNDATION, Kind.RESERVE)]
    return (
        len(spaces) == 1
        and step.card is not None
        and (step.card.code in rules.intake(before, rules.piles[space]).codes)
    )


def _next_round(before: Position, move: Move, steps: list[_Step]) -> Iterator[Cause]:
    """With several wastes, one card fewer sends every later card to another waste."""
    wastes = before.rules.names(Kind.WASTE)
    if len(wastes) > 1 and move.source in wastes:
        card = before.piles[move.source][-1]
        step = next(step for step in steps if step.move == REDEAL or step.moves(card))
        if step.move == REDEAL and len(before.rules.wastes_in_use(before.round + 1)) > 1:
            yield Cause(Harm.NEXT_ROUND, step=step.number)
