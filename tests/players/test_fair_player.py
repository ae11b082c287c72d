"""The fair player never peeks, never loops, and answers the same from a cold start."""

from collections import Counter
from random import Random
from unittest.mock import Mock

import pytest

from backbone.engine import CATALOGUE, DRAW, Game, Move, Position
from backbone.engine.assist import home_moves
from backbone.players.fair import analyse, fair_move, plans, play_out
from backbone.players.fair.knowledge import BLANK, remember
from backbone.players.fair.plans import plan_for
from backbone.solver import solve
from tests.support.sampling import slow
from tests.support.strategies import (
    FAMILIES,
    played_at_random,
    random_game,
    shown_serials,
    with_unseen_reordered,
)
from tools.harness.careless import careless_move

every_family = pytest.mark.parametrize("family", FAMILIES)
each_kind_of_table = pytest.mark.parametrize(
    "family", ["braid", "casket", "well", slow("backbone"), slow("fort")]
)


@pytest.fixture(autouse=True)
def _cold_start():
    plan_for.cache_clear()
    yield
    plan_for.cache_clear()


@pytest.fixture
def wanderer(monkeypatch):
    """Replace the strategy by one that moves at random, and list what it is asked."""
    asked = []

    def plan(table, rng):
        asked.append(table)
        position, moves = table.sample(rng), []
        while len(moves) < 6 and (legal := position.legal_moves()):
            moves.append(rng.choice(legal))
            position = position.play(moves[-1])
        return moves

    monkeypatch.setattr(plans, "table_line", plan)
    monkeypatch.setattr(plans, "memory_line", lambda recalled, *_: plan(recalled, Random(0)))
    return asked


def helpers_home(game):
    return list(
        {move.target: move for move in home_moves(game.position) if move.source[0] == "h"}.values()
    )


def assert_never_repeats(game, memory=True):
    start = game.move_count
    play_out(game, memory=memory)
    keys = [position.key() for position in game.positions[start:]]
    assert len(set(keys)) == len(keys)
    assert_is_over(game)


def assert_is_over(game):
    """Cards may yet go home, but only those that were there before."""
    if game.state == "playing":
        assert game.position.rules.take_back
        assert all(move.target for move in game.legal_moves())
        assert solve(game.position, nodes=200_000).verdict == "unwinnable"


@every_family
def test_memory_holds_exactly_the_cards_that_have_shown(family):
    rng = Random(family)
    for moves in range(0, 400, 20):
        game = played_at_random(rng, family, moves)
        memory, shown = remember(game), shown_serials(game)
        hidden = Counter()
        for name, pile in game.position.piles.items():
            expected = tuple(card if card.serial in shown else BLANK for card in pile)
            assert memory.positions[-1].piles[name] == expected
            hidden.update(card for card in pile if card.serial not in shown)
        unseen = memory.positions[-1].unknown_cards()
        assert Counter(unseen) == hidden
        assert {card.serial for card in unseen} <= {-1}
        assert remember(with_unseen_reordered(game, rng)) == memory


@every_family
def test_undone_moves_do_not_count(family):
    rng = Random(family)
    for moves in (0, 10, 40):
        game = played_at_random(rng, family, moves)
        count, memory, advice = game.move_count, remember(game), fair_move(game)
        unseen = game.unseen_counts()
        while game.unseen_counts() == unseen and (move := careless_move(rng, game.position)):
            game.play(move)
        assert game.move_count > count
        fair_move(game)
        while game.move_count > count:
            game.undo()
        assert (remember(game), fair_move(game)) == (memory, advice)


@every_family
def test_reordering_hidden_cards_never_changes_the_move(family):
    rng = Random(family)
    for moves in (0, 5, 20, 40, 60, 90):
        game = played_at_random(rng, family, moves)
        for _ in range(3):
            twin = with_unseen_reordered(game, rng)
            move = fair_move(game, seed=moves)
            plan_for.cache_clear()
            assert fair_move(twin, seed=moves) == move
            if move:
                game.play(move)


@every_family
def test_a_cold_start_gives_the_cached_move(family):
    rng = Random(family)
    game = random_game(rng, family)
    advice = []
    while move := fair_move(game):
        advice.append(move)
        game.play(careless_move(rng, game.position) if rng.random() < 0.02 else move)
    assert advice
    while game.undo():
        if rng.random() < 0.08:
            plan_for.cache_clear()
            assert fair_move(game) == advice[game.move_count]


@every_family
@pytest.mark.parametrize(("moves", "memory"), [(0, True), (150, True), (100, False)])
def test_following_it_never_repeats_a_position(family, moves, memory):
    assert_never_repeats(played_at_random(Random(f"{family} {moves}"), family, moves), memory)


@every_family
@pytest.mark.parametrize("end", ["low", pytest.param("high", marks=pytest.mark.slow)])
def test_it_finishes_a_game_with_every_option_at_one_end(family, end):
    options = CATALOGUE[family].rules_class.known_options
    values = {
        each.name: end == "high" if each.is_switch else getattr(each, end) for each in options
    }
    game = Game.deal(family, 1, **values)
    assert_never_repeats(game)
    assert game.move_count


@each_kind_of_table
def test_even_a_wandering_strategy_never_repeats_a_position(family, wanderer):
    rng = Random(family)
    for moves in (0, 30, 120, 250):
        assert_never_repeats(played_at_random(rng, family, moves))
    assert wanderer


@each_kind_of_table
def test_a_strategy_with_nothing_to_say_is_no_reason_to_resign(family, monkeypatch):
    monkeypatch.setattr(plans, "table_line", lambda *_: [])
    game = Game.deal(family, 1)
    assert_never_repeats(game)
    assert not game.position.piles["s"]
    assert game.state != "playing"


def test_it_does_not_resign_with_a_draw_in_hand_after_a_card_was_taken_back():
    game = Game.deal("casket", 114)
    game.play("t1-t8", "t2-t1", "t4-t2", "f3-t4")
    assert fair_move(game)
    assert_never_repeats(game)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *(
            pytest.param(name, {}, marks=() if name in FAMILIES else pytest.mark.slow)
            for name in CATALOGUE
        ),
        ("fort", {"take_back": True}),
    ],
)
def test_after_careless_moves_it_resigns_only_a_lost_game(name, options):
    rng = Random(name)
    game = Game.deal(name, rng.randint(1, 10**6), **options)
    for _ in range(25):
        for _ in range(rng.randint(1, 8)):
            if shuffles := [move for move in game.legal_moves() if move.target]:
                game.play(rng.choice(shuffles))
        for _ in range(6):
            if move := fair_move(game):
                game.play(move)
            else:
                assert_is_over(game)
    assert_never_repeats(game)


def test_it_goes_back_over_careless_moves_when_that_is_the_only_way_on(monkeypatch):
    # A maze of one-card moves, in which only the first position can draw.
    monkeypatch.setattr(plans, "table_line", lambda *_: [])
    games = (Game.deal("fort", deal, take_back=True) for deal in range(1, 1000))
    game = next(game for game in games if len(helpers_home(game)) >= 3)
    game.play(*helpers_home(game))
    keys = [position.key() for position in remember(game).positions]
    legal = Position.legal_moves

    def only_along_the_history(position):
        if position.key() == keys[0]:
            return [DRAW]
        return [move for move in legal(position) if position.play(move).key() in keys]

    monkeypatch.setattr(Position, "legal_moves", only_along_the_history)
    followed = []
    while (move := fair_move(game)) != DRAW:
        game.play(move)
        followed.append(remember(game).positions[-1].key())
        assert len(followed) == len(set(followed))
    assert followed[-1] == keys[0]
    assert len(followed) >= 3


def test_the_work_of_a_hint_does_not_grow_with_the_history(monkeypatch, wanderer):
    games = (Game.deal("fort", deal, take_back=True) for deal in range(1, 1000))
    game = next(game for game in games if Move("h1", "f1") in game.legal_moves())
    reads = Mock(wraps=Position.hidden_count), Mock(wraps=Position.key)
    monkeypatch.setattr(Position, "hidden_count", lambda *arguments: reads[0](*arguments))
    monkeypatch.setattr(Position, "key", lambda position: reads[1](position))
    counts = []
    for length in (2000, 20_000):
        game.play(*["h1-f1", "f1-h1"] * ((length - game.move_count) // 2))
        plan_for.cache_clear()
        assert fair_move(game)
        counts.append(sum(each.call_count for each in reads) - sum(counts))
    assert counts[1] < 1.2 * counts[0]


@pytest.mark.parametrize("player", [fair_move, play_out, analyse])
def test_arguments_of_the_wrong_type_are_named(player):
    game = Game.deal("fort", 1)
    for wrong in (game.position, game.to_record(), None, Game):
        with pytest.raises(TypeError, match="takes a Game"):
            player(wrong)
    for wrong in ([1], {}):
        with pytest.raises(TypeError, match="seed must be a number or text"):
            player(game, wrong)


@every_family
def test_a_hint_takes_at_most_four_plans_a_level_after_any_history(family, wanderer):
    rng = Random(family)
    for moves in range(0, 600, 40):
        game = played_at_random(rng, family, moves)
        plan_for.cache_clear()
        wanderer.clear()
        move = fair_move(game)
        assert move is None or move in game.legal_moves()
        assert game.is_won or 1 <= len(wanderer) <= 2 * 4


@pytest.mark.parametrize("advised", [False, True])
def test_it_takes_back_only_a_move_that_it_did_not_advise(monkeypatch, advised):
    games = (Game.deal("fort", deal, take_back=True) for deal in range(1, 1000))
    home, back = Move("h1", "f1"), Move("f1", "h1")
    game = next(game for game in games if home in game.legal_moves())

    def plan(table, _):
        if table.piles["h1"]:
            return [home if advised else DRAW]
        return [back]

    monkeypatch.setattr(plans, "table_line", plan)
    game.play(home)
    assert fair_move(game) == (DRAW if advised else back)
