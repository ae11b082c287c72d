"""WebAssembly, with SIMD and without, gives what the native build of the same source gives."""

import inspect

import pytest

from backbone import Game, fair_move, solve
from backbone.hosts.browser import checks
from tests.support import fingerprints
from tests.support.page_fixtures import launch_or_skip
from tests.support.sampling import slow

FINGERPRINTS = """
import json, os
assert os.environ.pop("BACKBONE_SIMD")
os.environ["BACKBONE_SIMD"] = {simd!r}
found = fingerprints(is_brief={is_brief})
"""
SEARCH_UNTIL_FULL = """
import pyodide_js

ballast = bytearray(90 * 2**20)  # so that the limit comes sooner
games = (Game.deal("backbone-strict", deal) for deal in range(1, 200))
undecided = any(solve(game.position, nodes=10**12).verdict == "unknown" for game in games)
del ballast
move = str(fair_move(Game.deal("backbone", 1)))
json.dumps([found, undecided, pyodide_js._module.HEAP8.length, move])
"""


@pytest.fixture(scope="module")
def browser(playwright):
    """One that optimises WebAssembly, as a player's does."""
    with launch_or_skip(playwright) as browser:
        yield browser


def run(table, ending, **details):
    source = inspect.getsource(fingerprints) + FINGERPRINTS.format(**details) + ending
    return table.server.run_python(table.page.goto, table.page.evaluate, source)


@pytest.mark.timeout(900)
@pytest.mark.parametrize(("simd", "is_brief"), [("", True), slow("", False), slow("1", False)])
def test_every_game_has_the_native_node_counts_lines_and_fair_moves(table, simd, is_brief):
    found = run(table, "json.dumps(found)", simd=simd, is_brief=is_brief)
    assert found == fingerprints.fingerprints(is_brief=is_brief)


def test_so_it_is_with_simd_and_a_search_that_fills_the_heap_ends_undecided(table):
    found, is_undecided, heap, move = run(table, SEARCH_UNTIL_FULL, simd="1", is_brief=True)
    assert found == fingerprints.fingerprints(is_brief=True)
    assert is_undecided
    assert heap <= 200 * 2**20
    assert move == str(fair_move(Game.deal("backbone", 1)))


def test_the_count_that_a_device_is_checked_against_is_the_native_one():
    position = Game.from_record(checks.PINNED_DEAL).position
    assert solve(position, nodes=2 * checks.PINNED_NODES).nodes == checks.PINNED_NODES
