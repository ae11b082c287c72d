"""What a check of one fact is given, and the table of checks."""

from typing import NamedTuple

from backbone import Move, Position
from backbone.coach.hints.reasons import Reason
from tools.checks.coach.what_if import (
    at,
)

CHECKS = {}


class Scene(NamedTuple):
    """`move` is the one that a fact is about: the advised move, or a rival."""

    position: Position
    reason: Reason
    move: Move
    past: list  # of the positions before, oldest first

    @property
    def after(self):
        return self.position.play(self.move)

    @property
    def chain(self):
        return self.reason.chain or self.reason.plan

    def cards(self, spots):
        return [at(self.position, spot) for spot in spots]


def claim(*kinds):
    """Register a function as the check of these kinds of fact."""
    return lambda function: CHECKS.update(dict.fromkeys(kinds, function))
