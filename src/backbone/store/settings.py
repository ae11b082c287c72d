"""The player's settings, and the token that lets other devices join."""

import json
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from backbone.store.database import Database

_TOKEN = "lan_token"


def read_settings(database: Database) -> dict[str, Any]:
    """The settings that the player has chosen, by name."""
    settings = {}
    with database.transaction() as connection:
        for name, value in connection.execute("SELECT * FROM settings WHERE name != ?", (_TOKEN,)):
            with suppress(ValueError, TypeError):  # a damaged setting goes back to its default
                settings[name] = json.loads(value)
    return settings


def write_settings(database: Database, changes: Mapping[str, object]) -> None:
    """Store these settings, and leave the others."""
    with database.transaction(write=True) as connection:
        connection.executemany(
            "INSERT OR REPLACE INTO settings VALUES (?, ?)",
            [(name, json.dumps(value)) for name, value in changes.items() if name != _TOKEN],
        )


def lan_token(database: Database) -> str:
    """The token, made on first use."""
    with database.transaction() as connection:
        row = connection.execute("SELECT value FROM settings WHERE name = ?", (_TOKEN,)).fetchone()
    return str(row["value"]) if row else reset_lan_token(database)


def reset_lan_token(database: Database) -> str:
    """Make a new token, which shuts out the devices that have the old one."""
    token = secrets.token_urlsafe(18)
    with database.transaction(write=True) as connection:
        connection.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (_TOKEN, token))
    return token
