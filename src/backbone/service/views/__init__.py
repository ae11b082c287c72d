"""Positions and guided games as data for the page."""
