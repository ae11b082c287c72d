"""Turns verdicts into help for a player."""
