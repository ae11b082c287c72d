"""Seeded random options, deals and play."""

from backbone.engine import CATALOGUE, Card, Game
from backbone.engine.deals import shuffled_pack
from tools.harness.careless import play_carelessly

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


def played_at_random(rng, family, moves):
    return play_carelessly(random_game(rng, family), rng, 1, moves)


def shown_serials(game):
    return {
        card.serial
        for position in game.positions
        for name, pile in position.piles.items()
        for card in pile[position.hidden_count(name) :]
    }


def with_unseen_reordered(game, rng):
    """The same moves, from a pack whose never-shown cards have changed places."""
    pack = list(shuffled_pack(game.position.rules, game.deal_number))
    shown = shown_serials(game)
    places = [place for place, card in enumerate(pack) if card.serial not in shown]
    cards = rng.sample([pack[place] for place in places], len(places))
    for place, card in zip(places, cards, strict=True):
        pack[place] = card
    twin = Game.from_pack(game.id, map(str, pack), **game.options)
    for move in game.moves:
        twin.play(move)
    return twin
