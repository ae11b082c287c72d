"""An immutable position, and the one transition that leads to the next."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

from backbone.engine import display
from backbone.engine.cards import UNKNOWN, UNKNOWN_CODE, Card
from backbone.engine.errors import IllegalMove, SetupError, excerpt
from backbone.engine.faults import Fault, Refusal
from backbone.engine.moves import DRAW, REDEAL, Move
from backbone.engine.piles import Kind

if TYPE_CHECKING:
    from random import Random

    from backbone.engine.rules import Rules

Cards = tuple[Card, ...]
Piles = dict[str, Cards]

_DECK = [Card.from_code(code) for code in range(52)]


class Position:
    """Where every card lies. A position never changes, and can be a dictionary's key.

    >>> position = Game.deal("braid", 7).position
    >>> position.piles["f7"], position.round, position.base_rank, position.direction
    ((<Card 5D>,), 1, 5, 0)

    `piles` maps each pile's name to its cards, bottom first, so the card in play is the last.
    It lists face-down cards too. `print(position)` hides them.
    """

    __slots__ = ("_piles", "base_rank", "direction", "piles", "round", "rules")

    rules: Rules
    piles: Mapping[str, Cards]
    round: int
    base_rank: int  # Braid's first rank; 0 in other games
    direction: int  # Braid's: 1 up, -1 down, 0 while it is open
    _piles: Piles

    def __init__(
        self, rules: Rules, piles: Piles, round: int = 1, base_rank: int = 0, direction: int = 0
    ) -> None:
        assign = object.__setattr__
        assign(self, "rules", rules)
        assign(self, "_piles", piles)
        assign(self, "piles", MappingProxyType(piles))
        assign(self, "round", round)
        assign(self, "base_rank", base_rank)
        assign(self, "direction", direction)

    @property
    def score(self) -> int:
        """The number of cards on the foundations, those dealt there included.

        >>> Game.deal("braid", 7).position.score
        1
        """
        return sum([len(self._piles[name]) for name in self.rules.names(Kind.FOUNDATION)])

    @property
    def is_won(self) -> bool:
        """Whether every card is on the foundations.

        >>> Game.deal("braid", 7).position.is_won
        False
        """
        return self.score == self.rules.card_count

    @property
    def redeals_left(self) -> int:
        """How many rounds may follow this one.

        >>> Game.deal("braid", 7).position.redeals_left
        2
        """
        return self.rules.redeals - self.round + 1

    def hidden_count(self, name: str) -> int:
        """How many cards of a pile, counted from the bottom, are face down, seen before or not.

        >>> position = Game.deal("well", 1).position
        >>> position.hidden_count("r1"), len(position.piles["r1"])
        (9, 10)
        """
        return self.rules.hidden_count(self.rules.piles[name], len(self._piles[name]))

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow, pointless ones too. A draw or a redeal comes last.

        >>> Game.deal("braid", 7).position.legal_moves()[-2:]
        [<Move b-f7>, <Move draw>]
        """
        rules, piles = self.rules, self._piles
        tops = [
            (pile, piles[pile.name][-1].code) for pile in rules.movers(self) if piles[pile.name]
        ]
        showing = {code for _, code in tops}
        moves = []
        for target in rules.targets:
            codes, kinds = rules.intake(self, target)
            if codes.isdisjoint(showing):
                continue
            for source, code in tops:
                if code in codes and source.kind in kinds and source is not target:
                    moves.append(rules.moves[source.name][target.name])
        if not rules.why_no_draw(self):
            moves.append(DRAW)
        elif not rules.why_no_redeal(self):
            moves.append(REDEAL)
        return moves

    def play(self, move: Move | str) -> Position:
        """The position after a move. Raises IllegalMove with the rule that refuses it.

        >>> before = Game.deal("braid", 7).position
        >>> before.play("h5-f1").score, before.score
        (2, 1)

        Unlike `Game.play`, this changes nothing, so keep what it returns.
        """
        if not isinstance(move, Move):
            move = Move.parse(str(move))
        rules, piles = self.rules, self._piles.copy()
        round_number, direction = self.round, self.direction
        if move.target:
            direction = self._move_card(move, piles)
        elif move == DRAW:
            _raise_if(rules.why_no_draw(self))
            rules.draw(piles, round_number)
        elif move == REDEAL:
            _raise_if(rules.why_no_redeal(self))
            rules.redeal(piles)
            round_number += 1
        else:
            raise IllegalMove.because(Refusal.MOVE_WITHOUT_TARGET, text=excerpt(move))
        return Position(rules, piles, round_number, self.base_rank, direction)

    def _move_card(self, move: Move, piles: Piles) -> int:
        rules = self.rules
        source, target = rules.piles.get(move.source), rules.piles.get(move.target)
        if source is None or target is None:
            missing = move.target if source else move.source
            raise IllegalMove.because(Refusal.NO_SUCH_PILE, text=excerpt(missing))
        _raise_if(rules.why_immobile(self, source))
        if source is target:
            raise IllegalMove.because(Refusal.CARD_THERE)
        card = piles[source.name][-1]
        codes, kinds = rules.intake(self, target)
        if card.code not in codes or source.kind not in kinds:
            raise IllegalMove.from_fault(rules.why_refused(self, source, target))
        piles[source.name] = piles[source.name][:-1]
        piles[target.name] += (card,)
        supply = rules.refills.get(source.name)
        if supply and piles[supply] and not piles[source.name]:
            piles[source.name], piles[supply] = piles[supply][-1:], piles[supply][:-1]
        return rules.direction_after(self, card, target)

    def with_piles(self, piles: Mapping[str, Cards]) -> Position:
        """A copy with some piles replaced. Nothing checks that the result could arise in play.

        >>> Game.deal("braid", 7).position.with_piles({"h1": ()}).piles["h1"]
        ()

        For a position that is checked, write a record with `position:`.
        """
        merged = {**self._piles, **piles}
        return Position(self.rules, merged, self.round, self.base_rank, self.direction)

    def unknown_cards(self) -> Cards:
        """The cards that this position's `??` stand for, sorted by code.

        >>> game = Game.deal("braid", 7)
        >>> len(game.position.unknown_cards()), len(game.seen().position.unknown_cards())
        (0, 71)
        """
        copies = [self.rules.decks] * (UNKNOWN_CODE + 1)
        for pile in self._piles.values():
            for card in pile:
                copies[card.code] -= 1
        return tuple(card for card in _DECK for _ in range(copies[card.code]))

    def unknown_tops(self) -> list[str]:
        """The piles whose top card is face up but `??`. It can't move until `Game.reveal` names it.

        >>> Game.deal("well", 1).seen().position.play("draw").unknown_tops()
        ['w1', 'w2', 'w3', 'w4', 'w5']
        """
        return [
            name
            for name, pile in self._piles.items()
            if pile and pile[-1] is UNKNOWN and self.hidden_count(name) < len(pile)
        ]

    def sample(self, rng: Random) -> Position:
        """A copy with the unknown cards dealt at random over the `??`.

        >>> from random import Random
        >>> Game.deal("braid", 7).seen().position.sample(Random(1)).unknown_cards()
        ()

        A face-down card that the position knows stays where it is. `Game.sample` hides those first.
        """
        unknown = self.unknown_cards()
        shuffled = iter(rng.sample(unknown, len(unknown)))
        return self.with_piles(
            {
                name: tuple([next(shuffled) if card is UNKNOWN else card for card in pile])
                for name, pile in self._piles.items()
            }
        )

    def require_every_card(self) -> None:
        """Raise SetupError if any card is `??`.

        >>> Game.deal("braid", 7).seen().position.require_every_card()
        Traceback (most recent call last):
        backbone.engine.errors.SetupError: This needs every card, ...
        """
        if any(card is UNKNOWN for pile in self._piles.values() for card in pile):
            raise SetupError.because(Refusal.NEEDS_EVERY_CARD)

    def key(self) -> Hashable:
        """A value that is equal for positions that differ only among interchangeable piles.

        >>> start = Game.deal("braid", 7).position
        >>> one, other = start.play("h5-f1"), start.play("h5-f2")
        >>> one == other, one.key() == other.key()
        (False, True)

        Use it to skip repeats in a search. It leaves out the rules, so compare within one game.
        """
        piles = self._piles
        groups = [
            b"\xfe".join(sorted([bytes([card.code for card in piles[name]]) for name in group]))
            for group in self.rules.groups
        ]
        return b"\xff".join(groups), self.round, self.base_rank, self.direction

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(self.key())

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A position can't be changed: play() returns the next one.")

    def __reduce__(self) -> tuple[type[Position], tuple[object, ...]]:
        return Position, self._fields()

    def __str__(self) -> str:
        return display.as_text(self)

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        return display.as_svg(self)

    def __repr__(self) -> str:
        return f"<Position {self.rules.family}, round {self.round}, score {self.score}>"

    def _fields(self) -> tuple[object, ...]:
        return self.rules, self._piles, self.round, self.base_rank, self.direction


def _raise_if(fault: Fault | None) -> None:
    if fault:
        raise IllegalMove.from_fault(fault)
