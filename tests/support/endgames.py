"""Small and late positions, and a plain exhaustive search over the engine to judge them."""

from heapq import heappop, heappush

from backbone.engine import Card, Kind, Position
from tests.support.strategies import random_game
from tools.harness.careless import careless_move

_ON_THE_TABLE = (Kind.ROW, Kind.OUTER, Kind.FIELD, Kind.HELPER, Kind.LID)


def can_be_won(position, limit):
    """Try every legal move, with no pruning. None if that takes over `limit` positions."""
    seen, waiting = {position.key()}, [(0, 0, position)]
    while waiting:
        position = heappop(waiting)[-1]
        if position.is_won:
            return True
        if len(seen) > limit:
            return None
        for move in position.legal_moves():
            after = position.play(move)
            if (key := after.key()) not in seen:
                seen.add(key)
                heappush(waiting, (-after.score, len(seen), after))
    return False


def late_position(rng, family):
    """A position some way before the end of a game played at random."""
    line = [random_game(rng, family).position]
    idle = 0
    while idle < 20 and len(line) < 600 and (move := careless_move(rng, line[-1])):
        line.append(line[-1].play(move))
        idle = idle + 1 if move.target else 0
    return rng.choice(line[-30:])


def small_position(rng, family):
    """Fill most of the foundations, and scatter the other cards over a crowded table."""
    deal = random_game(rng, family).position
    rules = deal.rules
    homes = {name: deal.piles[name] for name in rules.names(Kind.FOUNDATION)}
    position = Position(
        rules,
        dict.fromkeys(deal.piles, ()) | homes,
        round=max(1, rules.redeals + 1 - rng.choice((0, 0, 0, 1, 1, 2))),
        base_rank=deal.base_rank,
        direction=rng.choice((1, -1)) if deal.base_rank else 0,
    )
    places = sum(len(rules.names(kind)) for kind in _ON_THE_TABLE)
    position, cards = _fill_foundations(rng, position, left=places + rng.randint(5, 36))
    return _scatter(rng, position, cards, deal)


def _fill_foundations(rng, position, left):
    """Return the position with all but `left` cards home, and those cards."""
    rules, full = position.rules, position
    names = rules.names(Kind.FOUNDATION)
    for name in names:
        while codes := rules.intake(full, rules.piles[name]).codes:
            full = _with_card(full, name, Card.from_code(min(codes)))
    homes, cards = {name: list(full.piles[name]) for name in names}, []
    shares = [rng.choice((2, 3)) for _ in names]
    while len(cards) < left:
        (name,) = rng.choices(names, shares)
        if len(homes[name]) > 2:
            cards.append(homes[name].pop())
    rng.shuffle(cards)
    return position.with_piles({name: tuple(pile) for name, pile in homes.items()}), cards


def _scatter(rng, position, cards, deal):
    """Most cards that could go home at once are buried, as loose positions are nearly all won."""
    rules = position.rules
    homes = [rules.piles[name] for name in rules.names(Kind.FOUNDATION)]
    wanted = {code for pile in homes for code in rules.intake(position, pile).codes}
    burying = rng.choice((0.7, 0.9, 1, 1))
    cards.sort(key=lambda card: card.code in wanted and rng.random() < burying)
    table = [name for kind in _ON_THE_TABLE for name in rules.names(kind)]
    for name in table + rng.choices(table, k=2):
        pile = rules.piles[name]
        is_row = pile.kind in (Kind.ROW, Kind.OUTER)
        codes = rules.intake(position, pile).codes if is_row else range(52)
        fits = [card for card in cards if card.code in codes]
        if fits and (is_row or not position.piles[name]) and rng.random() < 0.98:
            cards.remove(fits[0])
            position = _with_card(position, name, fits[0])
    room = _room(position, deal)
    favour = {name: rng.choice((1, 1, 30, 900)) for name in room} | {"s": rng.choice((1, 10))}
    for card in reversed(cards):
        names = [name for name in room if len(position.piles[name]) < room[name]]
        (name,) = rng.choices(names, [favour[name] for name in names])
        position = _with_card(position, name, card)
    for name, supply in rules.refills.items():
        if not position.piles[name]:
            source = position.piles[supply]
            position = position.with_piles({name: source[-1:], supply: source[:-1]})
    return position


def _room(position, deal):
    """How many cards each pile off the table may hold."""
    rules = position.rules
    room = {
        name: len(deal.piles[name]) or rules.card_count * (pile.kind is Kind.RESERVE)
        for name, pile in rules.piles.items()
        if pile.kind not in (*_ON_THE_TABLE, Kind.FOUNDATION)
    }
    waste = 1 if rules.family == "casket" else rules.card_count
    return room | dict.fromkeys(rules.wastes_in_use(position.round), waste)


def _with_card(position, name, card):
    return position.with_piles({name: (*position.piles[name], card)})
