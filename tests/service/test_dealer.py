"""Graded deals reach the table, and a listed one comes again only when all have been played."""

import pytest

from backbone import Game, solve
from backbone.coach.deals.listed import listed_deals
from backbone.engine import CATALOGUE
from backbone.service import dealer


def test_a_listed_deal_repeats_only_after_all_the_others(caller, monkeypatch):
    few = ("1", "2", "3", "4", "5", "6")
    monkeypatch.setattr(dealer, "listed_deals", lambda rules: {"easy": few})
    dealt = [
        caller.play(caller("deal", game="well", level="easy")["table"], "draw")["deal"]
        for _ in range(7)
    ]
    assert sorted(dealt[:6]) == sorted(few)
    assert dealt[6] in few


def test_house_rules_get_a_graded_deal_from_the_coach(caller):
    table = caller("deal", game="fort", options={"braid": 18}, level="easy")["table"]
    assert solve(Game.deal("fort", table["deal"], braid=18).position, nodes=10**6).moves


@pytest.mark.parametrize("level", ["winnable", "easy", "hard"])
def test_strict_backbone_gives_a_listed_winnable_deal_with_no_search(caller, monkeypatch, level):
    monkeypatch.setattr(caller.service.dealer, "_coach", None)
    caller.choose(level=level)
    table = caller("deal", game="backbone-strict", level=level)["table"]
    assert table["level"] == "winnable"
    assert table["deal"] in listed_deals(CATALOGUE["backbone-strict"].rules())["winnable"]
