"""Cramped positions of Braid, Fort and Well, where the order of the talon decides the game."""

from backbone.engine import Kind, Position
from tests.support.strategies import CARDS, random_options, rules_of


def cramped_plait(rng, family):
    options = random_options(rng, family) | {"redeals": rng.choice((0, 0, 0, 1, 1, 2))}
    if family == "fort":
        options["take_back"] = rng.random() < 0.15
    rules = rules_of(family, options)
    braid = min(options["braid"], rng.choice((0, 1, 3, 5, 8)))
    return plaited_ending(rng, rules, rng.randint(22, 38) + braid, braid)


def plaited_ending(rng, rules, cards_out, braid):
    """An ending in few suits, with the helpers mostly holding the cards wanted last."""
    base, direction = (rng.randint(1, 13), rng.choice([1, -1]))
    if rules.family == "fort":
        base = direction = 0
    piles = dict.fromkeys(rules.piles, ())
    for name in rules.names(Kind.FOUNDATION):
        pile = rules.piles[name]
        first, stride = (base - 1, direction) if base else [(12, -1), (0, 1)][pile.number % 2]
        piles[name] = tuple(CARDS[13 * pile.suit + (first + stride * n) % 13] for n in range(13))
    suits = rng.sample(range(4), 1 if cards_out < 22 else 2)
    homes = [name for suit in suits for name in rules.foundations_of(suit)]
    out = []
    while len(out) < cards_out:
        if piles[name := rng.choice(homes)]:
            out.append(piles[name][-1])
            piles[name] = piles[name][:-1]
    out = [out[n] for n in sorted(range(cards_out), key=lambda n: n + rng.gauss(0, 2))]
    for name in rules.names(Kind.HELPER)[: rng.choice([5, 6, 7, 7, 8])]:
        piles[name] = (out.pop(0),)
    for name in rules.names(Kind.FIELD):
        piles[name] = (out.pop(0),)
    rng.shuffle(out)
    stock = rng.randint(min(braid, len(out)), len(out))
    piles["b"], piles["w"] = tuple(out[:braid]), tuple(out[braid:stock])
    piles["s"] = tuple(out[stock:])
    return Position(rules, piles, 1, base, direction)


def cramped_well(rng, family):
    """Late rounds, with the cards that are wanted last on the rows, and often the first buried."""
    options = random_options(rng, family) | {"outer": rng.choice((0, 0, 0, 1, 1, 2))}
    if rng.random() < 0.4:  # Only so does the last round have a single waste.
        options |= {"wastes": 5, "redeals": 4}
    rules = rules_of(family, options)
    round_number = max(1, rules.redeals + 1 - rng.choice((0, 0, 1, 1, 2)))
    piles, waiting = dict.fromkeys(rules.piles, ()), []
    lefts = rng.choice(([3, 5, 6, 7], [0, 0, 15, 17], [0, 4, 5, 18], [0, 2, 13, 14]))
    if rng.random() < 0.4:
        lefts = [rng.randint(6, 11) for _ in range(4)]
    disorder = rng.choice((0.05, 0.2, 0.6, 2))
    for suit, name in enumerate(rules.names(Kind.FOUNDATION)):
        order = [CARDS[13 * suit + 12 - height % 13] for height in range(26)]
        left = lefts[suit]
        piles[name] = tuple(order[: 26 - left])
        waiting += [(n / left + disorder * rng.random(), order[-1 - n]) for n in range(left)]
    cards = [card for _, card in sorted(waiting, key=lambda pair: pair[0])]
    for name in rules.names(Kind.ROW):
        piles[name] = (cards.pop(0),)
    for name in rules.names(Kind.OUTER):
        starters = [card for card in cards if card.rank == 1 or options["outer_any"]]
        if starters and rng.random() < 0.7:
            piles[name] = (cards.pop(cards.index(starters[0])),)
    deepest = min(options["reserve"], rng.choice((0, 1, 2, 4)))
    for name in rules.names(Kind.RESERVE):
        size = min(rng.randint(deepest // 2, deepest), len(cards))
        piles[name] = tuple(cards.pop(rng.randrange(len(cards))) for _ in range(size))
    piles["s"] = tuple(
        cards.pop(rng.randrange(len(cards))) for _ in range(len(cards) // rng.choice((2, 5, 99)))
    )
    if rng.random() < 0.5:
        rng.shuffle(cards)
    for card in reversed(cards):
        piles[rng.choice(rules.wastes_in_use(round_number))] += (card,)
    return Position(rules, piles, round_number)
