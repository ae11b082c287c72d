"""What can be read off a position in any family, by asking its rules."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from backbone.coach.hints.reasons.reason import Spot
from backbone.engine import Card, Kind, Position, Rules
from backbone.engine.piles import ANY_CARD
from backbone.players.fair.knowledge import BLANK


@lru_cache(maxsize=256)
def _building_order(rules: Rules, name: str, base_rank: int, direction: int) -> tuple[Card, ...]:
    """A foundation's cards from first to last, as far as they are settled."""
    position = Position(rules, dict.fromkeys(rules.piles, ()), 1, base_rank, direction)
    while card := next_card(position, name):
        position = position.with_piles({name: (*position.piles[name], card)})
    return position.piles[name]


def next_card(position: Position, name: str) -> Card | None:
    """The card that a pile would take, if there is just one."""
    codes = position.rules.intake(position, position.rules.piles[name]).codes
    return _CARDS[min(codes)] if len(codes) == 1 else None


def foundation_for(position: Position, card: Card) -> tuple[str, tuple[Card, ...]] | None:
    """The foundation that takes a card soonest, and the cards that must go there first."""
    ways = []
    for name in position.rules.foundations_of(card.suit):
        order = _building_order(position.rules, name, position.base_rank, position.direction)
        if card in (rest := order[len(position.piles[name]) :]):
            ways.append((name, rest[: rest.index(card)]))
    return min(ways, key=lambda way: len(way[1]), default=None)


def distance(position: Position, card: Card) -> int | None:
    """How many cards must go to a foundation before this one. None until a direction is set."""
    way = foundation_for(position, card)
    return len(way[1]) if way else None


def place_for(position: Position, card: Card) -> str | None:
    """A foundation or a row that wants this very card. An empty place takes any, so is none."""
    rules = position.rules
    for pile in rules.targets:
        if pile.suit in (card.suit, -1):
            codes = rules.intake(position, pile).codes
            if card.code in codes and codes != ANY_CARD:
                return pile.name
    return None


def spaces(position: Position) -> list[str]:
    """The empty places that take any card."""
    rules = position.rules
    empty = (pile for pile in rules.targets if not position.piles[pile.name])
    return [pile.name for pile in empty if rules.intake(position, pile).codes == ANY_CARD]


def hidden_on_table(position: Position) -> int:
    """The face-down cards outside the stock."""
    return sum(position.hidden_count(name) for name in position.piles if name != "s")


def is_blocking(position: Position, name: str) -> bool:
    """Whether a pile's cards must be worked off, as no redeal will bring them round again."""
    rules = position.rules
    kind, supply = rules.piles[name].kind, rules.refills.get(name)
    if kind is Kind.WASTE:
        return not position.redeals_left
    holds_up_supply = bool(supply and position.piles[supply] and len(position.piles[name]) == 1)
    return kind in rules.supply_kinds or holds_up_supply


def face_up_spots(position: Position, name: str) -> Iterator[Spot]:
    """A pile's face-up cards, from the top down."""
    cards = position.piles[name][position.hidden_count(name) :]
    is_blocked = position.rules.piles[name] not in position.rules.movers(position)
    for depth, card in enumerate(reversed(cards), is_blocked):
        if card is not BLANK:
            yield Spot(card, name, depth)


def blocked_cards(position: Position) -> dict[Card, Spot]:
    """The cards of the blocking piles. Of twins, the one that is easier to reach."""
    names = [name for name in position.piles if is_blocking(position, name)]
    spots = (spot for name in names for spot in face_up_spots(position, name))
    return {spot.card: spot for spot in sorted(spots, key=lambda spot: -spot.depth)}


def waste_spots(position: Position) -> list[Spot]:
    names = position.rules.names(Kind.WASTE)
    return [spot for name in names for spot in face_up_spots(position, name)]


def spot_of(position: Position, card: Card) -> Spot:
    """Where this very card lies, as against its twin."""
    return next(
        Spot(card, name, depth)
        for name, pile in position.piles.items()
        for depth, each in enumerate(reversed(pile))
        if each is card
    )


def cards_to_come(position: Position) -> frozenset[Card]:
    """The cards that a draw might bring: those known to be in the stock, and the unseen."""
    stock = position.piles["s"]
    known = frozenset(_CARDS[card.code] for card in stock if card is not BLANK)
    if not any(card is BLANK for card in stock):
        return known
    seen = Counter(card.code for pile in position.piles.values() for card in pile)
    return known | {card for card in _CARDS if seen[card.code] < position.rules.decks}


_CARDS = [Card.from_code(code) for code in range(52)]
