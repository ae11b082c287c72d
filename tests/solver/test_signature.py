"""Node counts that a refactoring must keep. After a measured change to the search, renew them:

python -m tests.solver.test_signature [GAME ...]
"""

import json
import sys
from pathlib import Path

import pytest

from backbone.engine import CATALOGUE, Game
from backbone.solver import solve

DEALS = range(1, 6)
NODES = 60_000
PINNED = Path(__file__).with_name("signature.json")


def signature(game):
    results = [solve(Game.deal(game, deal).position, nodes=NODES) for deal in DEALS]
    return ", ".join(f"{result.verdict} {result.nodes}" for result in results)


def pinned():
    return json.loads(PINNED.read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", CATALOGUE)
def test_the_search_is_unchanged(game):
    assert signature(game) == pinned()[game], __doc__


if __name__ == "__main__":
    renewed = {game: signature(game) for game in sys.argv[1:] or CATALOGUE}
    PINNED.write_text(json.dumps(pinned() | renewed, indent=2) + "\n", encoding="utf-8")
