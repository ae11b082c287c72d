"""The player's settings, which every device shares."""

from contextlib import suppress
from typing import Literal

import msgspec

from backbone.service.context import Service
from backbone.service.operations.requests import Request, Text
from backbone.store.settings import read_settings, write_settings

Theme = Literal["green", "dark", "light", "contrast"]
Level = Literal["any", "winnable", "easy", "medium", "hard"]


class Settings(Request, frozen=True):
    theme: Theme = "green"
    four_colours: bool = False
    left_handed: bool = False
    clock: bool = True
    sounds: bool = False
    one_tap: bool = False
    auto_play: bool = False
    outlook: bool = False
    level: Level = "any"
    name: Text = ""  # the player's, for a game that is sent to a friend


class SettingsChange(Request, frozen=True):
    changes: dict[str, str | bool]


def current(service: Service) -> Settings:
    """A stored value that makes no sense goes back to its default."""
    usable = {}
    for name, value in read_settings(service.database).items():
        with suppress(msgspec.ValidationError):
            msgspec.convert({name: value}, Settings)
            usable[name] = value
    return Settings(**usable)


async def change_settings(service: Service, request: SettingsChange) -> Settings:
    """Store some settings, and give them all."""
    msgspec.convert(request.changes, Settings)
    write_settings(service.database, request.changes)
    return current(service)
