"""Fort is searched as Braid is, with weights of its own."""

from backbone.solver.braid import plan, profile

__all__ = ["plan", "profile"]
