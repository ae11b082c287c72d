"""Hints and shown wins, with a reason for each move."""
