"""The learner does what its sentences say, and sees no hidden card."""

import csv
from random import Random

import pytest

from backbone.coach.lessons.maxims import ruling, taught
from backbone.engine import CATALOGUE, Game, Move, Position
from backbone.engine.cards import UNKNOWN
from backbone.players.learner import Maxim, deciding_maxim, maxims_of, next_moves, play_out, prefers
from backbone.survey import survey
from tests.support.pinned import arranged

FAMILIES = sorted({game.family for game in CATALOGUE.values()})
HOUSE_RULES = [
    ("backbone", {"columns": 1, "coccyx": False, "take_back": True}),
    ("braid", {"braid": 4, "redeals": 0}),
    ("fort", {"take_back": True}),
    ("casket", {"jewels": 0}),
    ("well", {"outer_any": True, "outer": 4, "reserve": 2}),
    ("well", {"outer": 0}),
]
# Piles that have no move, around those that each example names.
IDLE = {
    "backbone": "t1=KC, t2=KC, t3=KS, t4=KS, t5=KH, t6=KH, t7=KD, t8=KD",
    "braid": "f1=5C 6C, f2=5C, b1=KD, b2=QD, b3=KH, b4=QH, b=2D 2H 3D 3H",
    "fort": "f1=AC, f2=KC, f3=AS, f4=KS, f5=AH, f6=KH, f7=AD, f8=KD, b1=7D, b2=8D, b3=7H, b4=8H, "
    "b=6D 6H 9D 9H",
    "casket": "t1=KC, t2=KC, t3=KS, t4=KS, t5=KH, t6=KH, t7=KD, t8=KD",
    "well": "t1=QC, t2=QS, t3=QH, t4=QD",
}
SEVEN_HELPERS = "h2=JD, h3=JH, h4=JS, h5=TD, h6=TH, h7=TS, h8=9S"
# A family, a maxim, a table, and the learner's move with that maxim and without it.
EXAMPLES = [
    ("backbone", "join_rows", "t1=9C, t2=TC", "t1-t2", "draw"),
    ("backbone", "build_from_wastes", "w=QS", "w-t3", "draw"),
    ("backbone", "space_for_backbone", "t1=, t2=, r1=7D 5H, w=9S", "r1-t1", "w-t1"),
    ("backbone", "dig_to_play", "t1=, t2=, r1=4D 4S 7D 5H, r2=QH 9D 8S", "r2-t1", "r1-t1"),
    ("backbone", "make_room", "t1=, t2=8S, t3=, r1=7D 5H, w=9S", "w-t1", "r1-t1"),
    ("backbone", "save_last_space", "t1=, r1=4H 5H", "draw", "r1-t1"),
    ("backbone", "save_last_space", "t1=, r1=7D 5H, w=QS 9S", "w-t1", "r1-t1"),
    ("backbone", "rows_first", "f1=AC, t1=2C, r1=2C", "t1-f1", "r1-f1"),
    ("braid", "park_soon", f"w=9C, b1=JC, {SEVEN_HELPERS}", "draw", "w-h1"),
    ("braid", "park_for_front", "w=9C", "draw", "w-h1"),
    ("braid", "no_twins", "w=9C, b1=JC, h2=9C", "draw", "w-h1"),
    ("braid", "park_unblocked", "w=9C, b1=JC, b=8C 8C 2D 2H 3D 3H", "draw", "w-h1"),
    ("braid", "avoid_deadlock", "h1=7C, b=6C 2D 7C 3H", "draw", "h1-f1"),
    ("braid", "no_stalling", "h1=7C, b=6C 2D 7C 3H, b1=9C", "h1-f1", "draw"),
    ("braid", "park_to_uncover", "round=3, w=7C QD", "w-h1", "draw"),
    ("braid", "read_braid", "direction=0, f1=5C, b1=4D, h1=6C, h2=4C", "h2-f1", "h1-f1"),
    ("fort", "avoid_deadlock", "h1=2C, b=9C 2C 6D 6H 9D 9H", "draw", "h1-f1"),
    (
        "fort",
        "build_to_front",
        "f1=AC 2C 3C 4C 5C 6C, f2=KC QC JC TC 9C 8C, h1=7C, b1=5C",
        "h1-f2",
        "h1-f1",
    ),
    ("casket", "sort_reserves", "w=7H", "w-r2", "w-r1"),
    ("casket", "sort_reserves", "r3=TS, w=9H", "w-r2", "w-r1"),
    ("casket", "sort_reserves", "r1=4S, r2=7S, r3=TS 9S, w=9H", "w-r3", "w-r1"),
    ("casket", "dig_to_low", "t1=, t2=, r1=2H 5S, r3=JD 9H TS", "r1-t1", "r3-t1"),
    ("casket", "save_last_space", "t1=, r1=2H 5S", "draw", "r1-t1"),
    ("casket", "save_last_space", "t1=, r1=2H 5S, r2=QH 6S", "draw", "r1-t1"),
    ("casket", "save_last_space", "t1=, r1=2H 5S, r2=QH 4S", "r2-t1", "r1-t1"),
    ("casket", "make_room", "t1=, r2=7H, l1=6H", "r2-t1", "draw"),
    ("casket", "rows_first", "f1=AC, t1=2C, l1=2C", "t1-f1", "l1-f1"),
    ("well", "build_from_wastes", "t1=4C, w1=5C", "w1-t1", "draw"),
    ("well", "reserves_first", "t1=4C, w1=5C, r2=5C", "r2-t1", "w1-t1"),
    ("well", "aces_out", "t1=AC, r1=9D", "t1-o1", "draw"),
    ("well", "spare_lone_cards", "t1=4C, r1=9D, w1=5C", "draw", "w1-t1"),
    ("well", "no_twin_aces", "t1=AC 2C, w1=AC", "draw", "w1-o1"),
]


def table(family, text):
    given = dict(each.split("=") for each in f"s=4H, {IDLE[family]}, {text}".split(", "))
    round, direction = int(given.pop("round", 1)), int(given.pop("direction", family == "braid"))
    position = arranged(family, **given)
    return Position(position.rules, dict(position.piles), round, 5 * (family == "braid"), direction)


def positions(position):
    while moves := next_moves(position):
        yield position, moves
        for move in moves:
            position = position.play(move)


def test_every_maxim_has_an_example():
    assert {example[1] for example in EXAMPLES} == set(Maxim)


@pytest.mark.parametrize(("family", "maxim", "piles", "with_it", "without"), EXAMPLES)
def test_a_maxim_changes_the_move_and_is_named_for_it(family, maxim, piles, with_it, without):
    position, every = table(family, piles), maxims_of(family)
    better, worse = Move.parse(with_it), Move.parse(without)
    assert next_moves(position) == [better]
    assert next_moves(position, set(every) - {maxim}) == [worse]
    assert deciding_maxim(position, better, worse, every).maxim == maxim
    assert deciding_maxim(position, worse, better, every) is None


def test_a_ruling_names_the_chain_of_cards():
    position = table("braid", "h1=7C, b=6C 2D 7C 3H")
    found = deciding_maxim(position, Move("draw"), Move("h1", "f1"), maxims_of("braid"))
    assert [str(card) for card in found.cards] == ["7C", "7C", "6C"]


def test_a_maxim_that_forbids_a_move_decides_even_where_the_baseline_agrees():
    position = table("braid", "direction=0, f1=5C, b1=4D, h1=4C, h2=6C")
    found = deciding_maxim(position, Move("h1", "f1"), Move("h2", "f1"), maxims_of("braid"))
    assert found.maxim is Maxim.READ_BRAID


def test_the_direction_in_mind_is_no_reason_to_park():
    game = Game.deal("braid", 18685)
    game.play("b4-f5", "h3-f3", *["draw"] * 4)
    moves, every = (Move("draw"), Move("w", "h3")), maxims_of("braid")
    assert prefers(game.position, *moves, every) != prefers(
        game.position, *moves, set(every) - {Maxim.READ_BRAID}
    )
    assert deciding_maxim(game.position, *moves, every, Maxim.READ_BRAID) is None


def test_a_maxim_that_a_game_does_not_teach_has_no_say_in_it():
    position, moves = table("well", "t1=4C, r1=9D, w1=5C"), (Move("w1", "t1"), Move("draw"))
    assert ruling(position, *moves).maxim is Maxim.BUILD_FROM_WASTES
    assert ruling(position, *moves[::-1]) is None


@pytest.mark.parametrize(("tops", "move"), [("r1=5H, r2=QS", "c-t1"), ("r1=5H, r2=9S", "draw")])
def test_the_coccyx_takes_the_last_space_only_to_free_a_card_that_fits(tops, move):
    assert next_moves(table("backbone", f"t1=, c=7D, {tops}")) == [Move.parse(move)]


def test_no_maxim_tells_two_empty_helpers_apart():
    position = table("braid", "w=8C, b1=JC")
    assert deciding_maxim(position, Move("w", "h1"), Move("w", "h2"), maxims_of("braid")) is None


@pytest.mark.parametrize(("game", "options"), [(id, {}) for id in CATALOGUE] + HOUSE_RULES)
def test_it_plays_to_the_end_and_sees_no_hidden_card(game, options):
    for position, moves in positions(Game.deal(game, 1, **options).position):
        blanked = {
            name: (UNKNOWN,) * hidden + cards[hidden:]
            for name, cards in position.piles.items()
            if (hidden := position.hidden_count(name))
        }
        assert next_moves(position.with_piles(blanked)) == moves


@pytest.mark.parametrize("family", [*FAMILIES, "big-braid"])
def test_any_two_moves_can_be_judged_even_with_unknown_cards_face_up(family):
    rng, rulings = Random(1), 0
    for position, _moves in list(positions(Game.deal(family, 2).position))[::3]:
        name = rng.choice([name for name in position.piles if name[0] != "f"])
        known = (UNKNOWN if rng.random() < 0.3 else card for card in position.piles[name])
        real = position.with_piles({name: tuple(known)})
        for better in next_moves(real)[:1]:
            worse = rng.choice(real.legal_moves())
            assert better in real.legal_moves()
            if found := deciding_maxim(real, better, worse, maxims_of(real.rules.family)):
                shown = [real.piles[name][real.hidden_count(name) :] for name in real.piles]
                assert all(any(card in pile for pile in shown) for card in found.cards)
                rulings += 1
    assert rulings


def test_in_a_survey_it_follows_just_the_maxims_that_the_game_teaches(tmp_path):
    starts, out = [Game.deal("well", deal).position for deal in range(1, 9)], tmp_path / "well.csv"
    survey("well", "1-8", player="learner", out=out, jobs=1)
    scores = [int(row["score"]) for row in csv.DictReader(out.read_text("utf-8-sig").splitlines())]
    maxims = [each.maxim for each in taught("well")]
    assert scores == [play_out(start, maxims).score for start in starts]
    assert scores != [play_out(start).score for start in starts]
