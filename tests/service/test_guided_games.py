"""A guided game, as the page's operations see it."""

import pytest

from backbone.coach.guided import guided_game
from backbone.engine import CATALOGUE
from tools.harness.client import Failed


def start(caller, game):
    return caller("start_guided", game=game)["table"]


def follow(caller, table, steps=99):
    for _ in range(steps):
        if move := table["guided"]["move"]:
            table = caller.play(table, move)
    return table


@pytest.mark.parametrize("game", ["backbone-strict", "long-braid", "fort", "casket", "very-well"])
def test_following_the_guide_ends_in_a_game_of_ones_own(caller, game):
    family = CATALOGUE[game].family
    table = follow(caller, start(caller, game))
    assert (table["game"], table["guided"]["stage"], table["helped"]) == (family, "over", True)
    assert table["move_count"] == len(guided_game(family).steps)
    assert caller.play(table, table["stock_move"] or "w-r1")["guided"] is None
    assert start(caller, game)["guided"]["done"] == 0


def test_the_other_of_two_like_piles_does_as_well(caller):
    table = start(caller, "backbone")
    source, home = table["guided"]["move"].split("-")
    table = caller.play(table, f"{source}-f{int(home[1:]) + 1}")
    assert table["guided"]["done"] == 1
    assert follow(caller, table)["guided"]["stage"] == "over"


def test_other_moves_are_allowed_and_one_press_takes_them_back(caller):
    before = follow(caller, start(caller, "backbone"), 2)
    astray = caller.play(before, "draw", "draw", "draw")
    assert (astray["guided"]["stage"], astray["guided"]["move"]) == ("astray", None)
    back = caller.on(astray, "rejoin_guided")["table"]
    assert (back["guided"], back["piles"]) == (before["guided"], before["piles"])
    with pytest.raises(Failed, match="stale"):
        caller.on(astray, "rejoin_guided")
    assert caller.act(back, "undo")["guided"]["done"] == 1


def test_a_guide_left_half_way_goes_on_but_one_that_was_ended_stays_ended(caller):
    table = follow(caller, start(caller, "fort"), 3)
    caller.play(caller.deal("fort", 5), "draw")
    caller.reopen()
    table = follow(caller, start(caller, "fort"), 1)
    assert table["guided"]["done"] == 4
    assert caller("deal_again", id=table["id"])["table"]["guided"]["done"] == 0
    caller.on(table, "leave_guided")
    caller.reopen()
    table = caller.resume(table)
    assert (table["guided"], table["level"], table["move_count"]) == (None, "winnable", 4)
    assert start(caller, "fort")["guided"]["done"] == 0


def test_the_same_deal_by_its_number_has_no_guide(caller):
    assert caller.deal("well", guided_game("well").game.deal_number)["guided"] is None


def test_the_offer_ends_with_the_first_move_in_a_family(caller):
    def is_offered(game):
        return caller("deal", game=game)["is_newcomer"]

    assert is_offered("braid")
    caller.act(caller.play(caller.deal("long-braid"), "draw"), "undo")
    assert (is_offered("braid"), is_offered("fort")) == (False, True)
    known = {entry["id"] for entry in caller("catalogue") if not entry["is_newcomer"]}
    assert known == {each.id for each in CATALOGUE.values() if each.family == "braid"}
