"""What `solve` promises in every family: budgets, memory, stopping, and checked lines."""

import math
from fractions import Fraction
from functools import reduce
from itertools import accumulate, count

import numpy as np
import pytest

from backbone.engine import Game, Move, Position
from backbone.solver import Verdict, solve
from backbone.solver.families import registry
from backbone.solver.lines import checked_line
from backbone.solver.search import runner, schedule
from backbone.solver.search.budget import Budget
from backbone.solver.search.runner import SLICE, Search


@pytest.fixture(scope="module")
def hard():
    """A position that takes several hundred thousand nodes or more."""
    positions = (Game.deal("backbone-strict", deal).position for deal in range(1, 50))
    return next(each for each in positions if solve(each, nodes=400_000).verdict == "unknown")


@pytest.fixture
def sizes(monkeypatch):
    """The bytes that all running searches hold at each look at the clock."""
    found, run_quantum = [], schedule._run_quantum

    def measured(search, nodes, running, budget):
        found.append(sum(each.size for each in running))
        return run_quantum(search, nodes, running, budget)

    monkeypatch.setattr(schedule, "_run_quantum", measured)
    return found


@pytest.mark.parametrize("name", ["seconds", "nodes", "memory_mb"])
@pytest.mark.parametrize("value", [0, -1, math.nan, math.inf, "1", True])
def test_a_bad_budget_is_refused_by_name(name, value):
    with pytest.raises(ValueError, match=f"{name} must be a .*number above 0, not {value!r}"):
        solve(Game.deal("backbone", 1).position, **{name: value})


@pytest.mark.parametrize(
    "budget",
    [
        {"memory_mb": 1e308},
        {"memory_mb": 10**400},
        {"memory_mb": np.float32(3e38)},
        {"memory_mb": np.int16(512)},
        {"seconds": 10**400},
        {"seconds": Fraction(10**400, 3)},
        {"nodes": 10**400},
        {"nodes": np.uint16(60_000)},
    ],
)
def test_a_budget_of_any_size_and_type_of_number_is_taken(budget):
    assert solve(Game.deal("braid", 1).position, **budget).verdict == Verdict.WINNABLE


@pytest.mark.parametrize("name", ["cancel", "progress"])
def test_a_callback_must_be_a_function(name):
    with pytest.raises(TypeError, match=f"{name} must be a function, not True"):
        solve(Game.deal("braid", 1).position, **{name: True})


def test_nodes_are_whole():
    with pytest.raises(ValueError, match="whole number"):
        solve(Game.deal("backbone", 1).position, nodes=1.5)


def test_a_game_in_place_of_its_position_is_refused():
    with pytest.raises(TypeError, match=r"game\.position"):
        solve(Game.deal("backbone", 1))


def test_a_won_position_needs_no_moves():
    start = Game.deal("backbone", 1).position
    result = solve(reduce(Position.play, solve(start, nodes=100_000).moves, start))
    assert (result.verdict, result.moves) == (Verdict.WINNABLE, ())


def test_running_out_of_nodes_is_unknown(hard):
    result = solve(hard, nodes=5000)
    assert (result.verdict, result.moves) == (Verdict.UNKNOWN, ())
    assert 5000 <= result.nodes < 5000 + SLICE


@pytest.mark.parametrize("game", ["backbone-one-pass", "braid", "casket", "well"])
def test_a_node_budget_repeats_wherever_the_search_pauses(game, monkeypatch):
    def results():
        found = [solve(Game.deal(game, deal).position, nodes=60_000) for deal in (1, 2, 3)]
        return [(each.verdict, each.moves, each.nodes) for each in found]

    first = results()
    monkeypatch.setattr(runner, "SLICE", 137)
    assert results() == first


def test_the_deadline_is_checked_between_slices(hard, monkeypatch):
    monkeypatch.setattr("backbone.solver.search.budget.time", _Clock())
    result = solve(hard, seconds=10)
    assert result.verdict == Verdict.UNKNOWN
    assert 0 < result.nodes < 11 * SLICE


def test_compiling_is_not_taken_from_the_search(monkeypatch):
    clock, compile_family = _Clock(), registry.compile_family

    def compile_slowly(family):
        clock.ticks = count(10**6)
        compile_family(family)

    monkeypatch.setattr("backbone.solver.search.budget.time", clock)
    monkeypatch.setattr(registry, "compile_family", compile_slowly)
    result = solve(Game.deal("backbone", 1).position, seconds=1000)
    assert result.verdict == Verdict.WINNABLE
    assert result.seconds < 1000


def test_cancelling_stops_within_a_slice(hard):
    asked = count()
    result = solve(hard, nodes=400_000, cancel=lambda: next(asked) >= 5)
    assert result.verdict == Verdict.UNKNOWN
    assert 0 < result.nodes < 6 * SLICE


def test_progress_reports_rising_counts(hard, monkeypatch):
    monkeypatch.setattr("backbone.solver.search.budget.time", _Clock())
    reports = []
    result = solve(hard, nodes=10_000, progress=reports.append)
    assert reports == sorted(reports)
    assert reports[0] < reports[-1] <= result.nodes


def test_memory_grows_on_demand(hard, sizes):
    solve(hard, nodes=400_000)
    assert sizes[0] < 32 * 2**20
    assert sizes[-1] > sizes[0] + 8 * 2**20


def test_running_out_of_memory_is_unknown(hard, sizes):
    result = solve(hard, nodes=50_000_000, memory_mb=64)
    assert result.verdict == Verdict.UNKNOWN
    assert result.nodes < 50_000_000
    assert max(sizes) <= 64 * 2**20


def test_a_search_that_the_system_refuses_memory_is_unknown(hard, monkeypatch):
    def refuse(*_):
        raise MemoryError

    monkeypatch.setattr(Search, "__init__", refuse)
    assert schedule.run(registry.plan(hard), Budget()) == schedule.Conclusion()


def test_a_line_that_does_not_win_is_never_returned(monkeypatch):
    start = Game.deal("backbone", 1).position
    line = list(solve(start, nodes=100_000).moves)
    monkeypatch.setattr(schedule, "run", lambda *_: schedule.Conclusion(line[:-1]))
    with pytest.raises(RuntimeError, match="line fails"):
        solve(start)


def test_a_detour_is_trimmed():
    start = Game.deal("backbone", 1).position
    line = list(solve(start, nodes=100_000).moves)
    last = line[-1]
    spare = "t1" if last.source != "t1" else "t2"
    detour = [*line[:-1], Move(last.source, spare), Move(spare, last.target)]
    assert reduce(Position.play, detour, start).is_won
    trimmed = checked_line(start, detour)
    assert len(trimmed) <= len(line)
    assert reduce(Position.play, trimmed, start).is_won


@pytest.mark.parametrize("game", ["backbone", "backbone-plus", "casket", "very-well"])
def test_a_line_never_repeats_a_position(game):
    for deal in range(1, 16):
        start = Game.deal(game, deal).position
        line = accumulate(solve(start, nodes=20_000).moves, Position.play, initial=start)
        keys = [position.key() for position in line]
        assert len(set(keys)) == len(keys), deal


@pytest.mark.parametrize("change", [{"spred": 1.0}, {"spread": None}], ids=["unknown", "missing"])
def test_weights_must_match_their_fields(change):
    changed = registry.stored_weights("braid")["standard"] | change
    weights = {name: weight for name, weight in changed.items() if weight is not None}
    with pytest.raises(ValueError, match=f"differ in: {next(iter(change))}"):
        next(registry.plan(Game.deal("braid", 1).position, weights))


class _Clock:
    """Stands in for the `time` module. Each look at it takes a second."""

    def __init__(self):
        self.ticks = count()

    def perf_counter(self):
        return next(self.ticks)
