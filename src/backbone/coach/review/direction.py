"""Whether it was Braid's direction that lost a game, and which cards stood in its way."""

from backbone.coach.oracle import Oracle
from backbone.engine import Card, Kind, Position
from backbone.solver import Verdict

_MOST_CARDS = 4
_NODES = 30_000
_SAME_SUIT_WEIGHT = 3  # how much worse it is to block a card of one's own suit


def with_direction(position: Position, direction: int) -> Position:
    """The same position with the foundations set to build up (1) or down (-1)."""
    rules, piles = position.rules, dict(position.piles)
    return Position(rules, piles, position.round, position.base_rank, direction)


def cards_in_the_way(position: Position, oracle: Oracle) -> tuple[int, ...]:
    """Find a few cards which, at the bottom of the braid, would let this lost position be won."""

    def wins_without(cards: list[Card]) -> bool:
        return oracle.verdict(moved_to_bottom(position, cards), _NODES) is Verdict.WINNABLE

    worst = _worst_blockers(position)[:_MOST_CARDS]
    enough = next((worst[:n] for n in range(1, len(worst) + 1) if wins_without(worst[:n])), [])
    for card in enough[:-1]:
        if wins_without(fewer := [each for each in enough if each is not card]):
            enough = fewer
    return tuple(card.serial for card in enough)


def moved_to_bottom(position: Position, cards: list[Card]) -> Position:
    """The position with these cards taken to the bottom of the braid, the latest needed lowest."""
    serials = {card.serial for card in cards}
    queue = sorted(cards, key=lambda card: -_cards_before(position, card))
    queue += [card for card in _braid_and_fields(position) if card.serial not in serials]
    (braid,) = position.rules.names(Kind.BRAID)
    fields = [name for name in position.rules.names(Kind.FIELD) if position.piles[name]]
    piles = {name: (queue.pop(),) for name in reversed(fields)}
    return position.with_piles({**piles, braid: tuple(queue)})


def _braid_and_fields(position: Position) -> list[Card]:
    """The braid from its bottom, and then the fields that it feeds."""
    names = position.rules.names(Kind.BRAID) + position.rules.names(Kind.FIELD)
    return [card for name in names for card in position.piles[name]]


def _cards_before(position: Position, card: Card) -> int:
    """How many cards a foundation takes before this one."""
    return (card.rank - position.base_rank) * position.direction % 13


def _worst_blockers(position: Position) -> list[Card]:
    """The cards that lie on cards needed before them, ordered by how long they delay those."""
    queue = _braid_and_fields(position)
    braid = queue[: len(position.piles[position.rules.names(Kind.BRAID)[0]])]
    delays = [
        sum(
            max(0, _cards_before(position, card) - _cards_before(position, under))
            * (_SAME_SUIT_WEIGHT if under.suit == card.suit else 1)
            for under in braid[:at]
        )
        for at, card in enumerate(queue)
    ]
    return [queue[at] for at in sorted(range(len(queue)), key=lambda at: -delays[at]) if delays[at]]
