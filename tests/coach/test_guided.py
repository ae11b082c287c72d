"""Each guided game replays through the engine, and what its sentences claim is true."""

import pytest

from backbone.coach.guided import Topic, guided_game
from backbone.engine import CATALOGUE
from backbone.players import learner as player
from backbone.wording.guided import step_words
from tests.support.guided_claims import CLAIMS, Scene

FAMILIES = list(dict.fromkeys(variant.family for variant in CATALOGUE.values()))


def scenes(family):
    guided = guided_game(family)
    for position, step in zip(guided.game.positions, guided.steps, strict=False):
        yield step, Scene(position, step.move, step.cards)


@pytest.mark.parametrize("family", FAMILIES)
def test_every_step_is_what_it_claims_and_names_only_cards_that_show(family):
    for number, (step, scene) in enumerate(scenes(family), 1):
        assert CLAIMS[step.topic](scene), f"step {number}: {step}"
        position = scene.before
        shown = [
            c for n, cards in position.piles.items() for c in cards[position.hidden_count(n) :]
        ]
        words = step_words(position, step)
        assert all(card in shown and card.label in words for card in step.cards)
        assert sum(map(words.count, "♣♠♥♦")) == len(step.cards)


@pytest.mark.parametrize("family", FAMILIES)
def test_it_is_short_asks_something_and_leaves_an_easy_win(family):
    guided = guided_game(family)
    assert 15 <= len(guided.steps) <= 30
    assert any(step.topic.is_question for step in guided.steps)
    assert len({position.key() for position in guided.game.positions}) == len(guided.steps) + 1
    assert player.play_out(guided.game.position).is_won


def test_every_topic_is_taught_and_its_check_can_fail():
    every = [pair for family in FAMILIES for pair in scenes(family)]
    assert {step.topic for step, _scene in every} == set(Topic)
    for topic in Topic:
        assert not all(CLAIMS[topic](scene) for _step, scene in every), topic


def test_the_braid_does_suit_building_down():
    told = [
        s.before for step, s in scenes("braid") if step.topic in (Topic.WRONG_WAY, Topic.DIRECTION)
    ]
    assert {player.better_direction(position) for position in told} == {-1}
    upwards = next(s for step, s in scenes("braid") if step.topic is Topic.WRONG_WAY)
    wrong = upwards.before.play(upwards.homeward()[0])
    assert not player.play_out(wrong).is_won
