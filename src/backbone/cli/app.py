"""The commands, and how a failure becomes one sentence and an exit status."""

import re
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

import backbone
from backbone.cli.common import BadInput, Failure, alert
from backbone.cli.streams import OutputFailed
from backbone.engine import RecordError, SetupError
from backbone.store import StoreError

# Each command is the function of that name, in this module of the package.
COMMANDS = {
    "play": "play",
    "stop": "stop",
    "shortcut": "shortcut",
    "games": "games",
    "rules": "rules",
    "deal": "deal",
    "show": "show",
    "solve": "solve",
    "hint": "hint",
    "review": "review",
    "stats": "stats",
    "history": "history",
    "backup": "backup",
    "restore": "backup",
    "survey": "survey",
}


class _Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        """Without the braces around an argument and the Python type after it."""
        text = re.sub(r"\{(\S+)\}", r"\1", super().get_help(ctx))
        return re.sub(r"<\w+>", lambda kind: " " * len(kind[0]), text)


def create_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name in commands:
        module = import_module(f"backbone.cli.{COMMANDS[name]}")
        app.command(cls=_Command)(getattr(module, name))
    return app


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"backbone {backbone.__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Backbone and its sister patience games. With no command, play in your browser."""


def run(words: list[str]) -> int:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["play", *words]
    # Importing every command would take a third of the start.
    app = create_app(words[:1] if words[0] in COMMANDS else COMMANDS)
    try:
        try:
            status = app(words, prog_name="backbone", standalone_mode=False)
        finally:
            sys.stdout.flush()
    except (BadInput, SetupError, RecordError) as error:
        message, status = str(error), 2
    except typer.TyperException as error:
        message, status = error.format_message(), 2
    except (Failure, StoreError, OutputFailed) as error:
        message, status = str(error), 1
    else:
        return int(status or 0)
    if message:
        alert(message)
    return int(status)
