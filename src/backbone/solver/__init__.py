"""Decides a position, seeing every card. Numba is imported only when a family is first used."""

from backbone.kernels.cache import is_compiled
from backbone.solver.solving import Result, Verdict, prepare, solve

__all__ = ["Result", "Verdict", "is_compiled", "prepare", "solve"]
