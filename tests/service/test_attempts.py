"""What has been played is never overwritten, and a slip costs nothing."""

import time
from datetime import date

import pytest

from backbone.coach.deals.daily import daily_deal
from backbone.engine import REDEAL, Game, assist
from tests.support.pinned import stuck_game, thrown_game
from tests.support.sampling import slow
from tools.harness.client import Failed
from tools.harness.wins import won_game

WIN = won_game("fort")
FORMALITY = next(n for n, each in enumerate(WIN.positions) if assist.finishing_moves(each))


def streaks(caller):
    figures = caller.figures("fort")
    return figures.played, figures.streak, figures.best_streak


@pytest.mark.parametrize("game", [WIN, stuck_game()], ids=["won", "lost"])
def test_trying_again_leaves_the_first_attempt_whole(caller, game):
    first = caller.win(game)
    second = caller.play(caller.on(first, "take_over", count=0)["table"], "draw", "draw")
    assert caller("record", id=first["id"]) == game.to_record()
    assert [(each["id"], each["move_count"], each["won"]) for each in caller.history()] == [
        (second["id"], 2, 0),
        (first["id"], game.move_count, game.is_won),
    ]


def test_undo_in_a_won_game_changes_nothing_stored(caller):
    table = caller.win(WIN, seconds=70)
    before = caller.history(), caller.figures("fort")
    for _ in range(4):
        table = caller.act(table, "undo", seconds=500)
    caller("check_in", id=table["id"], seconds=900)
    assert table["move_count"] == WIN.move_count - 4
    assert caller.play(table, *WIN.moves[-4:])["state"] == "won"
    assert (caller.history(), caller.figures("fort")) == before


def test_a_repeated_request_starts_no_second_attempt(caller):
    table = caller.win(WIN)
    caller.act(table, "undo")
    with pytest.raises(Failed, match="stale"):
        caller.act(table, "undo")


def test_results_keep_the_order_in_which_they_were_settled(caller):
    for _ in range(3):
        caller.win(WIN)
    left = caller.play(caller.deal("fort", WIN.deal_number), *WIN.moves[:5])
    caller.win(WIN)
    assert streaks(caller) == (5, 1, 3)
    left = caller.resume(left)
    assert streaks(caller) == (5, 1, 3)
    caller.play(left, *WIN.moves[5:])
    assert (streaks(caller), caller.figures("fort").recent) == ((6, 2, 3), "WWWLWW")


def test_a_clock_set_back_does_not_reorder_results(caller, monkeypatch):
    caller.play(caller.deal("fort", 2), "draw")
    table = caller.play(caller.deal("fort", WIN.deal_number), WIN.moves[0])
    monkeypatch.setattr(time, "time", lambda: 1000.0)
    caller.play(table, *WIN.moves[1:])
    assert caller.figures("fort").recent == "LW"


@pytest.mark.parametrize(
    "task", ["hint", *map(slow, ["outlook", "winning_line", "review", "rescue"])]
)
def test_help_belongs_to_the_cards_however_they_are_dealt_again(caller, task):
    caller.on(caller.deal("fort", WIN.deal_number), task)
    caller.win(WIN)
    pack = f"game: fort\npack: {' '.join(map(str, WIN.pack))}"
    caller.play(caller.load(pack), *WIN.moves)
    figures = caller.figures("fort")
    assert (figures.recent, figures.best_seconds) == ("HH", None)
    assert not caller.play(caller.deal("fort", WIN.deal_number, redeals=3), "draw")["helped"]


def test_a_review_counts_as_help_only_once_play_goes_on(caller):
    table = caller.play(caller.deal("fort", 2), "draw")
    caller.on(table, "review")
    assert not caller.history()[0]["help"]
    caller.play(table, "draw")
    assert caller.history()[0]["help"]


def test_reviewing_a_win_is_no_help_with_its_cards(caller):
    caller.on(caller.win(WIN), "review")
    caller.win(WIN)
    assert caller.figures("fort").recent == "WW"


def test_an_outlook_that_was_turned_off_elsewhere_tells_nothing_and_is_no_help(caller):
    table = caller.deal("fort", WIN.deal_number)
    assert caller.on(table, "outlook", only_if_on=True)["verdict"] == "unknown"
    assert not caller.play(table, "draw")["helped"]


@pytest.mark.parametrize("other", ["fort", "well"])
def test_a_game_left_with_finish_showing_is_won(caller, other):
    caller.play(caller.deal("fort", WIN.deal_number), *WIN.moves[:FORMALITY])
    caller.deal(other, 2)
    assert (caller.figures("fort").recent, caller.history()[0]["score"]) == ("W", 104)


def test_undone_moves_that_would_spoil_the_finish_are_kept_beside_the_win(caller):
    line = [*WIN.moves[:FORMALITY], REDEAL]
    assert not assist.finishing_moves(WIN.positions[FORMALITY].play(REDEAL))
    table = caller.act(caller.play(caller.deal("fort", WIN.deal_number), *line), "undo")
    caller.deal("well", 2)
    won, kept = caller.history()
    assert (won["id"], won["won"], kept["won"]) == (table["id"], True, False)
    assert Game.from_record(caller("record", id=kept["id"])).moves == line
    caller.play(caller.deal("fort", 2), "draw")
    assert (caller.figures("fort").played, caller.figures("fort").recent) == (2, "W")


def test_opening_resuming_and_looking_change_no_date_or_figure(caller):
    caller.win(WIN)
    table = caller.play(caller.deal("fort", WIN.deal_number), *WIN.moves[:3])
    before = caller.history(), caller.figures("fort")
    caller.reopen()
    caller("open_link")
    caller.resume(before[0][1])
    caller.resume(table)
    line = caller.on(table, "winning_line")["moves"]
    assert caller.on(table, "look", line=line)["view"]["score"] == 104
    assert (caller.history(), caller.figures("fort")) == before


def test_an_imported_win_is_listed_as_one_but_is_no_result(caller):
    table = caller.load(WIN.to_record())
    caller.play(caller.act(table, "undo"), WIN.moves[-1])
    ((won, imported),) = [(each["won"], each["imported"]) for each in caller.history()]
    assert (won, bool(imported), table["imported"], streaks(caller)) == (1, True, True, (0, 0, 0))


@pytest.mark.parametrize("stray_moves", [(), ("draw",)])
def test_the_way_back_from_a_slip_keeps_the_streak(caller, stray_moves):
    caller.win(WIN)
    table = caller.play(caller.deal("fort", WIN.deal_number), *WIN.moves[:9])
    opened = caller("open_link", link="?game=fort&deal=2")
    assert (opened["left"]["id"], streaks(caller)) == (table["id"], (2, 1, 1))
    caller.play(opened["table"], *stray_moves)
    back = caller.play(caller.resume(table), *WIN.moves[9:])
    assert back["id"] == table["id"]
    assert caller.figures("fort").recent == "W" + "L" * len(stray_moves) + "W"


def test_two_windows_take_turns_at_two_deals_of_one_game(caller):
    tables = [caller.deal("fort", 2), caller.deal("fort", 3)]
    for _ in range(4):
        tables = [caller.play(table, "draw") for table in tables]
    assert [each["move_count"] for each in caller.history()] == [4, 4]


def test_the_deal_of_the_day_is_resumed_when_it_is_half_played(caller):
    table = caller.play(caller("deal", game="fort", level="daily")["table"], "draw")
    caller.deal("fort", 2)
    again = caller("deal", game="fort", level="daily")["table"]
    assert (again["id"], again["deal"]) == (table["id"], daily_deal("fort", date.today()))
    assert caller.figures("fort").recent == ""


def test_finding_a_deal_leaves_the_table_alone(caller):
    table = caller.play(caller.deal("fort", 2), "draw")
    caller("find_deal", game="fort", level="hard")
    assert caller("open_link")["table"]["id"] == table["id"]


def test_a_shown_line_is_played_only_by_taking_over_and_undoes_as_one_step(caller):
    table = caller.deal("fort", WIN.deal_number)
    line = [str(move) for move in WIN.moves[:7]]
    table = caller.on(table, "take_over", line=line)["table"]
    assert (table["move_count"], table["helped"]) == (7, True)
    assert caller.act(table, "undo")["move_count"] == 0


def test_a_review_starts_from_what_the_outlook_proved(caller):
    game, _ = thrown_game()
    table = caller.load(game.to_record())
    assert caller.on(table, "outlook")["verdict"] == "unwinnable"
    assert caller.on(table, "review")["first_unwinnable"] is not None


@pytest.mark.parametrize(
    "link",
    [
        "?game=braid&deal=7&redeals=1&fbclid=IwAR0&utm_source=mail",
        " <http://127.0.0.1:8642/?game=braid&amp;deal=7&amp;redeals=1#top>\n",
    ],
)
def test_a_link_is_read_whatever_has_been_added_to_it(caller, link):
    table = caller.load(link)
    assert (table["game"], table["deal"], table["options"]) == ("braid", "7", {"redeals": 1})


def test_a_misspelt_option_in_a_link_is_refused(caller):
    with pytest.raises(Failed, match="redeal"):
        caller("open_link", link="?game=braid&deal=7&redeal=1")


def test_a_card_that_cannot_go_home_says_why(caller):
    table = caller.deal("backbone", 3)
    column = next(p["name"] for p in table["piles"] if p["kind"] == "column")
    with pytest.raises(Failed, match=r"refusal.*first"):
        caller.act(table, "home", move=column)
