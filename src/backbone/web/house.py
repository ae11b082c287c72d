"""What the routes share: the store, the coach and the settings."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from fastapi import Depends, Path, Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from backbone.coach.client import Coach
from backbone.store import Database, Games
from backbone.store.settings import read_settings
from backbone.web.dealer import Dealer

_LARGEST = 2**53


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class AtRevision(Body):
    """A request about a game as the page last saw it."""

    revision: int = Field(ge=0, le=_LARGEST)


class Settings(Body):
    theme: Literal["green", "dark", "light", "contrast"] = "green"
    four_colours: bool = False
    left_handed: bool = False
    clock: bool = True
    sounds: bool = False
    one_tap: bool = False
    auto_play: bool = False
    outlook: bool = False
    level: Literal["any", "winnable", "easy", "medium", "hard"] = "any"


@dataclass
class House:
    database: Database
    lan_address: str | None = None  # where other devices join, when they may
    coach: Coach = field(default_factory=Coach)

    def __post_init__(self) -> None:
        self.games = Games(self.database)
        self.dealer = Dealer(self.coach)

    def settings(self) -> Settings:
        stored = read_settings(self.database)
        try:
            return Settings(**stored)
        except ValidationError as error:
            unusable = {fault["loc"][0] for fault in error.errors()}
            return Settings(**{name: stored[name] for name in stored.keys() - unusable})


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]
GameId = Annotated[int, Path(ge=1, le=_LARGEST)]
