"""What the released routes share: their requests, and following a game into a new attempt."""

from collections.abc import Mapping
from typing import Annotated, Any

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field

from backbone.service import Service
from backbone.service.operations.requests import Moment

Json = Mapping[str, Any]
Text = Annotated[str, Field(max_length=200)]
Seconds = Annotated[float, Field(ge=0, le=1e9)]
GameId = Annotated[int, Path(ge=1, le=2**53)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Choice(Body):
    game: Text
    options: dict[Text, Text | bool | int] = Field(default={}, max_length=20)


class AtRevision(Body):
    """A request about a game as the caller last saw it."""

    revision: int = Field(ge=0, le=2**53)


def mid_sentence(step: Json) -> Json:
    """These routes give a move's `action` without a capital or a full stop."""
    action = step.get("action")
    return {**step, "action": action[0].lower() + action[1:-1]} if action else step


def moment(service: Service, id: int, at: AtRevision) -> Moment:
    """Playing on from a past game starts an attempt with a new id. A caller that goes on with
    the old id and the new revisions means that attempt."""
    named = service.games.get(id)
    if at.revision > named.revision and (current := service.games.in_progress(named.game.id)):
        id = current if service.games.get(current).cards == named.cards else id
    return Moment(id, at.revision)
