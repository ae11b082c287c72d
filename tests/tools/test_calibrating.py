"""The games that a family's chances are fitted to."""

from statistics import fmean

import pytest
from scipy.special import expit

from tools.training.networks.calibrating import FIRST_DEAL, fit_calibration, fitted, opening
from tools.training.networks.curricula import CURRICULA


def test_a_games_chances_are_fitted_to_fair_openings_as_well_as_careless_ones():
    games = (opening(CURRICULA["well"], FIRST_DEAL + number) for number in range(120))
    assert 0.5 < fmean(game.move_count > 0 for game in games if game.id == "very-well") < 0.9


def test_a_fit_that_is_resumed_gives_the_same_weights(tmp_path):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    fit_calibration("braid", 1, resumed)
    weights = fit_calibration("braid", 3, resumed)
    assert weights == fit_calibration("braid", 3, whole)
    assert weights["no memory"]["weights"] != [0, 1, 0, 0, 0, 0]


def test_two_games_that_the_network_rates_alike_get_their_own_chances():
    even = [1, 0, 0, 0, 0, 0]
    wins = {"well": 7, "very-well": 3}
    fit = fitted([(game, even, at % 10 < wins[game]) for game in wins for at in range(4000)])
    for game, won in wins.items():
        chance = expit(fit["weights"][0] + fit["offsets"][game])
        assert chance == pytest.approx(won / 10, abs=0.02)
