"""backbone games"""

from rich.table import Table

from backbone.cli.common import AsJson, print_json
from backbone.cli.console import out
from backbone.engine import CATALOGUE


def games(as_json: AsJson = False) -> None:
    """List the games."""
    if as_json:
        return print_json([variant.as_json() for variant in CATALOGUE.values()])
    table = Table("id", "name", "in a line", box=None, pad_edge=False)
    table.columns[0].no_wrap = True
    for variant in CATALOGUE.values():
        names = "\n".join((variant.name, *(f"or {name}" for name in variant.other_names)))
        table.add_row(variant.id, names, variant.summary)
    return out.print(table)
