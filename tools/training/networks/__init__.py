"""Trains the networks by self-play. See `__main__`."""
