"""The shipped practice positions are what they are said to be."""

from collections import Counter
from functools import partial

import pytest

from backbone.coach.hints.reasons import compare
from backbone.coach.hints.reasons.positions import face_up
from backbone.coach.lessons.maxims import Maxim, followed
from backbone.coach.lessons.practice import PLAYOUTS, family_maxims, themes
from backbone.coach.oracle import Oracle
from backbone.coach.review.puzzle import Outcome, judge_try
from backbone.engine import Move
from backbone.players.fair import Level, judge
from backbone.players.learner import next_moves, prefers
from backbone.service.mastery import MASTERY
from backbone.wording.exercises import answer_speech, drawback_of
from tests.support.strategies import FAMILIES
from tools.checks.coach import texts
from tools.checks.coach.games import in_both_languages
from tools.data.practice.playouts import wins
from tools.data.practice.vetting import answer_kind

each_family = pytest.mark.parametrize("family", FAMILIES)
some_or_all = pytest.mark.parametrize("step", [40, pytest.param(1, marks=pytest.mark.slow)])


def puzzles_of(family):
    return [it for theme in themes(family).values() for it in (theme.example, *theme.puzzles)]


@each_family
def test_every_maxim_has_positions(family):
    assert list(themes(family)) == list(family_maxims(family))


@each_family
def test_a_family_has_150_different_positions(family):
    keys = [it.key.rpartition("/")[0] for theme in themes(family).values() for it in theme.puzzles]
    assert len(set(keys)) == len(keys) >= 150


@each_family
def test_a_theme_can_be_mastered_and_has_no_answer_that_is_usually_right(family):
    for theme in themes(family).values():
        answers = Counter(answer_kind(it.replay().position, it.line[0]) for it in theme.puzzles)
        assert len(theme.puzzles) >= MASTERY
        assert 3 * max(answers.values()) <= 2 * len(theme.puzzles)
        assert all(PLAYOUTS >= it.wins[0] > it.wins[1] for it in theme.puzzles)


@each_family
def test_a_maxim_decides_its_example_and_at_least_half_of_its_theme(family):
    for id, theme in themes(family).items():
        rulings = (it.ruling(it.replay().position) for it in (theme.example, *theme.puzzles))
        example, *rest = (bool(each) and each.maxim == id for each in rulings)
        assert example and 2 * sum(rest) >= len(rest) - 1


@each_family
def test_a_lessons_positions_need_no_other_maxim_and_none_is_solved_by_the_baseline(family):
    for id, theme in themes(family).items():
        for puzzle in theme.puzzles[:MASTERY]:
            position, moves = puzzle.replay().position, (puzzle.line[0], Move.parse(puzzle.rival))
            if (found := puzzle.ruling(position)) and id != Maxim.READ_BRAID:
                others = set(followed(position.rules)) - {found.maxim}
                assert found.maxim == id, puzzle.key
                assert not all(prefers(position, *moves, it) for it in ((), others)), puzzle.key


def test_braid_asks_up_or_down():
    answers = (
        {answer_kind(it.replay().position, it.line[0]) for it in theme.puzzles}
        for theme in themes("braid").values()
    )
    assert {"up", "down"} in answers


@each_family
@some_or_all
def test_each_answer_follows_from_the_maxims_and_has_a_reason(family, step):
    for puzzle in puzzles_of(family)[::step]:
        position = puzzle.replay().position
        ends = [
            position.play(move).key() for move in next_moves(position, followed(position.rules))[:1]
        ]
        assert position.play(puzzle.line[0]).key() in ends or puzzle.ruling(position), puzzle.key
        both = in_both_languages(partial(answer_speech, position, puzzle))
        texts.check_speech(position, *both)
        roles = [paragraph["role"] for paragraph in both[0]["paragraphs"]]
        reason = compare(face_up(position), puzzle.line, Move.parse(puzzle.rival))
        assert (drawback_of(reason) or reason.purpose) and roles[-1] == "cause", puzzle.key


@each_family
@some_or_all
def test_the_coach_refuses_the_tempting_move_and_none_that_is_as_good(family, step):
    for puzzle in puzzles_of(family)[::step]:
        game, table = puzzle.replay(), judge(puzzle.replay(), Level.TABLE)

        def outcome(*moves, game=game, puzzle=puzzle):
            return judge_try(game, puzzle.mistake, moves[:-1], moves[-1:], Oracle())

        assert outcome(puzzle.line[0]) is Outcome.RIGHT
        assert outcome(Move.parse(puzzle.rival)) is Outcome.WRONG, puzzle.key
        for move in (move for move in game.legal_moves() if not table.is_worse(move)):
            assert outcome(move) is not Outcome.WRONG
            if outcome(move) is Outcome.HARMLESS:
                assert outcome(move, puzzle.line[0]) is Outcome.RIGHT, (puzzle.key, move)


@pytest.mark.slow
@each_family
def test_the_lead_that_is_shown_holds_on_other_reshuffles(family):
    puzzles, seeds, found, shown = puzzles_of(family)[::4], 25, 0, 0
    for number, puzzle in enumerate(puzzles, 5000):
        position, fresh = puzzle.replay().position, range(number * seeds, (number + 1) * seeds)
        found += wins(position, puzzle.line[0], fresh) / seeds
        found -= wins(position, Move.parse(puzzle.rival), fresh) / seeds
        shown += (puzzle.wins[0] - puzzle.wins[1]) / PLAYOUTS
    assert found / len(puzzles) == pytest.approx(shown / len(puzzles), abs=0.06)
