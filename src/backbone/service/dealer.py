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
            self._coach.warm_up(rules.family)
            self._keep(rules, self._ask("spare deals", variant, rules))

    async def find(self, variant: Variant, rules: Rules, level: str) -> bool:
        """Whether a deal of this level is in reach. If so, `take` has it."""
        if level not in self._ready(rules):
            await until_ready(self._coach, rules.family)
        if level not in self._ready(rules):
            self._coach.drop("deal/")
            search = self._ask("deals", variant, rules)
            await asyncio.wrap_future(search)
            self._keep(rules, search)
        return level in self._ready(rules)

    def take(self, variant: Variant, rules: Rules, level: str) -> str:
        number = self._spares.pop(rules).result()[level]
        self.prepare(variant, rules)
        return str(number)

    def _ready(self, rules: Rules) -> Answer:
        if (spare := self._spares.get(rules)) and spare.done():
            with suppress(CoachAbsent, Dropped):
                return spare.result()
        return {}

    def _keep(self, rules: Rules, deals: Future[Answer]) -> None:
        self._spares[rules] = deals
        if len(self._spares) > _REMEMBERED_RULES:
            del self._spares[next(iter(self._spares))]

    def _ask(self, task: str, variant: Variant, rules: Rules) -> Future[Answer]:
        return self._coach.ask("deal/", task, game=variant.id, options=dict(rules.options))
