"""Fort is played as Braid is."""

from backbone.solver.braid.simulator import SIMULATOR

__all__ = ["SIMULATOR"]
