"""How the player is getting on in one game, and starting the figures afresh."""

from contextlib import suppress
from typing import TypedDict

from backbone.engine import Rules, SetupError, find_variant
from backbone.engine.options import split_options
from backbone.service.context import Service
from backbone.service.operations.reports import Played
from backbone.service.operations.requests import Request
from backbone.service.views.maxim import MaximView, maxim_view
from backbone.store import fresh_starts, trends

_KINDS_OF_MISTAKE = 3


class MistakeKind(TypedDict):
    maxim: MaximView | None  # null for the mistakes that go against none
    moves: int
    games: int


class Progress(TypedDict):
    trends: trends.Trends
    games_for_a_trend: int
    mistakes: list[MistakeKind]
    mistake_games: int  # the latest games, in which those were counted
    unjudged: int
    started_afresh: float | None


class FreshStart(Request, frozen=True):
    started_afresh: float


async def progress(service: Service, request: Played) -> Progress:
    """All but the figures that `statistics` gives."""
    played, rules = (service.database, request.game, request.options), _rules(request)
    faults, games = trends.faults(*played)
    kinds = [
        MistakeKind(maxim=view, moves=it.moves, games=it.games)
        for it in faults
        if (view := maxim_view(it.maxim, rules)) or not it.maxim
    ]
    return Progress(
        trends=trends.trends(*played),
        games_for_a_trend=trends.GAMES_FOR_A_TREND,
        mistakes=kinds[:_KINDS_OF_MISTAKE],
        mistake_games=games,
        unjudged=len(trends.unjudged(*played)),
        started_afresh=fresh_starts.started_afresh(service.database),
    )


def _rules(played: Played) -> Rules:
    variant = find_variant(played.game)
    with suppress(SetupError):  # a damaged row
        return variant.rules(split_options(played.options.split()))
    return variant.rules()


async def start_afresh(service: Service, request: Request) -> None:
    """Leave every game so far out of the figures. The history keeps them."""
    fresh_starts.start_afresh(service.database)


async def undo_fresh_start(service: Service, request: FreshStart) -> None:
    """Count the earlier games again."""
    fresh_starts.undo(service.database, request.started_afresh)
