"""Compiles all that the coach uses for a family. The site's build finds its kernels here."""

from functools import cache

from backbone.coach.deals import finding
from backbone.kernels.cache import is_compiled as is_marked
from backbone.kernels.cache import mark_compiled, source_digest
from backbone.players.fair import strategy


def prepare(family: str) -> None:
    """Compile, or load from the cache."""
    strategy.prepare(family)
    finding.prepare()
    mark_compiled(_grading_name())


def is_compiled(family: str) -> bool:
    """Say, without loading Numba, whether `prepare` will be quick."""
    return strategy.is_compiled(family) and is_marked(_grading_name())


@cache
def _grading_name() -> str:
    return f"grading-{source_digest(['backbone.players.hasty.players'])}"
