"""The fair player never peeks, never loops, and answers the same from a cold start."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from backbone.coach.fair import fair_move, plans, play_out
from backbone.coach.fair.knowledge import BLANK, remember
from backbone.coach.fair.plans import plan_for
from backbone.engine import CATALOGUE, DRAW, Game, Move
from backbone.engine.deals import shuffled_pack
from strategies import FAMILIES, random_game, random_move

every_family = pytest.mark.parametrize("family", FAMILIES)


@pytest.fixture(autouse=True)
def _cold_start():
    plan_for.cache_clear()
    yield
    plan_for.cache_clear()


@pytest.fixture
def wanderer(monkeypatch):
    """Replace every strategy by one that moves at random, and list what it is asked."""
    asked = []

    def plan(knowledge, rng):
        asked.append(knowledge)
        position, moves = knowledge.sample(rng), []
        while len(moves) < 6 and (legal := position.legal_moves()):
            moves.append(rng.choice(legal))
            position = position.play(moves[-1])
        return moves

    monkeypatch.setattr(plans, "strategy_of", lambda _: SimpleNamespace(plan=plan))
    return asked


def played_at_random(rng, family, moves):
    game = random_game(rng, family)
    while game.move_count < moves and (move := random_move(rng, game.position)):
        game.play(move)
    return game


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


def assert_never_repeats(game, seed=0):
    start = game.move_count
    play_out(game, seed)
    keys = [position.key() for position in game.positions[start:]]
    assert len(set(keys)) == len(keys)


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
        assert Counter(memory.unseen) == hidden
        assert {card.serial for card in memory.unseen} <= {-1}
        assert remember(with_unseen_reordered(game, rng)) == memory


@every_family
def test_undone_moves_do_not_count(family):
    rng = Random(family)
    for moves in (0, 10, 40):
        game = played_at_random(rng, family, moves)
        count, memory, advice = game.move_count, remember(game), fair_move(game)
        while remember(game).unseen == memory.unseen and (move := random_move(rng, game.position)):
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
        game.play(random_move(rng, game.position) if rng.random() < 0.02 else move)
    assert advice
    while game.undo():
        if rng.random() < 0.08:
            plan_for.cache_clear()
            assert fair_move(game) == advice[game.move_count]


@every_family
@pytest.mark.parametrize("moves", [0, 150])
def test_following_it_never_repeats_a_position(family, moves):
    assert_never_repeats(played_at_random(Random(f"{family} {moves}"), family, moves))


@every_family
@pytest.mark.parametrize("end", ["low", "high"])
def test_it_finishes_a_game_with_every_option_at_one_end(family, end):
    options = CATALOGUE[family].rules_class.known_options
    values = {
        each.name: end == "high" if each.is_switch else getattr(each, end) for each in options
    }
    game = Game.deal(family, 1, **values)
    assert_never_repeats(game)
    assert game.move_count


@every_family
def test_even_a_wandering_strategy_never_repeats_a_position(family, wanderer):
    rng = Random(family)
    for moves in (0, 30, 120, 250):
        assert_never_repeats(played_at_random(rng, family, moves))
    assert wanderer


@every_family
def test_a_hint_takes_at_most_four_plans_after_any_history(family, wanderer):
    rng = Random(family)
    for moves in range(0, 600, 40):
        game = played_at_random(rng, family, moves)
        plan_for.cache_clear()
        wanderer.clear()
        move = fair_move(game)
        assert move is None or move in game.legal_moves()
        assert game.is_won or 1 <= len(wanderer) <= 4


@pytest.mark.parametrize("advised", [False, True])
def test_it_takes_back_only_a_move_that_it_did_not_advise(monkeypatch, advised):
    games = (Game.deal("fort", deal, take_back=True) for deal in range(1, 1000))
    home, back = Move("h1", "f1"), Move("f1", "h1")
    game = next(game for game in games if home in game.legal_moves())

    def plan(knowledge, _):
        if knowledge.position.piles["h1"]:
            return [home if advised else DRAW]
        return [back]

    monkeypatch.setattr(plans, "strategy_of", lambda _: SimpleNamespace(plan=plan))
    game.play(home)
    assert fair_move(game) == (DRAW if advised else back)
