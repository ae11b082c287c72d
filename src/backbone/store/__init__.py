"""What the player did, kept in SQLite as facts, and the figures derived from them."""

from backbone.store.database import Database, StoreError, data_folder
from backbone.store.facts import Help
from backbone.store.games import Games, Stale, Unreadable
from backbone.store.saved_game import SavedGame

__all__ = [
    "Database",
    "Games",
    "Help",
    "SavedGame",
    "Stale",
    "StoreError",
    "Unreadable",
    "data_folder",
]
