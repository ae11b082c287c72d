"""backbone deal"""

import random
from datetime import date
from typing import Annotated

import typer

from backbone.cli.common import (
    AsJson,
    BadInput,
    Failure,
    GameName,
    RuleOptions,
    print_json,
    rule_options,
)
from backbone.coach.deals.daily import daily_deal, daily_level, has_daily_deals
from backbone.coach.deals.listed import levels_offered, listed_deals
from backbone.engine import Rules, Variant, find_variant
from backbone.engine.deals import random_deal
from backbone.engine.errors import join_words, quoted

_LEVELS = ("any", "winnable", "easy", "medium", "hard")


def deal(
    game: GameName,
    level: Annotated[
        str | None, typer.Option("--level", metavar="LEVEL", help=f"{join_words(_LEVELS)}.")
    ] = None,
    day: Annotated[
        str | None, typer.Option(metavar="DATE", help="The deal of this day: 2027-02-01, or today.")
    ] = None,
    settings: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Print the number of an easy, medium or hard deal, or of a day's deal."""
    variant = find_variant(game)
    rules = variant.rules(rule_options(settings))
    options = variant.custom_options(rules)
    if day is None:
        level = "any" if level is None else level.strip().lower()
        number = _deal_of_level(variant, rules, level)
    elif level is not None:
        raise BadInput("Give either --level or --day, not both.")
    elif options:
        raise BadInput("The deal of the day is for a game's standard rules: leave out --set.")
    else:
        number, level = _deal_of_day(variant, day.strip().lower())
    if as_json:
        print_json({"game": variant.id, "deal": number, "options": options, "level": level})
    else:
        print(number)


def _deal_of_day(variant: Variant, text: str) -> tuple[str, str]:
    try:
        day = date.today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise BadInput(
            f"{quoted(text)} is not a date: write year, month and day, like 2027-02-01."
        ) from None
    if not has_daily_deals(variant.id):
        raise BadInput(f"{variant.name} has no deal of the day yet.")
    return daily_deal(variant.id, day), daily_level(variant.id, day) or "winnable"


def _deal_of_level(variant: Variant, rules: Rules, level: str) -> str:
    if level not in _LEVELS:
        raise BadInput(f"There is no level {quoted(level)}: choose {join_words(_LEVELS)}.")
    if level not in (offered := ["any", "winnable", *levels_offered(rules)]):
        raise BadInput(f"{variant.name} has no {level} deals: choose {join_words(offered)}.")
    if level == "any":
        return random_deal()
    if listed := listed_deals(rules).get(level):
        return random.choice(listed)
    from backbone import solver  # these are slow to import
    from backbone.coach.deals import finding
    from backbone.coach.oracle import Oracle

    solver.prepare(rules.family)  # first, as the search for a deal is timed
    finding.prepare()
    if number := finding.find_deals(rules, Oracle(), wanted=level).get(level):
        return number
    raise Failure(f"No {level} deal was found in time under these rules.")
