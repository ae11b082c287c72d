"""The Gymnasium environment follows the engine, and shows no hidden card."""

from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from backbone import Card, Game, SetupError
from backbone.engine import CATALOGUE
from tests.support.strategies import FAMILIES, random_game
from tools.harness.careless import careless_move
from tools.harness.wins import won_game


def make(game, **options):
    return gymnasium.make("backbone.gym:Patience-v0", game=game, **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game_id", CATALOGUE)
def test_it_passes_gymnasiums_checks_and_a_win_earns_every_card(game_id):
    env, win = make(game_id), won_game(game_id)
    check_env(env.unwrapped)
    env.reset(options={"deal": win.deal_number})
    steps = [env.step(env.unwrapped.moves.index(move)) for move in win.moves]
    assert sum(step[1] for step in steps) == win.score - win.positions[0].score
    assert [step[2] for step in steps] == [False] * (len(steps) - 1) + [True]


@pytest.mark.parametrize("family", FAMILIES)
def test_it_shows_the_engines_face_up_cards_and_legal_moves_under_any_options(family):
    rng = Random(family)
    for _ in range(4):
        game = random_game(rng, family)
        env = make(game.id, **game.options)
        moves, piles = env.unwrapped.moves, env.unwrapped.piles
        observation, info = env.reset(options={"deal": game.deal_number})
        is_over = False
        while not is_over and game.move_count < 150:
            position = game.position
            assert observation in env.observation_space
            assert {moves[at] for at in info["action_mask"].nonzero()[0]} == {*game.legal_moves()}
            for name, row in zip(piles, observation["cards"], strict=True):
                hidden, cells = position.hidden_count(name), row[row > 0][::-1].tolist()
                assert cells[:hidden] == [53] * hidden
                face_up = tuple(Card.from_code(cell - 1) for cell in cells[hidden:])
                assert face_up == position.piles[name][hidden:]
            game.play(move := careless_move(rng, position) or game.legal_moves()[0])
            observation, reward, is_over, _, info = env.step(moves.index(move))
            assert (reward, is_over) == (game.score - position.score, game.state != "playing")
        assert set(info) == {"action_mask", "score"}
        assert env.unwrapped.seen().position == game.seen().position


def test_a_seed_repeats_its_deals_and_the_next_reset_deals_anew():
    env = make("well")
    deals = [env.reset(seed=seed)[0]["cards"].tobytes() for seed in (1, None, 2, 1, None)]
    assert (len(set(deals)), deals[:2]) == (3, deals[3:])


def test_a_masked_action_changes_nothing_and_bad_arguments_are_refused():
    env = make("braid")
    before, info = env.reset(options={"deal": 7})
    after, reward, is_over, *_ = env.step(info["action_mask"].argmin())
    assert (np.array_equal(before["cards"], after["cards"]), reward, is_over) == (True, 0, False)
    assert env.unwrapped.seen().position == Game.deal("braid", 7).seen().position
    with pytest.raises(ValueError, match="An action is from 0"):
        env.step(-1)
    with pytest.raises(SetupError, match="only the option deal"):
        env.reset(options={"redeals": 1})
    with pytest.raises(SetupError, match="no option"):
        make("braid", rows=4)
