"""`backbone deal`."""

import json
from datetime import date
from functools import partial

import pytest

from backbone import Game, solve
from backbone.coach.deals.daily import daily_deal
from backbone.coach.deals.listed import listed_deals
from backbone.engine import CATALOGUE
from tests.support import commands


@pytest.fixture
def deal(tmp_path):
    return partial(commands.run, "deal", home=tmp_path)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_level_comes_from_the_games_graded_deals(deal, level):
    found = {json.loads(deal("Plait", "--level", level, "--json").stdout)["deal"] for _ in range(5)}
    assert len(found) > 1
    assert found <= set(listed_deals(CATALOGUE["braid"].rules())[level])


def test_under_other_rules_a_winnable_deal_is_searched_for(deal):
    found = json.loads(deal("fort", "--level", "Easy", "--set", "braid=12", "--json").stdout)
    assert (found["game"], found["options"]) == ("fort", {"braid": 12})
    position = Game.deal("fort", found["deal"], braid=12).position
    assert solve(position, nodes=1_000_000).verdict == "winnable"


@pytest.mark.parametrize("day", ["0001-01-01", "2026-11-30", "2027-02-01", "9999-12-31"])
def test_any_date_has_a_deal(deal, day):
    assert deal("well", "--day", day).stdout == daily_deal("well", date.fromisoformat(day)) + "\n"


def test_a_day_says_how_hard_it_is(deal):
    days = ("2027-01-31", "2027-02-01", "2027-02-07")
    levels = [json.loads(deal("braid", "--day", day, "--json").stdout)["level"] for day in days]
    assert levels == ["winnable", "easy", "hard"]


def test_the_first_day_today_and_no_choice_at_all(deal):
    assert json.loads(deal("braid", "--day", "2026-12-01", "--json").stdout)["deal"] == "675364"
    assert deal("fort", "--day", "today").stdout == deal("fort", "--day", date.today()).stdout
    assert deal("fort").stdout.strip().isdigit()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("frot", "did you mean fort"),
        ("fort --level simple", "easy, medium or hard"),
        ("backbone-strict --level easy", "no easy deals: choose any or winnable"),
        ("backbone --set redeals=2 --level hard", "choose any, winnable or easy"),
        ("fort --day 01/02/2027", "like 2027-02-01"),
        ("fort --day 2027-02-30", "not a date"),
        ("fort --day today --level easy", "not both"),
        ("fort --day today --set braid=4", "standard rules"),
    ],
)
def test_a_bad_choice_is_one_sentence(deal, words, cause):
    result = deal(*words.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr
