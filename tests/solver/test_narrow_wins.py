"""Positions that can only just be won. Each is named for a mistake that would call it lost."""

import tomllib
from functools import reduce
from pathlib import Path

import pytest

from backbone.engine import Card, Game, Position
from backbone.solver.families.registry import plan
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.pinned import cards

CASES = tomllib.loads(Path(__file__).with_name("narrow_wins.toml").read_text(encoding="utf-8"))


def position_of(case):
    """A case gives the other piles' cards, and the foundations' sizes."""
    rules = Game.deal(case["family"], 1, **case["options"]).position.rules
    piles = {name: cards(case["piles"].get(name, "")) for name in rules.piles}
    position = Position(rules, piles, *case["round_base_direction"])
    for number, size in enumerate(case["foundations"], 1):
        home = rules.piles[f"f{number}"]
        for _ in range(size):
            (code,) = rules.intake(position, home).codes
            position = position.with_piles(
                {home.name: (*position.piles[home.name], Card.from_code(code))}
            )
    return position


@pytest.mark.parametrize("name", CASES)
def test_it_is_won(name):
    position = position_of(CASES[name])
    *_, prover = (spec for spec in plan(position) if spec.proves_loss)
    conclusion = run([prover], Budget(nodes=20_000))
    assert not conclusion.is_lost
    assert reduce(Position.play, conclusion.line, position).is_won
