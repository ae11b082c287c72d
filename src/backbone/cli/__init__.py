"""The `backbone` command: one thin module a subcommand."""

import sys

from backbone.cli.interrupts import exit_on_ctrl_c


def main() -> None:
    exit_on_ctrl_c()
    from backbone.cli.streams import guard_streams

    guard_streams()
    from backbone.cli.app import run

    sys.exit(run(sys.argv[1:]))
