"""Games, results and settings, kept in SQLite."""

from backbone.store.database import Database, StoreError, data_folder
from backbone.store.games import Games, Stale, Unreadable
from backbone.store.saved_game import Help, SavedGame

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
