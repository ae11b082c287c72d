"""Rows that build down in suit, with two packs: what Backbone and Casket have in common."""
