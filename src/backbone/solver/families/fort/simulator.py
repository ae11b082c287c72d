"""Fort is played as Braid is."""

from backbone.solver.families.braid.simulator import SIMULATOR

__all__ = ["SIMULATOR"]
