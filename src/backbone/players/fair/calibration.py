"""Turns the network's log odds into the chance that the fair player wins.

The network learned from a hastier player, who had no trials and no solver. A logistic fit on the
real player's games makes up the difference. `tools/training/networks` writes `calibration.json`.
"""

import json
import math
from functools import cache
from importlib import resources
from typing import NamedTuple

from backbone.engine import Position

FILE = resources.files("backbone.players.fair") / "calibration.json"
STAGES = REDEAL_LEFT, LAST_PASS, ALL_SEEN = "redeal left", "last pass", "all seen"
_MOST_ODDS, _MOST_REDEALS = 16.0, 4
_LEAST = 0.0001  # Only a proof gives 0 or 1.


class Evidence(NamedTuple):
    """Each stage of each network's games has its own weights for the inputs."""

    stage: str
    inputs: tuple[float, ...]


def evidence_of(position: Position, unseen: int, odds: float) -> Evidence:
    stage = ALL_SEEN if not unseen else REDEAL_LEFT if position.redeals_left else LAST_PASS
    odds, cards = min(max(odds, -_MOST_ODDS), _MOST_ODDS), position.rules.card_count
    redeals = min(position.redeals_left, _MOST_REDEALS)
    return Evidence(stage, (1.0, odds, unseen / cards, redeals, position.score / cards))


def calibrated(network: str, evidence: Evidence) -> float:
    weights = _stored()[network][evidence.stage]
    odds = sum(weight * each for weight, each in zip(weights, evidence.inputs, strict=True))
    return min(max(round(1 / (1 + math.exp(-odds)), 4), _LEAST), 1 - _LEAST)


@cache
def _stored() -> dict[str, dict[str, list[float]]]:
    return dict(json.loads(FILE.read_bytes()))
