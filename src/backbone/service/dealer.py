"""Graded deals for the page: from the lists, or else prepared in the background."""

import asyncio
import random
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress

from backbone.coach.deals.listed import listed_deals
from backbone.coach.worker.client import Answer, Coach, CoachAbsent, Dropped
from backbone.engine import Game, Rules, Variant
from backbone.store import Games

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
    """Hands out deals of a level, and keeps one of each ready under rules that have no list."""

    def __init__(self, coach: Coach, games: Games) -> None:
        self._coach, self._games = coach, games
        self._spares: dict[Rules, Future[Answer]] = {}

    def prepare(self, variant: Variant, rules: Rules) -> None:
        """Start looking for deals of each level, unless that has been done."""
        if rules not in self._spares and "winnable" not in listed_deals(rules):
            self._coach.warm_up(rules.family)
            self._keep(rules, self._ask("spare deals", variant, rules))

    async def find(self, variant: Variant, rules: Rules, level: str) -> bool:
        """Whether a deal of this level is in reach. If so, `take` has it."""
        if level in listed_deals(rules):
            return True
        if level not in self._ready(rules):
            await until_ready(self._coach, rules.family)
        if level not in self._ready(rules):
            self._coach.drop("deal/")
            search = self._ask("deals", variant, rules, wanted=level)
            await asyncio.wrap_future(search)
            self._keep(rules, search)
        return level in self._ready(rules)

    def take(self, variant: Variant, rules: Rules, level: str) -> str:
        """The number of a deal that `find` has found."""
        if listed := listed_deals(rules).get(level):
            return self._new_to_the_player(variant, rules, listed)
        number = self._spares.pop(rules).result()[level]
        self.prepare(variant, rules)
        return str(number)

    def _new_to_the_player(self, variant: Variant, rules: Rules, deals: Sequence[str]) -> str:
        """A deal repeats only once all have been played."""
        for deal in random.sample(deals, len(deals)):
            if not self._games.attempts_at(Game.deal(variant.id, deal, **rules.options)):
                break
        return deal

    def _ready(self, rules: Rules) -> Answer:
        if (spare := self._spares.get(rules)) and spare.done():
            with suppress(CoachAbsent, Dropped):
                return spare.result()
        return {}

    def _keep(self, rules: Rules, deals: Future[Answer]) -> None:
        self._spares[rules] = deals
        if len(self._spares) > _REMEMBERED_RULES:
            del self._spares[next(iter(self._spares))]

    def _ask(self, task: str, variant: Variant, rules: Rules, **more: str) -> Future[Answer]:
        return self._coach.ask("deal/", task, game=variant.id, options=dict(rules.options), **more)
