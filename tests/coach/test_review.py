import json

import pytest

import backbone
from backbone import Game, Verdict, solve
from backbone.coach.oracle import Answer, Oracle
from backbone.coach.review import blame, drops
from backbone.coach.review import finding as reviewing
from backbone.coach.review.finding import review
from backbone.coach.worker.tasks import TASKS
from backbone.players.fair import MoveChance
from backbone.wording.review import review_summary
from tests.support.pinned import lost_game, thrown_game
from tools.harness.wins import won_game


def test_the_losing_move_is_found_with_its_cause_and_one_that_keeps_the_win():
    game, last = thrown_game()
    found = backbone.review(game, seconds=60)
    assert (found.last_winnable, found.first_unwinnable) == (last, last + 1)
    assert found.losing_move == game.moves[last]
    before = game.positions[last]
    assert solve(before.play(found.better_move)).verdict == "winnable"
    assert (found.cause, found.cards) == ("drawn_past", before.piles["w"][-1:])
    assert found.blame == "mistake"
    assert found.summary.startswith(f"Move {last + 1} lost the game. You played: draw")
    assert "Better: " in found.summary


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


@pytest.fixture
def indifferent(monkeypatch):
    """A fair player to whom all moves look alike, so that only the searches can judge."""

    def analyse(game):
        return [MoveChance(move, 0.5) for move in game.legal_moves()]

    monkeypatch.setattr(reviewing, "analyse", analyse)
    monkeypatch.setattr(blame, "position_chance", lambda position: 0.5)


def judgement(name, oracle=None):
    mistake = review(lost_game(name), 60, oracle).mistake
    return mistake.blame, mistake.needed_memory


class Weary(Oracle):
    """Its searches of other orders of the cards all run out."""

    def verdict(self, position, nodes):
        return Verdict.UNKNOWN


def test_luck_takes_a_proof_that_other_cards_would_have_spared_the_move(indifferent):
    assert judgement("unlucky") == ("luck", False)
    assert judgement("unlucky", Weary()) == (None, False)


def test_a_move_that_loses_however_the_cards_lie_is_a_mistake(indifferent):
    class Doomed(Oracle):
        def verdict(self, position, nodes):
            is_before = position.piles["r1"] == lost_game("unlucky").positions[-2].piles["r1"]
            return Verdict.WINNABLE if is_before else Verdict.UNWINNABLE

    assert judgement("unlucky", Doomed()) == ("mistake", False)


def test_once_every_card_has_shown_there_is_no_luck_but_there_is_memory(indifferent):
    assert lost_game("space").position.round == 2
    assert judgement("space") == judgement("space", Weary()) == ("mistake", True)


def test_the_biggest_drops_are_put_down_to_the_choice_or_to_the_card(monkeypatch):
    game = Game.deal("braid", 8)
    game.play(*["draw"] * 6)
    other = next(move for move in game.positions[4].legal_moves() if move.target)

    def analyse(earlier):
        if earlier.move_count == 4:
            return [MoveChance(other, 0.7), MoveChance(game.moves[4], 0.3)]
        return [MoveChance(game.moves[0], 0.9)]

    monkeypatch.setattr(drops, "chances", lambda *_, check: [0.9, 0.9, 0.7, 0.72, 0.7, 0.3, 0.3])
    monkeypatch.setattr(drops, "analyse", analyse)
    monkeypatch.setattr(drops, "fair_plan", lambda earlier: (analyse(earlier)[0].move,))
    unlucky, chosen = drops.chart(game).drops
    assert (unlucky.count, unlucky.is_luck, unlucky.mistake) == (1, True, None)
    assert (chosen.count, chosen.is_luck, chosen.mistake.better) == (4, False, (str(other),))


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


def test_positions_that_stay_undecided_leave_a_range():
    game, last = thrown_game()

    class Unsure(Oracle):
        def decide(self, position, seconds):
            if position in game.positions[last - 1 : last + 3]:
                return Answer(Verdict.UNKNOWN)
            return super().decide(position, 60)

    found = review(game, seconds=3, oracle=Unsure())
    assert (found.last_winnable, found.first_unwinnable) == (last - 2, last + 3)
    assert f"lost by move {last + 3}" in review_summary(game, found)
    assert found.mistake is None


class Undecided(Oracle):
    def decide(self, position, seconds):
        return Answer(Verdict.UNKNOWN)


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
    monkeypatch.setattr(drops, "position_chance", lambda it: weighed.append(it) or it.score / 104)
    chances = drops.chart(game).chances
    assert (len(chances), chances[-1]) == (game.move_count + 1, 1)
    assert 9 <= len(weighed) <= 12
