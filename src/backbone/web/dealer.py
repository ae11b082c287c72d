"""Graded deals for the page, with the next ones prepared in the background."""

import asyncio
from concurrent.futures import Future
from contextlib import suppress

from backbone.coach.client import Answer, Coach, CoachAbsent, Dropped
from backbone.engine import Rules, Variant

_WARM_UP_SECONDS = 1.5  # enough to load a compiled solver, and not to compile one
_REMEMBERED_RULES = 32


class Preparing(Exception):
    """The coach is still getting ready."""


async def until_ready(coach: Coach, family: str) -> None:
    """Raises Preparing or CoachAbsent unless the coach can answer about this family."""
    try:
        async with asyncio.timeout(_WARM_UP_SECONDS):
            await asyncio.wrap_future(coach.warm_up(family))
    except (TimeoutError, Dropped):
        raise Preparing from None


class Dealer:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._spares: dict[Rules, Future[Answer]] = {}

    def prepare(self, variant: Variant, rules: Rules) -> None:
        if rules not in self._spares:
            if len(self._spares) >= _REMEMBERED_RULES:
                del self._spares[next(iter(self._spares))]
            self._coach.warm_up(rules.family)
            self._spares[rules] = self._ask("spare deals", variant, rules)

    async def deal(self, variant: Variant, rules: Rules, level: str) -> str | None:
        """A deal number of this level, or None if none is in reach."""
        await until_ready(self._coach, rules.family)
        spare, found = self._spares.pop(rules, None), {}
        if spare and spare.done():
            with suppress(CoachAbsent, Dropped):
                found = spare.result()
        if level not in found:
            self._coach.drop("deal/")
            found = await asyncio.wrap_future(self._ask("deals", variant, rules))
        if level not in found:
            return None
        self.prepare(variant, rules)
        return str(found[level])

    def _ask(self, task: str, variant: Variant, rules: Rules) -> Future[Answer]:
        return self._coach.ask("deal/", task, game=variant.id, options=dict(rules.options))
