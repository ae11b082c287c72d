"""backbone rules"""

from collections.abc import Iterable

from rich.table import Table

from backbone.cli.common import AsJson, GameName, RuleOptions, print_json, rule_options
from backbone.cli.console import out
from backbone.engine import find_variant
from backbone.engine.options import format_options
from backbone.wording import guide


def rules(game: GameName, settings: RuleOptions = None, as_json: AsJson = False) -> None:
    """Explain one game's rules and options."""
    variant = find_variant(game)
    in_force = variant.rules(rule_options(settings))
    text = guide(in_force, variant.id)
    if as_json:
        return print_json(variant.as_json() | text._asdict() | {"in_force": dict(in_force.options)})
    out.print(variant.name, style="bold")
    out.print(text.aim)
    _section("Play", (("•", line) for line in text.play))
    if text.advice:
        _section("Advice", (("•", line) for line in text.advice))
        out.print(text.advice_source)
    _section("Terms", text.terms.items())
    return _section(
        "Options (change one with --set)",
        (
            (
                format_options({each.name: in_force.options[each.name]}),
                f"{each.about}: {each.choices}",
            )
            for each in in_force.known_options
        ),
    )


def _section(heading: str, rows: Iterable[tuple[str, str]]) -> None:
    out.print(f"\n{heading}", style="bold")
    table = Table.grid(padding=(0, 1))
    for row in rows:
        table.add_row(*row)
    out.print(table)
