"""Moves together with their positions and cards, for comparing and editing lines."""

from collections.abc import Iterable
from typing import NamedTuple

from backbone.engine import DRAW, Card, Game, Kind, Move, Position

_RECENT_MOVES = 30


class Step(NamedTuple):
    """One move of a line, with the positions before and after it."""

    before: Position
    move: Move
    after: Position
    card: Card | None  # the one that moves, or is drawn first

    @property
    def source_kind(self) -> Kind | None:
        return self.before.rules.piles[self.move.source].kind if self.move.target else None

    @property
    def target_kind(self) -> Kind | None:
        return self.before.rules.piles[self.move.target].kind if self.move.target else None

    @property
    def onto(self) -> Card | None:
        """The card that the move covers."""
        return top_card(self.before, self.move.target) if self.move.target else None

    @property
    def turns_up(self) -> int:
        """How many face-down cards a card's move turns up, under it or by a refill."""
        source = self.move.source
        piles = {source, self.before.rules.refills.get(source, source)} if self.move.target else ()
        return sum(self.before.hidden_count(it) - self.after.hidden_count(it) for it in piles)

    @property
    def is_reversible(self) -> bool:
        """Whether the next move can undo it."""
        back, after = Move(self.move.target, self.move.source), self.after
        return back in after.legal_moves() and after.play(back).key() == self.before.key()

    @property
    def scores(self) -> bool:
        """Whether the move raises the score."""
        return self.target_kind is Kind.FOUNDATION and self.source_kind is not Kind.FOUNDATION


def top_card(position: Position, pile: str) -> Card | None:
    """A pile's top card, or None if it is empty."""
    cards = position.piles[pile]
    return cards[-1] if cards else None


def step_of(position: Position, move: Move) -> Step:
    """Play one move."""
    card = top_card(position, move.source if move.target else "s")
    return Step(position, move, position.play(move), card)


def steps_of(position: Position, moves: Iterable[Move]) -> list[Step]:
    """Play a line of moves."""
    steps = []
    for move in moves:
        steps.append(step_of(position, move))
        position = steps[-1].after
    return steps


def recent_steps(game: Game) -> list[Step]:
    """A game's latest moves, oldest first."""
    start = max(0, game.move_count - _RECENT_MOVES)
    return steps_of(game.positions[start], game.moves[start:])


def equivalent_move(step: Step, position: Position) -> Move | None:
    """Find the move in `position` that takes the step's card (not its twin) to a like place."""
    rules, card = position.rules, step.card
    if not (step.target_kind and card):
        refusal = rules.why_no_draw if step.move == DRAW else rules.why_no_redeal
        return None if refusal(position) else step.move
    tops = (pile for pile in rules.movers(position) if top_card(position, pile.name) is card)
    if not (source := next(tops, None)):
        return None
    # A reserve takes any card, so its top card need not match.
    is_built, onto = step.target_kind is not Kind.RESERVE, step.onto
    for name in (step.move.target, *rules.names(step.target_kind)):
        if name != source.name and not (is_built and top_card(position, name) != onto):
            codes, kinds = rules.intake(position, rules.piles[name])
            if card.code in codes and source.kind in kinds:
                return Move(source.name, name)
    return None
