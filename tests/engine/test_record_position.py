"""A record that gives a table in mid-game, with unknown cards."""

from random import Random

import pytest

from backbone import Card, Game, IllegalMove, RecordError, SetupError
from backbone.engine.cards import UNKNOWN
from tests.support.strategies import FAMILIES, played_at_random
from tests.support.tables import position_record
from tools.harness.careless import careless_move

BRAID = "game: braid\nround: 2\nposition:\nb: 10♣ 3♠ 5♠ 7♠\nb1: 9♣\nf7: 5♦ 6♦ 7♦\nw: ?? ?? 4♥\n"


def test_the_stock_the_base_rank_and_the_direction_follow_from_the_rest():
    game = Game.from_record(BRAID)
    position = game.position
    assert (position.round, position.base_rank, position.direction) == (2, 5, 1)
    assert position.piles["s"] == (UNKNOWN,) * 93
    assert position.piles["w"] == (UNKNOWN, UNKNOWN, Card.parse("4H"))
    assert (game.deal_number, game.pack, game.score) == (None, (), 3)
    assert Game.from_record(BRAID.replace("6♦ 7♦", "4♦")).position.direction == -1
    assert Game.from_record(BRAID.replace("6♦ 7♦", "")).position.direction == 0


@pytest.mark.parametrize(
    "typed", [BRAID + "h1: --\nh2: –\nh3:", BRAID.replace("position:\nb", "Position: B")]
)
def test_dashes_for_an_empty_pile_and_a_pile_beside_the_heading_are_read(typed):
    assert Game.from_record(typed).position == Game.from_record(BRAID).position


@pytest.mark.parametrize("family", FAMILIES)
def test_any_position_of_a_game_is_read_and_saved_as_it_lies(family):
    rng = Random(family)
    for _ in range(6):
        real = played_at_random(rng, family, rng.randrange(250))
        game = Game.from_record(position_record(real))
        assert (game.position, game.legal_moves()) == (real.position, real.legal_moves())
        for each in (game, game.seen(), real.seen()):
            assert Game.from_record(each.to_record()).positions == each.positions


@pytest.mark.parametrize("family", FAMILIES)
def test_a_real_game_is_followed_by_naming_each_card_that_turns_up(family):
    rng, revealed = Random(family), 0
    for _ in range(3):
        real = played_at_random(rng, family, rng.randrange(100))
        game = Game.from_record(typed := position_record(real, rng))
        typed += "\nmoves:"
        for _ in range(50):
            for name in game.position.unknown_tops():
                game.reveal(name, card := real.position.piles[name][-1])
                typed, revealed = f"{typed} {name} = {card.label}", revealed + 1
            assert game.legal_moves() == real.legal_moves()
            if move := careless_move(rng, real.position):
                real.play(move)
                game.play(move)
                typed += f" {move}"
        for name, pile in game.position.piles.items():
            pairs = zip(pile, real.position.piles[name], strict=True)
            assert all(card in (UNKNOWN, truth) for card, truth in pairs)
        for record in (typed, game.to_record()):
            assert Game.from_record(record).positions == game.positions
    assert revealed > 20


@pytest.mark.parametrize(
    ("lines", "blamed", "cause"),
    [
        ("braid/f1: 5C/h1: 9D/h2: 9D/w: 9D", "w:", "w can't hold the 9♦: there are only 2 copies"),
        ("braid/f1: 5C 6C 8C", "f1:", "f1 can't hold the 8♣ .* only the 7♣ goes on the 6♣"),
        ("braid/f1: 5C 6C/f3: 5S 4S", "f3:", "f3 can't hold the 4♠ .* now build up"),
        ("braid/f1: 4C/f3: 5S/f5: 5H", "f1:", "only the 5♣ starts this one"),
        ("braid/f1: 5D", "f1:", "takes only clubs"),
        ("braid/f1: ?? 6C", "f1:", "built in order"),
        ("braid/h1: 5C", "position:", "base rank is not known"),
        ("braid/f1: 5C/h1: 2C 3C", "h1:", "h1 can be at most 1, not 2"),
        ("braid/f1: 5C/b:" + " ??" * 21, "b:", "at most 20, not 21"),
        ("braid/f1: 5C/s: ?? ??", "s:", "104 cards, and these piles hold 3"),
        ("braid/f1: 5C/w:" + " ??" * 104, "position:", "these piles hold 105"),
        ("braid/f1: 5C/round: 4", "round:", "from 1 to 3"),
        ("braid/f1: 5C/t1: 2C", "t1:", "no pile “t1”"),
        ("braid/f1: 5C/deal: 1", "deal:", "not both"),
        ("braid/f1: 5C/h1: ?", "h1:", r"not a card: write \?\? for each"),
        ("braid/f1: 5C/w: ???? 2C", "w:", r"not a card: write \?\? for each"),
        ("braid/f1: 5C/waste: 2C", "waste:", "neither a pile's short name"),
        ("backbone/f1: 9C", "f1:", "List every card of f1"),
        ("braid/f1: 5C/moves: draw w-h1", "moves:", "top card of w is not known"),
        ("braid/f1: 5C/moves: s=2C", "moves:", "No unknown card shows on s"),
        ("braid/f1: 5C/f2: 5C/moves: draw w=5C", "moves:", "only 2 copies"),
        ("backbone/f1: 2C", "f1:", "only the A♣ starts"),
        ("backbone/t1: 9C 7C", "t1:", "only the 8♣ goes on the 9♣"),
        ("backbone/t1: ?? 7C", "t1:", "built in order"),
        ("fort/f1:", "f1:", "can't be empty"),
        ("fort/h1: AC/h2: AC", "h2:", "only 2 copies"),
        ("casket/w: 2C 3C", "w:", "at most 1"),
        ("well/o1: 2C", "o1:", "Only an ace"),
        ("well/round: 2/w5: 2C", "w5:", "at most 0"),
        ("well/t1: ??/t2: 2C/moves: t2-t1", "moves:", "top card of t1 is not known"),
    ],
)
def test_a_table_that_cannot_be_is_refused_with_its_pile_and_cause(lines, blamed, cause):
    game, *piles = lines.split("/")
    record = "\n".join([f"game: {game}", "position:", *piles])
    with pytest.raises(RecordError, match=cause) as caught:
        Game.from_record(record)
    assert record.splitlines()[caught.value.line - 1].startswith(blamed)


def test_an_unknown_card_waits_to_be_named_and_a_refusal_changes_nothing():
    game = Game.from_record(BRAID + "h1: 8D\nh2: 8D\nmoves: draw")
    assert ("??" in str(game.position), "??" in game._repr_svg_()) == (True, True)
    before = game.to_record()
    with pytest.raises(IllegalMove, match="not known"):
        game.play("w-h3")
    for pile, card in (("w", "8D"), ("h1", "2C"), ("x", "2C"), ("w", "??")):
        with pytest.raises(SetupError):
            game.reveal(pile, card)
    assert game.to_record() == before
    game.reveal("W", "D♠")
    game.reveal("w", "QS")  # saying so again does no harm
    assert (game.undo(), game.redo(), game.position.piles["w"][-1]) == (True, True, Card(12, 1))


def test_a_game_is_not_stuck_while_an_unknown_card_shows():
    rows = "t1: KC\nt2: KC\nt3: KS\nt4: KS\n"
    game = Game.from_record(
        f"game: backbone\noptions: rows=4 redeals=0\nposition:\n{rows}w:" + " ??" * 100
    )
    assert (game.legal_moves(), game.state) == ([], "playing")
    game.reveal("w", "5H")
    assert game.state == "stuck"
