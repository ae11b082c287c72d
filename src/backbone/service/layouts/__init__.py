"""Where piles lie. Each family offers arrangements, and the page picks the one that fits best."""

from functools import lru_cache

from backbone.engine import Rules
from backbone.service.layouts import backbone, braid, casket, well
from backbone.service.layouts.canvas import Arrangement, Layout, arrange

_FAMILIES: dict[str, tuple[Layout, ...]] = {
    "backbone": backbone.LAYOUTS,
    "braid": braid.LAYOUTS,
    "fort": braid.LAYOUTS,
    "casket": casket.LAYOUTS,
    "well": well.LAYOUTS,
}


@lru_cache(maxsize=64)
def arrangements(rules: Rules) -> list[Arrangement]:
    """The traditional table first, then those for narrow screens, in order of preference."""
    every = [arrange(layout, rules) for layout in _FAMILIES[rules.family]]
    return [each for at, each in enumerate(every) if each not in every[:at]]
