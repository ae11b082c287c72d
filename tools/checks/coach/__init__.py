"""Checks every claim that the coach makes in careless games. See docs/developers/reasons.md."""
