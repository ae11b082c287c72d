"""The daily deal's calendar and streak, over days that pass."""

from datetime import date, datetime, timedelta
from time import localtime
from types import SimpleNamespace

import pytest

from backbone import Game
from backbone.coach.deals.daily import daily_deal, fair_deals, first_cycle_deal, streaks
from backbone.players import learner as player
from backbone.service import attempts
from backbone.store import log
from tests.support.calling import Caller
from tools.harness.client import Failed

GAME = "backbone-three-pass"


@pytest.fixture
def at(monkeypatch):
    """Sets the date, and the clock that dates the games."""

    def at(moment):
        now = datetime.fromisoformat(moment)
        monkeypatch.setattr(log, "time", SimpleNamespace(time=now.timestamp, localtime=localtime))

    return at


def deal(caller, day=None):
    return caller("deal", game=GAME, level="daily", day=day)["table"]


def win(caller, table):
    """All but the last move are stored in one step, which is quicker."""
    position, line = Game.deal(GAME, table["deal"]).position, []
    while moves := player.next_moves(position):
        for move in moves:
            position, line = position.play(move), [*line, str(move)]
    assert position.is_won
    table = caller.on(table, "take_over", line=line[:-1])["table"]
    return caller.play(table, line[-1])


def shown(caller):
    calendar = caller("calendar", game=GAME)
    days = {day[-2:]: result for day, result in calendar["days"].items()}
    return days, calendar["streak"], calendar["best_streak"]


def test_a_past_game_is_named_by_its_day_though_its_deal_comes_round_again(caller, at):
    at("2027-02-03 10:00")
    table = caller.play(deal(caller, "2027-02-02"), "draw")
    caller.play(caller.deal(GAME, 1), "draw")
    at(f"{date(2027, 2, 3) + timedelta(days=len(fair_deals(GAME)))} 10:00")
    assert [it["day"] for it in caller("history")["games"]] == [None, "2027-02-02"]
    assert caller("timeline", id=table["id"])["day"] == "2027-02-02"


def test_a_streak_is_of_days_won_on_the_day(caller, at, tmp_path, coach):
    at("2026-12-02 10:00")
    assert shown(caller) == ({}, 0, 0)
    win(caller, deal(caller))
    at("2026-12-03 23:50")
    late = deal(caller)
    at("2026-12-04 00:20")
    win(caller, late)
    caller.play(deal(caller), "draw")
    assert shown(caller) == ({"02": "won", "03": "won", "04": "begun"}, 2, 2)
    at("2026-12-05 12:00")
    assert shown(caller)[1:] == (0, 2)
    win(caller, deal(caller, "2026-12-01"))
    win(caller, deal(caller))
    win(caller, deal(caller, "2026-12-02"))
    expected = {"01": "won later", "02": "won", "03": "won", "04": "begun", "05": "won"}
    assert shown(caller) == (expected, 1, 2)
    tablet = Caller(tmp_path / "tablet", coach)
    tablet.restore(caller.back_up())
    assert shown(tablet) == shown(caller)
    at("2028-12-02 12:00")  # release 1 gives the deal of 2026-12-01 again
    assert "2028-12-01" not in caller("calendar", game=GAME)["days"]


def test_a_streak_stands_for_as_long_as_it_can_be_kept(caller, at):
    at("2026-12-02 10:00")
    win(caller, deal(caller))
    at("2026-12-04 03:50")
    assert shown(caller)[1] == 1
    assert caller("calendar", game=GAME)["first_open"] == "2026-12-03"
    win(caller, deal(caller))
    assert shown(caller)[1] == 2
    at("2026-12-04 04:10")
    assert shown(caller)[1:] == (1, 1)


def test_a_day_has_its_best_score_and_tells_whether_every_win_had_help(caller, at):
    at("2026-12-02 10:00")
    begun = caller.play(deal(caller, "2026-12-01"), "draw")
    win(caller, deal(caller))
    calendar = caller("calendar", game=GAME)
    assert calendar["scores"] == {"2026-12-01": begun["score"], "2026-12-02": 104}
    assert calendar["helped"] == ["2026-12-02"]
    at("2026-12-03 10:00")
    table = deal(caller)
    game = Game.deal(GAME, table["deal"])
    while moves := player.next_moves(game.position):
        game.play(*moves)
    with caller.service.games.changing():
        attempts.play(caller.service.games, caller.service.games.get(table["id"]), game.moves)
    win(caller, deal(caller))
    calendar = caller("calendar", game=GAME)
    assert (calendar["days"]["2026-12-03"], calendar["helped"]) == ("won", ["2026-12-02"])


def test_the_fair_deals_say_how_hard_they_are(caller, at):
    at("2027-02-07 10:00")
    levels = caller("calendar", game="braid")["levels"]
    assert (len(levels), levels["2027-02-01"], levels["2027-02-07"]) == (7, "easy", "hard")
    today = caller("deal", game="braid", level="daily")["daily"]
    assert today == {"day": "2027-02-07", "level": "hard"}


def test_a_star_stays_that_was_won_with_release_1_after_the_fair_deals_began(caller, at):
    at("2027-02-02 10:00")
    win(caller, caller.deal(GAME, first_cycle_deal(GAME, date(2027, 2, 2))))
    assert shown(caller) == ({"02": "won"}, 1, 1)


def test_a_deal_that_comes_round_again_starts_afresh(caller, at):
    at("2027-02-01 10:00")
    begun = caller.play(deal(caller), "draw")
    at(f"{date(2027, 2, 1) + timedelta(len(fair_deals(GAME)))} 10:00")
    again = deal(caller)
    assert (again["deal"], again["move_count"]) == (begun["deal"], 0)


def test_a_past_day_has_its_own_deal_and_is_resumed(caller, at):
    at("2027-03-01 09:00")
    table = caller.play(deal(caller, "2027-01-31"), "draw")
    assert table["deal"] == daily_deal(GAME, date(2027, 1, 31)) != deal(caller)["deal"]
    assert deal(caller, "2027-01-31")["id"] == table["id"]
    caller.play(caller.deal(GAME, daily_deal(GAME, date(2027, 2, 1)), rows=12), "draw")
    assert shown(caller)[0] == {"31": "begun"}


@pytest.mark.parametrize(
    ("day", "words"),
    [("2027-03-02", "not come yet"), ("2026-11-30", "before the first"), ("31.1.", "date")],
)
def test_a_day_without_a_deal_is_refused(caller, at, day, words):
    at("2027-03-01 09:00")
    with pytest.raises(Failed, match=words):
        deal(caller, day)


def test_a_clock_that_is_set_too_early_still_has_today(caller, at):
    at("2001-01-01 09:00")
    caller.play(deal(caller, "2001-01-01"), "draw")
    assert shown(caller)[0] == {"01": "begun"}


def test_runs_cross_months_and_years():
    won = [date(2027, 12, 30), date(2027, 12, 31), date(2028, 1, 1), date(2028, 1, 3)]
    days = [date(2028, 1, day) for day in (3, 4, 5)]
    assert [streaks(won, day, day) for day in days] == [(1, 3), (1, 3), (0, 3)]


def test_a_game_with_no_list_yet_says_so(caller, monkeypatch):
    monkeypatch.setattr("backbone.coach.deals.daily.fair_deals", lambda game: [])
    for ask in (lambda: deal(caller), lambda: shown(caller)):
        with pytest.raises(Failed, match="three passes has no deal of the day yet"):
            ask()
