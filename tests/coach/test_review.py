import itertools
import json
from types import SimpleNamespace

import pytest

import backbone
from backbone import Game, Move, Verdict, solve
from backbone.coach.hints.steps import step_of
from backbone.coach.oracle import Oracle
from backbone.coach.review import bracket, drops
from backbone.coach.review.blame import judged_move
from backbone.coach.review.finding import review
from backbone.coach.worker.tasks import TASKS
from backbone.players.fair import Level, judge
from backbone.solver import Result
from backbone.wording.review import review_summary
from tests.support.pinned import lost_game, recorded_game, thrown_game
from tools.checks.coach.games import careless_game
from tools.harness.careless import play_carelessly
from tools.harness.wins import won_game

UNKNOWN = Result(Verdict.UNKNOWN, (), 0, 0.0)


def test_the_losing_move_is_found_with_its_cause_and_one_that_keeps_the_win():
    game, last = thrown_game()
    found = backbone.review(game, seconds=60)
    assert (found.last_winnable, found.first_unwinnable) == (last, last + 1)
    assert (found.turning_point, found.proved) == (last + 1, True)
    assert found.losing_move == game.moves[last]
    before = game.positions[last]
    assert solve(before.play(found.better_move)).verdict == "winnable"
    assert (found.cause, found.cards) == ("drawn_past", before.piles["w"][-1:])
    assert found.blame == "mistake"
    assert found.summary.startswith(f"Move {last + 1} lost the game. That is proved")
    assert "You played: draw" in found.summary
    assert before.piles[found.better_move.source][-1].label in found.summary.split("Better:")[1]


@pytest.mark.parametrize("cause", ["direction", "buried", "twin"])
def test_the_librarys_review_has_the_fields_of_the_commands(cause):
    game = lost_game(cause)
    found, count = backbone.review(game, seconds=60), game.move_count
    game.undo()  # the review is of the game as it was
    fields = json.loads(json.dumps(found.as_json()))
    assert all(hasattr(found, name) for name in fields)
    assert (fields["cause"], fields["first_unwinnable"]) == (cause, count)
    assert len(fields["chances"]) == count + 1
    assert all(card.label in found.summary for card in found.cards)


def test_only_a_game_can_be_reviewed():
    with pytest.raises(TypeError, match="review takes a Game"):
        backbone.review(Game.deal("braid", 1).position)


@pytest.mark.parametrize(
    ("game", "blame", "needed_memory"),
    [
        (lost_game("twin"), "mistake", False),
        (recorded_game("braid-16-lost"), "mistake", True),
        (lost_game("unlucky"), "luck", False),
    ],
)
def test_a_loss_is_blamed_at_the_lowest_level_that_sees_it(game, blame, needed_memory):
    mistake = review(game, 60).mistake
    assert (mistake.blame, mistake.needed_memory) == (blame, needed_memory)


def test_the_biggest_drops_are_put_down_to_the_choice_or_to_the_card():
    found = set()
    for deal in range(1, 7):
        game = play_carelessly(Game.deal("long-braid", deal), moves=90)
        chart = drops.chart(game)
        for drop in chart.drops:
            table, played = judge(game.up_to(drop.count), Level.TABLE), game.moves[drop.count]
            assert chart.chances[drop.count] == round(table.chance, 3)
            assert chart.chances[drop.count] - chart.chances[drop.count + 1] >= 0.08
            if drop.mistake:
                assert table.is_worse(played)
                assert Move.parse(drop.mistake.better[0]) in table.plan
            if drop.is_luck:
                assert not played.target
                assert not table.is_worse(played)
            found.add((drop.is_luck, bool(drop.mistake)))
    assert found >= {(True, False), (False, True)}


def test_a_fall_in_a_game_that_no_move_could_save_is_not_blamed_on_the_move():
    game = careless_game("long-braid", 2008)
    last = drops.chart(game).drops[-1]
    earlier = game.up_to(last.count)
    assert judge(earlier, Level.TABLE).is_worse(game.moves[last.count])
    assert solve(earlier.position).verdict == "unwinnable"
    assert (last.mistake, last.is_luck) == (None, False)
    assert "would have lost too" in backbone.review(game, 0.1).drops[-1].summary


def test_a_move_that_turns_up_a_card_is_not_blamed_for_moves_that_can_still_follow_it():
    game = careless_game("well", 205)
    for count in (69, 70):  # a reserve's card goes home before a long run does
        assert game.moves[count].source.startswith("r")
        assert judged_move(game.up_to(count), game.moves[count]).blame == "luck"


def test_a_move_that_the_plan_makes_later_to_the_same_end_has_its_chance():
    table = judge(careless_game("casket", 201).up_to(93), Level.TABLE)
    assert len(table.plan) > 1 and table.chance_after(table.plan[-1]) == table.chance


def test_a_move_that_can_be_taken_straight_back_is_never_a_mistake():
    game = careless_game("casket", 206).up_to(139)
    moves = [it for it in game.legal_moves() if step_of(game.position, it).is_reversible]
    lowest = min(moves, key=judge(game, Level.TABLE).chance_after)
    assert judged_move(game, lowest).blame == "luck"


def test_a_draw_is_not_blamed_for_moves_that_can_still_follow_it():
    game = recorded_game("backbone-16-lost")
    for count in range(90, 120):
        mistake = judged_move(game.up_to(count), game.moves[count])
        assert mistake.better[:1] != (mistake.played,)
        if mistake.played == "draw" and mistake.blame == "mistake":
            assert any(move.startswith("w-") for move in mistake.better)


def test_the_better_move_ends_where_another_card_takes_the_same_place():
    game = recorded_game("backbone-16-lost")
    mistake = judged_move(game.up_to(111), game.moves[111])
    assert (mistake.played, mistake.better) == ("w-f5", ("t7-f5",))


def test_a_game_that_is_won_or_can_be_has_no_losing_move():
    win = won_game("casket")
    for game in (win, win.up_to(200)):
        found = review(game, seconds=60)
        assert (found.last_winnable, found.first_unwinnable) == (game.move_count, None)


def test_a_hopeless_deal_is_nobodys_fault():
    games = (Game.deal("long-braid", deal) for deal in range(1, 50))
    game = next(each for each in games if solve(each.position, nodes=9999).verdict == "unwinnable")
    game.play("draw", "draw")
    found = review(game, seconds=60)
    assert (found.last_winnable, found.first_unwinnable, found.mistake) == (None, 0, None)


class Unsure(Oracle):
    """It can't decide these positions."""

    def __init__(self, positions):
        super().__init__()
        self.hard = positions

    def decide(self, position, seconds):
        return UNKNOWN if position in self.hard else super().decide(position, 60)


def test_a_turning_point_is_named_without_a_proof_too(monkeypatch):
    # The search goes on until its time is up, so it gets a clock that a busy machine can't hurry.
    clock = SimpleNamespace(monotonic=itertools.count(step=0.001).__next__)
    monkeypatch.setattr(bracket, "time", clock)
    game, last = thrown_game()
    found = review(game, 0.5, Unsure(game.positions[last + 1 : last + 3]))
    assert (found.last_winnable, found.first_unwinnable) == (last, last + 3)
    assert (found.turning_point, found.proved, found.mistake.lost) == (last + 1, False, False)
    assert (found.mistake.played, found.mistake.cause) == (str(game.moves[last]), "drawn_past")
    assert solve(game.positions[last].play(found.better_move)).verdict == "winnable"
    assert "between moves" not in review_summary(game, found)


def test_a_move_after_which_the_same_win_can_be_played_is_no_turning_point():
    game = won_game("fort")
    oracle = Unsure(game.positions[1:])
    oracle.remember(game.positions[0], tuple(game.moves))
    game = game.up_to(30)
    assert bracket.bracket(game, 60, oracle, bracket.Bracket()) == (30, None)


def test_a_move_that_the_better_line_makes_too_is_no_turning_point():
    game = won_game("fort").up_to(12)
    found = review(game, 0.2, Unsure(game.positions[9:]), last_winnable=8)
    assert found.last_winnable > 8


def test_a_needless_move_of_the_solvers_is_neither_the_cause_nor_the_better_move():
    game, oracle = recorded_game("one-pass-432-lost"), Oracle()
    before, detour = game.positions[46], tuple(map(Move.parse, ("f5-t2", "t6-t5", "t2-f5")))
    oracle.remember(before, (*detour, *solve(before.play("t6-t5"), seconds=60).moves))
    mistake = review(game, 60, oracle, last_winnable=46, first_unwinnable=47).mistake
    assert mistake.better[0] == "t6-t5"
    assert before.piles["f5"][-1].serial not in mistake.causes[0].cards


def test_with_no_win_found_the_turning_point_is_the_biggest_fall():
    game = lost_game("direction")
    found = review(game, 0.05, Undecided(), first_unwinnable=game.move_count)
    assert (found.last_winnable, found.better_move, found.proved) == (None, None, False)
    assert (found.turning_point, found.mistake.blame) == (game.move_count, "mistake")
    assert review(game.up_to(1), 0.05, Undecided()).turning_point is None


class Undecided(Oracle):
    def decide(self, position, seconds):
        return UNKNOWN


def test_what_is_known_of_a_game_is_never_forgotten():
    game, last = thrown_game()
    known = {"last_winnable": last - 3, "first_unwinnable": last + 2}
    found = TASKS["review"].run(Undecided(), game.to_record(), seconds=0.05, **known)
    assert known.items() <= found.items()
    found = TASKS["review"].run(Oracle(), game.to_record(), seconds=60, **known)
    assert (found["last_winnable"], found["first_unwinnable"]) == (last, last + 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"last_winnable": 3}, "last_winnable must be from 0 to 2 moves, not 3"),
        ({"first_unwinnable": -1}, "first_unwinnable must be from 0 to 2"),
        ({"last_winnable": 1, "first_unwinnable": 1}, "can't be winnable after 1"),
        ({"seconds": float("nan")}, "seconds must be a number above 0"),
    ],
)
def test_what_cannot_be_true_is_refused(arguments, cause):
    game = Game.deal("braid", 1)
    game.play("draw", "draw")
    with pytest.raises(ValueError, match=cause):
        review(game, **arguments)


def test_a_very_long_game_is_charted_from_a_bounded_number_of_positions(monkeypatch):
    game, weighed = won_game("fort"), []
    monkeypatch.setattr(drops, "_MOST_POINTS", 10)
    monkeypatch.setattr(drops, "position_chance", lambda p, _: weighed.append(p) or p.score / 104)
    chances = drops.chart(game).chances
    assert (len(chances), chances[-1]) == (game.move_count + 1, 1)
    assert 9 <= len(weighed) <= 12


def test_a_lapse_of_memory_ends_on_the_rule_that_would_have_made_up_for_it():
    found = backbone.review(play_carelessly(Game.deal("braid", 2)), seconds=60)
    assert found.needed_memory
    assert "park it only if you have at least that many empty places" in found.summary
