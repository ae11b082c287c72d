"""Node counts that a refactoring must keep. After a measured change to the search, renew them:

python tests/solver/test_signature.py > tests/solver/signature.json
"""

import json
from pathlib import Path

import pytest

from backbone.engine import CATALOGUE, Game
from backbone.solver import solve

DEALS = range(1, 6)
NODES = 60_000


def signature(game):
    results = [solve(Game.deal(game, deal).position, nodes=NODES) for deal in DEALS]
    return ", ".join(f"{result.verdict} {result.nodes}" for result in results)


@pytest.mark.parametrize("game", CATALOGUE)
def test_the_search_is_unchanged(game):
    pinned = json.loads(Path(__file__).with_name("signature.json").read_text(encoding="utf-8"))
    assert signature(game) == pinned[game], __doc__


if __name__ == "__main__":
    print(json.dumps({game: signature(game) for game in CATALOGUE}, indent=2))
