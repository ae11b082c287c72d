"""The `backbone` command: one thin module a subcommand."""

import io
import sys
from typing import Annotated

import typer

import backbone
from backbone.cli import games, play, review, rules, show, solve, stats, survey
from backbone.cli.common import BadInput
from backbone.engine import RecordError, SetupError
from backbone.store import StoreError

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _command in (
    *(play.play, games.games, rules.rules, show.show),
    *(solve.solve, review.review, stats.stats, survey.survey),
):
    app.command()(_command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"backbone {backbone.__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Backbone and its sister patience games. With no command, play in your browser."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can print a suit
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    try:
        sys.exit(app(words, prog_name="backbone", standalone_mode=False))
    except (BadInput, SetupError, RecordError, StoreError) as error:
        print(error, file=sys.stderr)
        sys.exit(1 if isinstance(error, StoreError) else 2)
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        sys.exit(2)
