"""WebAssembly gives what the native build of the same source gives."""

import inspect

import pytest

from backbone import Game, fair_move
from tests.support import fingerprints
from tests.support.page_fixtures import launch_or_skip

SEARCH_UNTIL_FULL = """
import json, pyodide_js
from backbone import Game, fair_move, solve

fair_move(Game.deal("backbone", 2))
ballast = bytearray(60 * 2**20)  # so that the limit comes sooner
games = (Game.deal("backbone-strict", deal) for deal in range(1, 200))
undecided = any(solve(game.position, nodes=10**12).verdict == "unknown" for game in games)
del ballast
json.dumps([undecided, pyodide_js._module.HEAP8.length, str(fair_move(Game.deal("backbone", 1)))])
"""


@pytest.fixture(scope="module")
def browser(playwright):
    """One that optimises WebAssembly, as a player's does."""
    with launch_or_skip(playwright) as browser:
        yield browser


@pytest.fixture
def run_python(table):
    return lambda source: table.server.run_python(table.page.goto, table.page.evaluate, source)


@pytest.mark.timeout(900)
def test_every_game_has_the_native_node_counts_lines_and_fair_moves(run_python):
    source = f"{inspect.getsource(fingerprints)}\nimport json\njson.dumps(fingerprints())"
    assert run_python(source) == fingerprints.fingerprints()


def test_a_search_that_fills_the_heap_ends_undecided_and_the_coach_goes_on(run_python):
    is_undecided, heap, move = run_python(SEARCH_UNTIL_FULL)
    assert is_undecided
    assert heap <= 200 * 2**20
    assert move == str(fair_move(Game.deal("backbone", 1)))
