"""The games that a family's chances are fitted to."""

from statistics import fmean

from tools.training.networks.calibrating import FIRST_DEAL, fit_calibration, opening
from tools.training.networks.curricula import CURRICULA


def test_a_games_chances_are_fitted_to_fair_openings_as_well_as_careless_ones():
    games = (opening(CURRICULA["well"], FIRST_DEAL + number) for number in range(120))
    assert 0.5 < fmean(game.move_count > 0 for game in games if game.id == "very-well") < 0.9


def test_a_fit_that_is_resumed_gives_the_same_weights(tmp_path):
    whole, resumed = tmp_path / "whole", tmp_path / "resumed"
    fit_calibration("braid", 1, resumed)
    weights = fit_calibration("braid", 3, resumed)
    assert weights == fit_calibration("braid", 3, whole)
    assert weights["no memory"] != [0, 1, 0, 0, 0, 0]
