"""The games that a family's chances are fitted to."""

from statistics import fmean

from tools.training.networks.calibrating import FIRST_DEAL, opening
from tools.training.networks.curricula import CURRICULA


def test_a_games_chances_are_fitted_to_fair_openings_as_well_as_careless_ones():
    games = (opening(CURRICULA["well"], FIRST_DEAL + number) for number in range(120))
    assert 0.5 < fmean(game.move_count > 0 for game in games if game.id == "very-well") < 0.9
