"""Seeded random options, deals and play."""

from backbone.engine import CATALOGUE, Card, Game

FAMILIES = ("backbone", "braid", "fort", "casket", "well")
CARDS = [Card.from_code(code) for code in range(52)]


def rules_of(family, options):
    return CATALOGUE[family].rules(options)


def random_options(rng, family):
    return {
        option.name: rng.random() < 0.5
        if option.is_switch
        else rng.randint(option.low, option.high)
        for option in CATALOGUE[family].rules_class.known_options
    }


def random_game(rng, family=None):
    family = family or rng.choice(FAMILIES)
    return Game.deal(
        family, rng.randint(1, 10 ** rng.randint(1, 20)), **random_options(rng, family)
    )


def random_move(rng, position):
    """A legal move that leans towards the foundations, so that games get somewhere."""
    moves = position.legal_moves()
    home = [move for move in moves if move.target[:1] == "f" and move.source[0] != "f"]
    return rng.choice(home if home and rng.random() < 0.8 else moves) if moves else None
