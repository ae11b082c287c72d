"""backbone shortcut"""

from typing import Annotated

import typer

from backbone.cli.common import Failure
from backbone.cli.streams import printable
from backbone.store import data_folder


def shortcut(
    lan: Annotated[bool, typer.Option("--lan", help="Have it let a phone or tablet join.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take the icons away again.")] = False,
) -> None:
    """Put an icon in the menu and on the desktop."""
    from backbone.cli.launchers import this_system  # slow to import

    system = this_system(data_folder().absolute(), ["play", *["--lan"] * lan])
    try:
        paths = system.remove() if remove else system.install()
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error
        raise Failure(f"Can't {'remove' if remove else 'make'} the icon ({cause}).") from None
    for path in paths:
        print("Removed" if remove else "Made", printable(str(path)))
    if not paths:
        print("There was no icon to remove.")
