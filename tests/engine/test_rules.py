"""Each rule, on a position made for it."""

import pytest

from backbone import Game, IllegalMove, Position
from tests.support.pinned import arranged, cards

CLUBS = "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC"
CLUBS_DOWN = " ".join(reversed(CLUBS.split()))


def braid(direction=0, **piles):
    position = arranged("braid", **piles)
    return Position(position.rules, dict(position.piles), 1, 13, direction)


def fort(take_back=False, **piles):
    return arranged("fort", {"take_back": take_back}, **piles)


LEGAL = [
    (arranged("backbone", w="AC"), "w-f2"),
    (arranged("backbone", w="2D", f7="AD"), "w-f7"),
    (arranged("backbone", w="6S", t1="7S"), "w-t1"),
    (arranged("backbone", t1="7S"), "t1-t2"),
    (arranged("backbone", r1="9H"), "r1-t1"),
    (arranged("backbone", r1="9H", c="4D"), "c-t1"),
    (arranged("backbone-strict", r1="6S", t1="7S"), "r1-t1"),
    (arranged("backbone-one-pass", f1="AC 2C", t1="3C"), "f1-t1"),
    (arranged("backbone-one-pass", f1="AC"), "f1-f2"),
    (braid(w="KH"), "w-f5"),
    (braid(b="AC", f1="KC"), "b-f1"),
    (braid(h1="QC", f1="KC"), "h1-f1"),
    (braid(w="5D"), "w-h8"),
    (braid(h1="5D"), "h1-b2"),
    (braid(b1="5D"), "b1-b2"),
    (fort(w="2C", f1="AC"), "w-f1"),
    (fort(w="QC", f2="KC"), "w-f2"),
    (fort(True, f1="AC 2C"), "f1-h1"),
    (arranged("casket", w="5D", r1="KS"), "w-r1"),
    (arranged("casket", r1="5D"), "r1-t1"),
    (arranged("casket", l1="5D", t1="6D"), "l1-t1"),
    (arranged("casket", f1="AC"), "f1-t1"),
    (arranged("well", w2="KC"), "w2-f1"),
    (arranged("well", w2="KC", f1=CLUBS_DOWN), "w2-f1"),
    (arranged("well", r2="AH", t1="KH"), "r2-t1"),
    (arranged("well", w1="AH"), "w1-o1"),
    (arranged("well", w1="9H"), "w1-t1"),
    (arranged("very-well", {"outer_any": True}, w6="9H"), "w6-o4"),
]

REFUSED = [
    (arranged("backbone", w="5S", t1="7S"), "w-t1", "down in suit: only the 6♠ goes on the 7♠"),
    (arranged("backbone", w="6C", t1="7S"), "w-t1", "only the 6♠"),
    (arranged("backbone", w="KS", t1="AS"), "w-t1", "nothing goes on the A♠"),
    (arranged("backbone", w="AS"), "w-f1", "only clubs"),
    (arranged("backbone", w="2C"), "w-f1", "only the A♣ starts"),
    (arranged("backbone", w="AC", f1=CLUBS), "w-f1", "complete"),
    (arranged("backbone", r1="AC", c="4D"), "r1-f1", "coccyx blocks"),
    (arranged("backbone", w="6S", r1="7S"), "w-r1", "No card may be played onto"),
    (arranged("backbone", w="6S"), "w-c", "No card may be played onto"),
    (arranged("backbone", t1="6S"), "t1-w", "No card may be played onto"),
    (arranged("backbone", s="AC"), "s-f1", "only by being drawn"),
    (arranged("backbone", f1="AC"), "f1-t1", "stay there"),
    (arranged("backbone"), "t1-t2", "no card on"),
    (arranged("backbone", t1="AC"), "t1-t1", "already there"),
    (arranged("backbone", t1="AC"), "t1-t9", "no pile “t9”"),
    (arranged("backbone"), "draw", "stock is empty"),
    (arranged("backbone"), "redeal", "nothing to redeal"),
    (arranged("backbone", s="AC", w="2C"), "redeal", "once the stock is empty"),
    (arranged("backbone", w="2C").play("redeal").play("draw"), "redeal", "No redeals are left"),
    (arranged("backbone-strict", w="2C"), "redeal", "no redeal"),
    (arranged("backbone-strict", r1="9H"), "r1-t1", "may not fill an empty row"),
    (arranged("backbone-strict", c="9H"), "c-t1", "may not fill an empty row"),
    (braid(w="AC"), "w-f1", "only the K♣ starts"),
    (braid(1, w="QC", f1="KC"), "w-f1", "now build up"),
    (braid(-1, w="AC", f1="KC"), "w-f1", "now build down"),
    (braid(-1, w="KC", f1=CLUBS_DOWN), "w-f1", "complete"),
    (braid(b="5D"), "b-h1", "only to a foundation"),
    (braid(b1="5D"), "b1-h1", "only from the waste"),
    (braid(h2="5D"), "h2-h1", "only from the waste"),
    (braid(w="5D", h1="6D"), "w-h1", "only one card"),
    (fort(w="KC", f1="AC"), "w-f1", "up in suit"),
    (fort(w="AC", f2="KC"), "w-f2", "down in suit"),
    (fort(f1="AC 2C"), "f1-h1", "stay there"),
    (arranged("casket", l1="5D"), "l1-t1", "lid card may not fill"),
    (arranged("casket", t1="5D"), "t1-r1", "from the waste only"),
    (arranged("casket", w="5D"), "w-l1", "No card may be played onto"),
    (arranged("casket", j="AC"), "j-f1", "only by refilling"),
    (arranged("casket", s="AC", w="5D"), "draw", "holds one card"),
    (arranged("well", w1="AC"), "w1-f1", "only the K♣ starts"),
    (arranged("well", w1="9H"), "w1-o1", "Only an ace"),
    (arranged("well", w1="8H", t1="9H"), "w1-t1", "build up in suit"),
    (arranged("well", w1="TH", r1="9H"), "w1-r1", "No card may be played onto"),
]


@pytest.mark.parametrize(("position", "move"), LEGAL)
def test_a_legal_move_carries_the_top_card(position, move):
    source, target = move.split("-")
    assert move in map(str, position.legal_moves())
    assert position.play(move).piles[target] == position.piles[target] + position.piles[source][-1:]


@pytest.mark.parametrize(("position", "move", "rule"), REFUSED)
def test_a_refusal_names_its_rule(position, move, rule):
    assert move not in map(str, position.legal_moves())
    with pytest.raises(IllegalMove, match=rule):
        position.play(move)


@pytest.mark.parametrize(
    ("position", "move", "supply"),
    [
        (braid(b1="KC", b="2D 3D"), "b1-f1", "b"),
        (arranged("casket", l2="AC", j="2D 3D"), "l2-f1", "j"),
        (arranged("well", t3="KC", r3="2D 3D"), "t3-f1", "r3"),
    ],
)
def test_a_refill_is_part_of_the_move(position, move, supply):
    piles = position.play(move).piles
    assert (piles[move.split("-")[0]], piles[supply]) == (cards("3D"), cards("2D"))


def test_only_the_first_card_built_on_a_base_card_fixes_the_direction():
    position = braid(f1="KC", h1="AC", h2="QC", h3="KS")
    directions = [position.play(move).direction for move in ("h1-f1", "h2-f1", "h3-f3")]
    assert directions == [1, -1, 0]


def test_a_redeal_turns_the_waste_over_and_draws_nothing():
    after = arranged("backbone", w="AC 2C 3C").play("redeal")
    assert (after.piles["s"], after.piles["w"], after.round) == (cards("3C 2C AC"), (), 2)


def test_well_gathers_its_wastes_and_drops_one_each_round():
    after = arranged("well", w1="AC 2C", w2="3C 4C", w4="5C 6C").play("redeal").play("draw")
    assert [after.piles[f"w{n}"] for n in range(1, 6)] == [
        *map(cards, ["5C", "6C", "3C", "4C", ""])
    ]
    last = after.play("draw")
    assert [len(last.piles[f"w{n}"]) for n in range(1, 6)] == [2, 2, 1, 1, 0]


def test_backbone_deals_columns_then_coccyx_then_rows():
    game = Game.deal("backbone", 5)
    pack, piles = game.pack, game.position.piles
    assert (piles["r1"], piles["r2"], piles["c"]) == (pack[0:22:2], pack[1:22:2], pack[22:23])
    assert (piles["t1"], piles["t8"], piles["s"]) == (pack[23:24], pack[30:31], pack[:30:-1])
    assert not {"c", "r2"} & Game.deal("backbone", 5, columns=1, coccyx=False).position.piles.keys()


def test_braid_deals_plait_fields_helpers_and_base_card():
    game = Game.deal("big-braid", 5)
    pack, piles = game.pack, game.position.piles
    assert (piles["b"], piles["b1"], piles["h8"]) == (pack[:20], pack[20:21], pack[31:32])
    assert piles[f"f{pack[32].suit * 3 + 1}"] == pack[32:33]
    assert (game.position.base_rank, len(pack)) == (pack[32].rank, 156)


def test_fort_starts_its_foundations():
    game = Game.deal("fort", 5)
    starts = sum((game.position.piles[f"f{n}"] for n in range(1, 9)), ())
    assert (starts, len(game.pack)) == (cards("AC KC AS KS AH KH AD KD"), 96)


def test_casket_sends_dealt_aces_home_but_not_those_among_the_jewels():
    rest = list(Game.deal("casket", 1).pack)
    first = cards("AS AC AC 5D")
    for card in first:
        rest.remove(card)
    piles = Game.from_pack("casket", [*first, *rest], jewels=1).position.piles
    assert piles["j"] + piles["f1"] + piles["f2"] + piles["l1"] == first


def test_well_deals_round_the_reserves_and_hides_all_but_their_tops():
    game = Game.deal("well", 5)
    assert game.position.piles["r2"] == game.pack[1:40:4]
    assert game.position.piles["t4"] == game.pack[43:44]
    assert game.position.hidden_count("r2") == 9
