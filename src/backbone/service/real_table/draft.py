"""The cards that have been entered so far, and what else they allow."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from backbone.engine import CATALOGUE, Card, Game, Kind, Pile, Position, Rules
from backbone.engine.cards import UNKNOWN
from backbone.engine.families.braid import BraidRules
from backbone.engine.given_position import given_position
from backbone.engine.position import Cards, Piles

_LONGEST_RUN = 26


def read_card(face: str) -> Card:
    return UNKNOWN if face == str(UNKNOWN) else Card.parse(face)


class Draft(Struct, frozen=True, dict=True):
    """A table that may be incomplete. The stock holds every card that lies nowhere else."""

    game: str
    options: dict[str, int | bool]
    faces: dict[str, str]  # each pile's, bottom first
    round: int = 1
    base_rank: int = 0  # until it is given, and in a game that has none
    direction: int = 0

    @classmethod
    def empty(cls, game: str, options: dict[str, int]) -> "Draft":
        rules = CATALOGUE[game].rules(options)
        starters = zip(rules.names(Kind.FOUNDATION), rules.foundation_starters(), strict=False)
        return cls(game, options, {name: str(card) for name, card in starters})

    @classmethod
    def of(cls, game: Game) -> "Draft":
        now = game.position
        faces = {name: " ".join(map(str, cards)) for name, cards in now.piles.items()}
        return cls(game.id, game.options, faces, now.round, now.base_rank, now.direction)

    @cached_property
    def rules(self) -> Rules:
        return CATALOGUE[self.game].rules(self.options)

    @property
    def has_base_rank(self) -> bool:
        return isinstance(self.rules, BraidRules)

    @cached_property
    def piles(self) -> Piles:
        """The stock keeps an order that was known only while that fits the other piles."""
        rules = self.rules
        piles = {n: tuple(map(read_card, self.faces.get(n, "").split())) for n in rules.piles}
        every = [card for cards in piles.values() for card in cards]
        copies = Counter(card for card in every if card is not UNKNOWN)
        if len(every) != rules.card_count or max(copies.values(), default=0) > rules.decks:
            piles["s"] = (UNKNOWN,) * (rules.card_count - len(every) + len(piles["s"]))
        return piles

    @cached_property
    def position(self) -> Position:
        """Unchecked, and without the cards' serials."""
        return Position(self.rules, self.piles, self.round, self.base_rank, self.direction)

    def with_pile(self, name: str, cards: Cards) -> "Draft":
        return replace(self, faces=self.faces | {name: " ".join(map(str, cards))})

    def to_game(self) -> Game:
        """Raises SetupError for a table that can't be."""
        start = given_position(self.rules, self.piles, self.round)
        return Game(CATALOGUE[self.game], self.rules, start, None)

    def capacity(self, pile: Pile) -> int:
        """The most cards that a pile which is not built in order could hold now."""
        at_hand = len(self.piles[pile.name]) + len(self.piles["s"])
        return min(at_hand, self.rules.capacity(pile, self.round))

    def run_after(self, pile: Pile, cards: Cards) -> Cards:
        """The cards that would have to follow these on a foundation or a row."""

        def following(laid: Cards) -> Iterator[Card]:
            intake, with_piles = self.rules.intake, self.position.with_piles
            while len(codes := intake(with_piles({pile.name: laid}), pile).codes) == 1:
                laid += (Card.from_code(min(codes)),)
                yield laid[-1]

        return tuple(islice(following(cards), _LONGEST_RUN))

    def copies_outside(self, name: str) -> Counter[Card]:
        """Of each known card in the other piles, but for the stock, which can give it up."""
        others = (cards for other, cards in self.piles.items() if other not in (name, "s"))
        return Counter(card for cards in others for card in cards if card is not UNKNOWN)

    def left_empty(self) -> list[Pile]:
        """The piles that would have refilled themselves."""
        refills, piles = self.rules.refills.items(), self.piles
        return [self.rules.piles[n] for n, supply in refills if piles[supply] and not piles[n]]

    def missing_count(self) -> int:
        """How many more cards the stock and the wastes hold than the deal left over for them."""
        rules = self.rules
        dealt = len(rules.dealing_order()) + len(rules.foundation_starters()) + self.has_base_rank
        held = sum(len(self.piles[name]) for name in ("s", *rules.names(Kind.WASTE)))
        return max(0, held + dealt - rules.card_count)
