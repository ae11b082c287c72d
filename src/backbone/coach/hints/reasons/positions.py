"""What can be read off a position in any family, by asking its rules."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from backbone.coach.hints.reasons.reason import Spot
from backbone.engine import Card, Kind, Position, Rules
from backbone.engine.cards import UNKNOWN
from backbone.engine.piles import ANY_CARD

BUILDING_KINDS = (Kind.ROW, Kind.OUTER)
PARKING_KINDS = (Kind.HELPER, Kind.FIELD)

_CARDS = [Card.from_code(code) for code in range(52)]
_COST_OF_A_DRAW = 2.5  # a card still to come counts as harder to get than one under two others


def face_up(position: Position) -> Position:
    """The position with UNKNOWN for every card that lies face down."""
    hidden = {name: position.hidden_count(name) for name in position.piles}
    return position.with_piles(
        {name: (UNKNOWN,) * n + position.piles[name][n:] for name, n in hidden.items() if n}
    )


def kind_of(position: Position, pile: str) -> Kind | None:
    """A pile's kind, or None for the pile of a card that is still to come."""
    return position.rules.piles[pile].kind if pile else None


def card_at(position: Position, spot: Spot) -> Card:
    """The very card that lies at a spot, as against its twin."""
    return position.piles[spot.pile][-1 - spot.depth] if spot.pile else spot.card


def spot_of(position: Position, card: Card) -> Spot:
    """Where this very card lies. One that is not in the position is still to come."""
    for name, pile in position.piles.items():
        for depth, each in enumerate(reversed(pile)):
            if each is card:
                return Spot(card.code, name, depth)
    return Spot(card.code)


def is_face_up(position: Position, spot: Spot) -> bool:
    if not spot.pile:
        return False
    return len(position.piles[spot.pile]) - spot.depth > position.hidden_count(spot.pile)


def cover(position: Position, spot: Spot) -> int:
    """How many cards must move before this one can. The coccyx lies on both columns."""
    if kind_of(position, spot.pile) is not Kind.COLUMN:
        return spot.depth
    return spot.depth + sum(len(position.piles[n]) for n in position.rules.names(Kind.COCCYX))


def copies(position: Position, card: Card) -> list[Spot]:
    """The copies of a card that are not on a foundation, the easiest to get first."""
    known = [
        Spot(card.code, name, depth)
        for name, pile in position.piles.items()
        for depth, each in enumerate(reversed(pile))
        if each.code == card.code
    ]
    spots = [spot for spot in known if kind_of(position, spot.pile) is not Kind.FOUNDATION]
    spots += [Spot(card.code)] * (position.rules.decks - len(known))

    def cost(spot: Spot) -> tuple[float, int]:
        return cover(position, spot) if is_face_up(position, spot) else _COST_OF_A_DRAW, spot.depth

    return sorted(spots, key=cost)


def easiest(position: Position, cards: Iterable[Card]) -> tuple[Spot, ...]:
    """For each card, where the copy lies that is easiest to get."""
    return tuple(next(iter(copies(position, card)), Spot(card.code)) for card in cards)


def may_be_drawn(position: Position, spot: Spot) -> bool:
    """Whether a draw in this round could bring the card."""
    return spot.pile == "s" or (not spot.pile and any(it is UNKNOWN for it in position.piles["s"]))


def with_direction(position: Position, direction: int) -> Position:
    """The same position with Braid's foundations set to build up (1) or down (-1)."""
    rules, piles = position.rules, dict(position.piles)
    return Position(rules, piles, position.round, position.base_rank, direction)


def is_direction_open(position: Position) -> bool:
    return bool(position.base_rank) and not position.direction


def next_card(position: Position, name: str) -> Card | None:
    """The card that a pile would take, if there is just one."""
    codes = position.rules.intake(position, position.rules.piles[name]).codes
    return _CARDS[min(codes)] if len(codes) == 1 else None


@lru_cache(maxsize=256)
def _building_order(rules: Rules, name: str, base_rank: int, direction: int) -> tuple[Card, ...]:
    """A foundation's cards from first to last, as far as they are settled."""
    position = Position(rules, dict.fromkeys(rules.piles, ()), 1, base_rank, direction)
    while card := next_card(position, name):
        position = position.with_piles({name: (*position.piles[name], card)})
    return position.piles[name]


def still_to_build(position: Position, name: str) -> tuple[Card, ...]:
    """The cards that a foundation lacks, in their order, as far as that is settled."""
    order = _building_order(position.rules, name, position.base_rank, position.direction)
    return order[len(position.piles[name]) :]


def ways_home(position: Position, card: Card) -> Iterator[tuple[str, tuple[Card, ...]]]:
    """Each foundation that still lacks a card, and the cards that must go there first."""
    for name in position.rules.foundations_of(card.suit):
        if card in (rest := still_to_build(position, name)):
            yield name, rest[: rest.index(card)]


def foundation_for(position: Position, card: Card) -> tuple[str, tuple[Card, ...]] | None:
    """The shortest of a card's ways home."""
    return min(ways_home(position, card), key=lambda way: len(way[1]), default=None)


def distance(position: Position, card: Card) -> int:
    """The fewest cards that must go to a foundation before this one, in either direction."""
    if is_direction_open(position):
        return min(distance(with_direction(position, way), card) for way in (1, -1))
    way = foundation_for(position, card)
    return len(way[1]) if way else 0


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
    """How many face-down cards lie outside the stock."""
    return sum(position.hidden_count(name) for name in position.piles if name != "s")


def is_blocking(position: Position, name: str) -> bool:
    """Whether a pile's cards must be worked off, as no redeal will bring them round again."""
    rules = position.rules
    kind, supply = kind_of(position, name), rules.refills.get(name)
    if kind is Kind.WASTE:
        return not position.redeals_left
    holds_up_supply = bool(supply and position.piles[supply] and len(position.piles[name]) == 1)
    return kind in rules.supply_kinds or holds_up_supply


def face_up_spots(position: Position, name: str) -> Iterator[Spot]:
    """A pile's face-up cards, from the top down."""
    cards = position.piles[name][position.hidden_count(name) :]
    for depth, card in enumerate(reversed(cards)):
        if card is not UNKNOWN:
            yield Spot(card.code, name, depth)


def has_buried_twin(position: Position, spot: Spot) -> bool:
    """Whether a card may be held back, once it has a place, for a twin that is worse off."""
    return any(
        is_face_up(position, twin)
        and kind_of(position, twin.pile) is not Kind.WASTE
        and is_blocking(position, twin.pile)
        and cover(position, twin) > cover(position, spot)
        for twin in copies(position, spot.card)
    )


def blocking_cards(position: Position) -> dict[int, Spot]:
    """The face-up cards of the blocking piles, by code. Of twins, the one under fewer cards."""
    names = [name for name in position.piles if is_blocking(position, name)]
    spots = (spot for name in names for spot in face_up_spots(position, name))
    return {spot.code: spot for spot in sorted(spots, key=lambda spot: -cover(position, spot))}
