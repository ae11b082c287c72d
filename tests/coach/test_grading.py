"""The hasty players keep the rules, and the deals that they grade are winnable and in order."""

from random import Random

import pytest

from backbone.coach.deals import finding, listed
from backbone.coach.deals.candidates import Candidate
from backbone.coach.deals.difficulty import LEVELS, level_of
from backbone.coach.deals.finding import find_deals
from backbone.coach.deals.listed import as_text, levels_offered, listed_deals
from backbone.coach.oracle import Interrupted, Oracle
from backbone.engine import CATALOGUE, Kind, Position
from backbone.players.hasty.players import PLAYERS
from tests.support.strategies import FAMILIES, random_options, rules_of

LISTED = [id for id, variant in CATALOGUE.items() if listed_deals(variant.rules())]


def ease(rules, deal):
    return Candidate(rules, deal).extend(PLAYERS).ease


@pytest.mark.parametrize("family", FAMILIES)
def test_under_any_options_the_players_moves_are_legal_and_miss_no_card(family):
    rng = Random(family)
    for deal in range(1, 31):
        candidate = Candidate(rules_of(family, random_options(rng, family)), str(deal))
        player, position = rng.randrange(PLAYERS), candidate.position()
        for move in candidate.line(player):
            position = position.play(move)
        homes = position.rules.names(Kind.FOUNDATION)
        assert [m for m in position.legal_moves() if not m.target] == []
        assert [
            m for m in position.legal_moves() if m.target in homes and m.source not in homes
        ] == []
        assert candidate.extend(player).wins + position.is_won == candidate.extend(player + 1).wins


def test_the_players_differ():
    candidate = Candidate(CATALOGUE["backbone"].rules(), "1")
    assert len({tuple(candidate.line(player)) for player in range(PLAYERS)}) > 100


def test_a_line_that_does_not_win_proves_nothing(monkeypatch):
    candidate = Candidate(CATALOGUE["backbone-three-pass"].rules(), "1").extend(8)
    monkeypatch.setattr(Position, "is_won", False)
    assert candidate.wins
    assert not candidate.is_proved


@pytest.mark.parametrize("game_id", LISTED)
def test_listed_deals_are_distinct_winnable_and_graded_as_the_players_find_them(game_id):
    rules = CATALOGUE[game_id].rules()
    deals = listed_deals(rules)
    assert len(set().union(*deals.values())) == sum(map(len, deals.values()))
    for level, numbers in deals.items():
        assert len(numbers) >= 100
        for deal in numbers[::50]:
            candidate = Candidate(rules, deal).extend(PLAYERS)
            assert candidate.is_proved
            assert level in ("winnable", level_of(candidate.percent_won))


def test_a_game_offers_only_the_levels_that_it_has():
    offered = {id: levels_offered(variant.rules()) for id, variant in CATALOGUE.items()}
    assert {id: levels for id, levels in offered.items() if len(levels) < 3} == {
        "backbone-one-pass": ["hard"],
        "backbone-strict": [],
        "backbone-three-pass": ["easy"],
    }


def test_house_rules_are_graded_when_asked_for():
    rules = CATALOGUE["braid"].rules({"braid": 18})
    found = find_deals(rules, Oracle(), map(str, range(1, 200)))
    easy, medium, hard = (ease(rules, found[level]) for level in LEVELS)
    assert easy > 0.7 > medium > 0.15 > hard
    assert Candidate(rules, found["winnable"]).is_proved


def test_where_no_hasty_player_wins_the_solver_proves_the_deals_and_none_is_called_easy():
    rules = CATALOGUE["backbone-one-pass"].rules({"column": 12})
    found = find_deals(rules, Oracle(), map(str, range(1, 41)))
    assert set(found) == {"hard", "winnable"}
    assert level_of(Candidate(rules, found["hard"]).extend(PLAYERS).percent_won) == "hard"
    assert Candidate(rules, found["hard"]).is_proved


def test_a_list_is_kept_as_gaps_and_serves_the_same_rules_under_any_name(tmp_path, monkeypatch):
    text = as_text({"easy": ["107", "100", "1000"], "hard": []})
    assert text == "easy 100 7 893\n"
    (tmp_path / "backbone-three-pass.txt").write_text(text)
    monkeypatch.setattr(listed, "FOLDER", tmp_path)
    read = listed_deals.__wrapped__
    assert read(CATALOGUE["backbone"].rules({"redeals": 2})) == {"easy": ("100", "107", "1000")}
    assert read(CATALOGUE["backbone"].rules()) == {}


def test_listed_rules_need_only_a_winnable_deal(monkeypatch):
    monkeypatch.setattr(finding, "listed_deals", lambda rules: {"easy": ("7",)})
    assert find_deals(CATALOGUE["fort"].rules(), Oracle(), ["1", "2"]) == {"winnable": "1"}


def test_grading_makes_way_for_more_urgent_work():
    with pytest.raises(Interrupted):
        find_deals(CATALOGUE["well"].rules({"outer": 0}), Oracle(lambda: True))
