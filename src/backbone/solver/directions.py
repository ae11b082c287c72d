"""The direction in which Braid's foundations build, as compiled code numbers it."""

UP, DOWN, UNDECIDED = range(3)

DIRECTIONS = (1, -1, 0)
"""The engine's `Position.direction` for each of those numbers."""
