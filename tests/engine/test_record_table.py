"""A record that gives its opening table pile by pile."""

from random import Random

import pytest

from backbone import Game, RecordError
from backbone.engine.options import format_options
from tests.support.strategies import FAMILIES, random_game


def table_record(game, **changes):
    piles = {name: " ".join(map(str, cards)) for name, cards in game.positions[0].piles.items()}
    lines = [f"{name}: {cards}" for name, cards in (piles | changes).items() if cards]
    return "\n".join(
        [f"game: {game.id}", f"options: {format_options(game.options)}", "table:", *lines]
    )


@pytest.mark.parametrize("family", FAMILIES)
def test_any_opening_table_is_read_and_saved_as_it_lies(family):
    rng = Random(family)
    for _ in range(30):
        dealt = random_game(rng, family)
        game = Game.from_record(table_record(dealt))
        assert game.position == dealt.position
        assert Game.from_record(game.to_record()).position == dealt.position


def test_piles_come_in_any_order_and_spelling_and_may_run_on():
    dealt = Game.deal("fort", 4)
    lines = [
        f"{name.upper()} : " + ",\n".join(card.label for card in cards)
        for name, cards in reversed(dealt.position.piles.items())
        if name[0] != "f"
    ]
    game = Game.from_record("\n".join(["Table:", *lines, "game: fort", "moves: draw"]))
    assert game.position == dealt.position.play("draw")


def test_an_ace_that_the_deal_would_have_sent_home_is_refused():
    game = Game.deal("casket", 1)
    stock = list(map(str, game.position.piles["s"]))
    ace = next(card for card in stock if card[0] == "A")
    stock[stock.index(ace)] = str(game.position.piles["l1"][0])
    with pytest.raises(RecordError, match="not an opening table"):
        Game.from_record(table_record(game, l1=ace, s=" ".join(stock)))


@pytest.mark.parametrize(
    ("changes", "blamed", "cause"),
    [
        ({"r1": "AC 2C"}, "r1:", "dealt to r1 is 11, not 2"),
        ({"w": "AC"}, "w:", "dealt to w is 0, not 1"),
        ({"c": ""}, "table:", "dealt to c is 1, not 0"),
        ({"s": ""}, "table:", "this pack of 31 lacks"),
        ({"t1": "1X"}, "t1:", "not a card"),
        ({"h1": "AC"}, "h1:", "no pile “h1”"),
        ({"deal": "3"}, "deal:", "not both"),
    ],
)
def test_a_wrong_table_names_its_pile(changes, blamed, cause):
    record = table_record(Game.deal("backbone", 1), **changes)
    with pytest.raises(RecordError, match=cause) as caught:
        Game.from_record(record)
    assert record.splitlines()[caught.value.line - 1].startswith(blamed)


def test_piles_and_their_heading_need_each_other():
    with pytest.raises(RecordError, match="needs a “table:” line"):
        Game.from_record("game: backbone\nr1: AC")
    with pytest.raises(RecordError, match="needs a pile's name"):
        Game.from_record("game: backbone\ntable: AC")
