"""What the families' rules have in common. Each family fills in the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from types import MappingProxyType
from typing import ClassVar

from backbone.engine.cards import UNKNOWN, Card, Suit
from backbone.engine.faults import AnyOf, Fault, Refusal
from backbone.engine.moves import Move
from backbone.engine.options import Option, Options
from backbone.engine.piles import Intake, Kind, Pile
from backbone.engine.position import Piles, Position

_FACE_DOWN = (Kind.STOCK, Kind.JEWELS)


class Rules(ABC):
    """One family's rules under one set of options.

    `movers` and `intake` alone decide which card moves are legal. The `why_` methods
    return the fault that refuses a move, or None.
    """

    family: ClassVar[str]
    known_options: ClassVar[tuple[Option, ...]]
    target_kinds: ClassVar[tuple[Kind, ...]]
    # A card that leaves one of these is progress, which a stuck game can't make.
    supply_kinds: ClassVar[tuple[Kind, ...]]

    def __init__(self, options: Options) -> None:
        self.options: Options = MappingProxyType(dict(options))
        self.decks = options.get("decks", 2)
        self.card_count = 52 * self.decks
        self.redeals = options.get("redeals", 0)
        self.take_back = bool(options.get("take_back", False))
        self.piles = {pile.name: pile for pile in self.make_piles()}
        every = self.piles.values()
        self._names = {kind: tuple(p.name for p in every if p.kind is kind) for kind in Kind}
        self.groups = [
            [pile.name for pile in every if pile.group == group]
            for group in dict.fromkeys(pile.group for pile in every)
        ]
        fixed = (*_FACE_DOWN, *(() if self.take_back else (Kind.FOUNDATION,)))
        self.sources = tuple(pile for pile in every if pile.kind not in fixed)
        self.source_kinds = frozenset(pile.kind for pile in self.sources)
        self.targets = tuple(pile for pile in every if pile.kind in self.target_kinds)
        self.moves = {
            source.name: {target.name: Move(source.name, target.name) for target in self.targets}
            for source in self.sources
        }
        self.refills = self.refill_sources()

    def names(self, kind: Kind) -> tuple[str, ...]:
        return self._names[kind]

    def foundations_of(self, suit: int) -> list[str]:
        return [name for name in self.names(Kind.FOUNDATION) if self.piles[name].suit == suit]

    @abstractmethod
    def make_piles(self) -> Iterable[Pile]:
        """Every pile on the table."""

    def refill_sources(self) -> dict[str, str]:
        """For each pile that refills itself when emptied, the pile that it draws on."""
        return {}

    def foundation_starters(self) -> list[Card]:
        """Cards of the first deck that are taken out of the shuffled pack."""
        return []

    def deal(self, pack: Sequence[Card]) -> Position:
        """The opening position from a pack listed in the order that it is dealt."""
        stock = list(reversed(pack))
        piles: Piles = dict.fromkeys(self.piles, ())
        base_rank = self.deal_onto(piles, stock)
        piles["s"] = tuple(stock)
        return Position(self, piles, base_rank=base_rank or 0)

    @abstractmethod
    def dealing_order(self) -> tuple[str, ...]:
        """The pile that each card is dealt to, apart from any that start foundations."""

    def foundation_cards_index(self) -> int:
        """An index in the pack at which a card that starts a foundation is dealt to it."""
        return len(self.dealing_order())

    def deal_onto(self, piles: Piles, stock: list[Card]) -> int | None:
        """Deal from the end of `stock`. Returns the base rank, in a game that has one."""
        for name in self.dealing_order():
            piles[name] += (stock.pop(),)
        return None

    def base_rank_of(self, piles: Piles) -> int:
        """The base rank that these piles show, or 0 in a game that has none."""
        return 0

    def capacity(self, pile: Pile, round_number: int) -> int:
        """The most cards that can lie on a pile that is not built in order."""
        if pile.kind is Kind.WASTE:
            return self.card_count if pile.name in self.wastes_in_use(round_number) else 0
        if pile.kind is Kind.STOCK:
            return self.card_count
        return self.dealing_order().count(pile.name)

    def hidden_count(self, pile: Pile, size: int) -> int:
        return size if pile.kind in _FACE_DOWN else 0

    def movers(self, position: Position) -> Sequence[Pile]:
        """The piles whose top card, if they have one, is free to move."""
        return self.sources

    @abstractmethod
    def intake(self, position: Position, pile: Pile) -> Intake:
        """What a pile would take now."""

    def direction_after(self, position: Position, card: Card, target: Pile) -> int:
        return position.direction

    @abstractmethod
    def is_safe(self, position: Position, source: Pile, target: Pile) -> bool:
        """Whether this legal move to a foundation can never turn a win into a loss."""

    def is_players_choice(self, position: Position, card: Card) -> bool:
        """Whether sending this card to a foundation settles something for the player."""
        return False

    def draw(self, piles: Piles, round_number: int) -> None:
        for name in self.wastes_in_use(round_number):
            piles[name] += piles["s"][-1:]
            piles["s"] = piles["s"][:-1]

    def wastes_in_use(self, round_number: int) -> Sequence[str]:
        return self.names(Kind.WASTE)

    def redeal(self, piles: Piles) -> None:
        for name in self.names(Kind.WASTE):
            piles["s"] += piles[name][::-1]
            piles[name] = ()

    def why_no_draw(self, position: Position) -> Fault | None:
        return None if position.piles["s"] else Refusal.STOCK_EMPTY.fault()

    def why_no_redeal(self, position: Position) -> Fault | None:
        if not self.redeals:
            return Refusal.NO_REDEAL.fault()
        if position.piles["s"]:
            return Refusal.STOCK_NOT_EMPTY.fault()
        if not position.redeals_left:
            return Refusal.NO_REDEAL_LEFT.fault()
        if not any(position.piles[name] for name in self.names(Kind.WASTE)):
            return Refusal.NOTHING_TO_REDEAL.fault()
        return None

    def why_immobile(self, position: Position, source: Pile) -> Fault | None:
        if source.kind is Kind.STOCK:
            return Refusal.STOCK_ONLY_DRAWN.fault()
        if source.kind is Kind.JEWELS:
            return Refusal.JEWELS_ONLY_REFILL.fault()
        if not position.piles[source.name]:
            return Refusal.NO_CARD.fault(pile=source)
        if source.kind not in self.source_kinds:
            return Refusal.FOUNDATIONS_KEEP.fault()
        return None

    def why_refused(self, position: Position, source: Pile, target: Pile) -> Fault:
        """Why `target` won't take the top card of `source`."""
        if position.piles[source.name][-1] is UNKNOWN:
            return Refusal.CARD_UNKNOWN.fault(name=source.name)
        if position.piles[target.name][-1:] == (UNKNOWN,) and target.kind in (Kind.ROW, Kind.OUTER):
            return Refusal.CARD_UNKNOWN.fault(name=target.name)
        if target.kind not in self.target_kinds:
            return Refusal.TAKES_NO_CARDS.fault(pile=target)
        if target.kind is not Kind.FOUNDATION:
            return self.why_not_onto(position, source, target)
        if position.piles[source.name][-1].suit != target.suit:
            return Refusal.FOUNDATION_SUIT.fault(suit=Suit(target.suit))
        if not self.intake(position, target).codes:
            return Refusal.FOUNDATION_COMPLETE.fault()
        return self.why_no_fit(self.foundation_rule(position, target), position, target)

    @abstractmethod
    def foundation_rule(self, position: Position, pile: Pile) -> Refusal:
        """How a foundation builds."""

    @abstractmethod
    def why_not_onto(self, position: Position, source: Pile, target: Pile) -> Fault:
        """The refusal for a target that takes cards and is no foundation."""

    def why_no_fit(self, rule: Refusal, position: Position, pile: Pile) -> Fault:
        """The refusal by a pile that builds by `rule`, with the cards that it needs."""
        cards, codes = position.piles[pile.name], sorted(self.intake(position, pile).codes)
        wanted = AnyOf(map(Card.from_code, codes))
        if not wanted:
            need = Refusal.NEEDS_NOTHING.fault(card=cards[-1])
        elif cards:
            need = Refusal.NEEDS_TO_FOLLOW.fault(wanted=wanted, card=cards[-1])
        else:
            need = Refusal.NEEDS_TO_START.fault(wanted=wanted)
        return Refusal.DOES_NOT_FIT.fault(rule=rule.fault(), need=need)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.options == self.options

    def __hash__(self) -> int:
        return hash((self.family, frozenset(self.options.items())))

    def __reduce__(self) -> tuple[type["Rules"], tuple[Options]]:
        return type(self), (dict(self.options),)
