"""The games that can be chosen, and their rules."""

from typing import TypedDict, cast

from backbone.coach.deals.listed import levels_offered
from backbone.engine import CATALOGUE, Game, Variant
from backbone.service.context import Service
from backbone.service.operations.dealing import Left, half_played, is_new_to
from backbone.service.operations.requests import Choice, Request
from backbone.service.views.table import View, position_view
from backbone.survey.odds import odds
from backbone.wording import game_name, variant_json
from backbone.wording import guide as write_guide


class OptionView(TypedDict):
    name: str
    about: str
    default: int | bool
    low: int
    high: int


class Share(TypedDict):
    won: int
    deals: int


class SolverShare(Share):
    unknown: int


class Odds(TypedDict):
    solver: SolverShare
    fair: Share


class Entry(TypedDict):
    id: str
    name: str
    family: str
    summary: str
    other_names: list[str]
    variation_of: str | None
    options: list[OptionView]
    odds: Odds | None  # under the standard rules
    levels: list[str]  # those of easy, medium and hard that the standard rules have
    picture: View
    half_played: Left | None
    is_newcomer: bool


class Guide(TypedDict):
    aim: str
    play: list[str]
    advice: list[str]
    advice_source: str
    advice_titles: list[str]
    terms: dict[str, str]
    guided_game: str  # the name of the game whose guide `start_guided` opens


async def catalogue(service: Service, request: Request) -> list[Entry]:
    """Every game, with a picture, its odds and how far the player has come."""
    return [_entry(service, variant) for variant in CATALOGUE.values()]


def _entry(service: Service, variant: Variant) -> Entry:
    sample = Game.deal(variant.id, 7)
    sample.play("draw")
    extras = {
        "odds": odds(variant.id),
        "levels": levels_offered(variant.rules()),
        "picture": position_view(sample, sample.position, 1),
        "half_played": half_played(service, service.games.under_way(variant.id)),
        "is_newcomer": is_new_to(service, variant),
    }
    return cast("Entry", variant_json(variant) | extras)


async def guide(service: Service, request: Choice) -> Guide:
    """A game's rules and advice, under the options chosen."""
    variant, rules = request.resolved()
    words = write_guide(rules, variant.id)._asdict()
    return cast("Guide", words | {"guided_game": game_name(CATALOGUE[variant.family])})
