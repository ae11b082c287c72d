"""`Game.seen` hides all that has never shown, and `Game.sample` deals it again evenly."""

import copy
import pickle
from collections import Counter
from random import Random

import pytest

from backbone import Game
from backbone.engine.cards import UNKNOWN
from tests.support.strategies import (
    FAMILIES,
    played_at_random,
    shown_serials,
    with_unseen_reordered,
)


@pytest.mark.parametrize("family", FAMILIES)
def test_only_what_has_shown_is_kept_and_a_sample_agrees_with_it(family):
    rng = Random(family)
    for _ in range(5):
        game = played_at_random(rng, family, rng.randrange(150))
        seen, sample, shown = game.seen(), game.sample(3), shown_serials(game)
        for real, masked in zip(game.positions, seen.positions, strict=True):
            for name, pile in real.piles.items():
                assert masked.piles[name] == tuple(
                    c if c.serial in shown else UNKNOWN for c in pile
                )
        assert (sample.seen().positions, sample.moves) == (seen.positions, game.moves)
        assert Counter(sample.pack) == Counter(game.pack)
        assert [card.serial for card in sample.pack] == list(range(len(game.pack)))
        assert Game.from_record(sample.to_record()).position == sample.position
        for twin in (seen, sample, with_unseen_reordered(game, rng)):
            assert twin.sample(3).position == sample.position


def test_neither_gives_away_the_deal_or_an_undone_draw():
    game = Game.deal("braid", 7)
    game.play("draw", "draw")
    game.play("draw")
    game.undo()
    for twin in (game.seen(), game.sample(1)):
        assert (twin.deal_number, twin.can_redo, "deal:" in twin.to_record()) == (
            None,
            False,
            False,
        )
        assert (twin.undo(), twin.move_count) == (True, 0)
    assert set(game.seen().position.piles["s"]) == {UNKNOWN}
    assert (game.move_count, game.can_redo, game.deal_number) == (2, True, "7")


def test_each_unseen_card_is_as_likely_in_each_place():
    game, draws = Game.deal("casket", 1), 1500
    copies = Counter(game.seen().position.unknown_cards())
    samples = [game.sample(seed).position for seed in range(draws)]
    for name, at in (("s", 0), ("s", -1), ("j", 0), ("j", -1)):
        found = Counter(position.piles[name][at] for position in samples)
        expected = {card: draws * count / copies.total() for card, count in copies.items()}
        chi_squared = sum((found[card] - mean) ** 2 / mean for card, mean in expected.items())
        assert chi_squared < 90  # which 50 degrees of freedom exceed once in 2,000 times
    assert game.sample().position != game.sample().position


def test_a_listed_stock_has_shown_only_after_the_first_round():
    record = "game: fort\nround: {}\nposition:\ns: " + "?? " * 95 + "2C"
    first, second = (Game.from_record(record.format(number)) for number in (1, 2))
    assert first.seen().position.piles["s"][-1] is UNKNOWN
    assert {str(second.sample(seed).position.piles["s"][-1]) for seed in range(5)} == {"2C"}


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_an_unknown_card_survives_copying(duplicate):
    assert duplicate(Game.deal("well", 1).seen()).position.piles["s"][0] is UNKNOWN
