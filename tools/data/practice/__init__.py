"""Makes the shipped practice positions. `__main__` has the commands."""
