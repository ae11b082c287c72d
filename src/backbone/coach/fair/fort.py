"""Fort is played as Braid is."""

from backbone.coach.fair.braid import plan, prepare

__all__ = ["plan", "prepare"]
