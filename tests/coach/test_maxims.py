"""The advice in the rules is what the measurements bear out."""

import re

import pytest

from backbone.coach.lessons.maxims import Figure, Finding, Maxim, findings, taught
from backbone.engine import CATALOGUE
from backbone.players.learner import maxims_of
from backbone.wording import guide
from backbone.wording.advice import maxim_sentence
from tools.data import maxims as measuring

FAMILIES = sorted({game.family for game in CATALOGUE.values()})


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_advice_gives_the_maxims_by_their_worth_and_then_the_baseline(game_id):
    rules = CATALOGUE[game_id].rules()
    assert {each.maxim for each in findings(game_id)} == set(maxims_of(rules.family))
    *lines, baseline = guide(rules, game_id).advice
    quoted = [int(re.search(r"about (\d+) more", line)[1]) for line in lines]
    assert quoted == sorted(quoted, reverse=True)
    assert quoted == pytest.approx([100 * each.wins.gain for each in taught(game_id)], abs=0.7)
    for line, finding in zip(lines, taught(game_id), strict=True):
        assert line.startswith(maxim_sentence(finding.maxim, rules))
    assert baseline.startswith("Where no rule says otherwise")


@pytest.mark.parametrize("family", FAMILIES)
def test_the_learner_follows_at_most_eight_maxims_and_each_has_earned_its_place(family):
    games = [game.id for game in CATALOGUE.values() if game.family == family]
    assert {each.maxim for game in games for each in taught(game)} == set(maxims_of(family))
    assert len(maxims_of(family)) <= 8


def test_a_gain_that_may_be_chance_does_not_count():
    def counts(*wins):
        return Finding(Maxim.JOIN_ROWS, "casket", 500, Figure(*wins)).shows_in_wins

    assert counts(0.5, 0.45, 0.02)
    assert not counts(0.5, 0.47, 0.02)
    assert not counts(0.4, 0.5, 0.02)
    assert not counts(0, 0, 0)


def test_no_advice_asks_for_a_move_that_the_variation_forbids():
    forbidden = {Maxim.SPACE_FOR_BACKBONE, Maxim.DIG_TO_PLAY}
    assert forbidden <= {each.maxim for each in taught("backbone")}
    assert not forbidden & {each.maxim for each in taught("backbone-strict")}


def test_measuring_afresh_finds_the_largest_gain_again_and_plays_on_where_in_doubt():
    found, stored = measuring.measure("very-well", 10, 20), taught("very-well")[0]
    again = found[stored.maxim]["wins"]
    assert again.gain > 0
    assert again.gain == pytest.approx(stored.wins.gain, abs=3 * again.error)
    assert found[Maxim.NO_TWIN_ACES]["deals"] == 20
