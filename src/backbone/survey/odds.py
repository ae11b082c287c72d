"""Each game's measured win rates, as the manual's table gives them."""

import json
from functools import cache
from importlib.resources import files
from typing import Any


def odds(game_id: str) -> dict[str, Any] | None:
    """A game's `solver` and `fair` figures under its standard rules."""
    return _measured().get(game_id)


@cache
def _measured() -> dict[str, dict[str, Any]]:
    return dict(json.loads(files("backbone.survey").joinpath("odds.json").read_bytes()))
