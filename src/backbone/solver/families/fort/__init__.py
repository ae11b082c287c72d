"""Fort is searched as Braid is, with weights of its own."""

from backbone.solver.families.braid import LIMITS, plan, profile

__all__ = ["LIMITS", "plan", "profile"]
