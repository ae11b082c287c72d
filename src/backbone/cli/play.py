"""backbone play"""

from typing import Annotated

import typer

from backbone.cli.common import DealNumber, RuleOptions, rule_options
from backbone.engine import find_variant
from backbone.engine.deals import deal_number


def play(
    game: Annotated[
        str | None, typer.Argument(metavar="GAME", help="Default: the last one played.")
    ] = None,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    port: Annotated[
        int | None,
        typer.Option(
            "--port", metavar="N", min=0, max=65535, help="Start a new copy. 0 is any free port."
        ),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let a phone or tablet join.")] = False,
    reset_token: Annotated[
        bool, typer.Option("--reset-token", help="Shut out the devices that have joined.")
    ] = False,
) -> None:
    """Open the table in your browser, and serve it if need be."""
    query = _link(game, deal, rule_options(settings))
    from backbone.cli.starting import start  # slow to import

    start(query, port, lan=lan, browser=not no_browser, reset_token=reset_token)


def _link(game: str | None, deal: str | None, options: dict[str, str]) -> dict[str, str]:
    """The page's parameters, checked here so that a mistake is reported in the terminal."""
    if game is None and not options:
        return {}
    variant = find_variant(game or "backbone")
    variant.rules(options)
    return {"game": variant.id, **({} if deal is None else {"deal": deal_number(deal)}), **options}
