"""Finds a family's package and weights by its name. `search.contract` says what it holds."""

import json
from collections.abc import Iterator
from functools import cache
from importlib import import_module, resources
from typing import Protocol, cast

from backbone.engine import Game, Position
from backbone.kernels.cache import mark_compiled
from backbone.solver.families.limits import Limits
from backbone.solver.families.simulator import Simulator
from backbone.solver.search.contract import SearchSpec, Weights
from backbone.solver.search.runner import Search, compile_tables


class Family(Protocol):
    """The package `backbone.solver.families.<family>`."""

    LIMITS: Limits

    def profile(self, position: Position) -> str:
        """Name the weights that suit this position."""

    def plan(
        self, position: Position, weights: Weights, pruned: bool = True
    ) -> Iterator[SearchSpec]:
        """Yield the searches to run."""


def package_of(family: str) -> Family:
    """Import a family's package."""
    return cast("Family", import_module(f"backbone.solver.families.{family}"))


def simulator_of(family: str) -> Simulator:
    """Import what a family gives to a player who can't see every card."""
    return cast(
        "Simulator", import_module(f"backbone.solver.families.{family}.simulator").SIMULATOR
    )


@cache
def stored_weights(family: str) -> dict[str, Weights]:
    """Read a family's weights for each profile."""
    path = resources.files(f"backbone.solver.families.{family}") / "weights.json"
    return cast("dict[str, Weights]", json.loads(path.read_text(encoding="utf-8")))


def plan(
    position: Position, weights: Weights | None = None, *, pruned: bool = True
) -> Iterator[SearchSpec]:
    """Plan the searches of a position, by default with the stored weights.

    A position beyond its family's limits gets none, and so stays unknown.
    """
    family = position.rules.family
    package = package_of(family)
    if not package.LIMITS.supports(position):
        return iter(())
    if weights is None:
        weights = stored_weights(family)[package.profile(position)]
    return package.plan(position, weights, pruned)


@cache
def compile_family(family: str) -> None:
    """Compile or load all that a family's searches use. Each family has a game of its name."""
    for spec in plan(Game.deal(family, 1).position):
        Search(spec).advance(1)
        if spec.follow_up:
            Search(spec.follow_up([])).advance(1)
    compile_tables()
    mark_compiled(family)
