"""The lists of daily deals, however many weeks they have, and the tool that extends them."""

import zlib
from datetime import date, timedelta

import pytest

from backbone import Game, solve
from backbone.coach.deals import daily
from backbone.coach.deals.candidates import Candidate
from backbone.engine import CATALOGUE
from backbone.players.hasty.players import PLAYERS
from tests.support.pinned import FIRST_GAMES
from tools.data.daily_deals import extended
from tools.data.daily_weeks import is_fair

MONDAY = daily.FIRST_FAIR_DAY


def test_a_day_before_the_fair_deals_keeps_its_deal_of_release_1():
    days = [date(2027, 1, 31) - timedelta(number) for number in range(1500)]
    text = " ".join(daily.daily_deal(game, day) for game in sorted(FIRST_GAMES) for day in days)
    assert zlib.crc32(text.encode()) == 2455027983


@pytest.mark.parametrize("game_id", FIRST_GAMES)
def test_the_deals_of_the_first_cycle_can_be_won(game_id):
    for number in range(0, 62, 20):
        game = Game.deal(game_id, daily.daily_deal(game_id, daily.FIRST_DAY + timedelta(number)))
        assert solve(game.position, nodes=2_000_000).verdict == "winnable"


@pytest.mark.parametrize("game_id", CATALOGUE)
def test_each_week_grows_harder_from_monday_to_sunday_and_then_the_list_repeats(game_id):
    deals, percents = zip(*daily.fair_deals(game_id), strict=True)
    assert MONDAY.weekday() == len(deals) % 7 == 0
    assert len(set(deals)) == 7 * len(set(deals[::7]))  # only a whole week may repeat
    for start in range(0, len(deals), 7):
        week = list(percents[start : start + 7])
        assert week == sorted(week, reverse=True)
    for number in (0, 3, len(deals) - 1):
        candidate = Candidate(CATALOGUE[game_id].rules(), deals[number]).extend(PLAYERS)
        assert candidate.percent_won == percents[number]
    days = [MONDAY + timedelta(number) for number in range(2 * len(deals))]
    assert tuple(daily.daily_deal(game_id, day) for day in days) == 2 * deals


@pytest.mark.parametrize(
    "game_id",
    [pytest.param(id, marks=() if id == "braid" else pytest.mark.slow) for id in CATALOGUE],
)
def test_the_no_memory_player_wins_the_last_sunday_under_every_seed(game_id):
    assert is_fair(game_id, daily.fair_deals(game_id)[-1][0])


@pytest.mark.parametrize(
    ("today", "weeks"),
    [
        ("2026-12-30", "abc"),
        ("2027-02-13", "abc"),
        ("2027-02-14", "abac"),
        ("2027-03-01", "ababac"),
    ],
)
def test_new_weeks_change_no_day_that_has_begun(today, weeks):
    assert extended(list("ab"), list("bc"), date.fromisoformat(today)) == list(weeks)
    assert extended(list(weeks), list("bc"), date(2030, 1, 1)) == list(weeks)
