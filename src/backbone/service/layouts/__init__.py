"""Where piles lie. Each family offers arrangements, and the page picks the one that fits best."""

from collections.abc import Callable
from functools import lru_cache

from backbone.engine import Rules
from backbone.service.layouts import backbone, braid, casket, well
from backbone.service.layouts.sheet import Arrangement, Sheet

_FAMILIES: dict[str, Callable[[Rules], list[Sheet]]] = {
    "backbone": backbone.sheets,
    "braid": braid.sheets,
    "fort": braid.sheets,
    "casket": casket.sheets,
    "well": well.sheets,
}


@lru_cache(maxsize=64)
def arrangements(rules: Rules) -> list[Arrangement]:
    """The traditional table first, then those for narrow screens."""
    return [sheet.finish() for sheet in _FAMILIES[rules.family](rules)]
