"""Write docs/developers/figures.md from the stored results, after rerunning those that are named.

python -m tools.builds.figures [NAME ...] [--list]

tools/benchmarks/figures.toml gives each figure's method and command, and
tools/benchmarks/results/NAME.md keeps what that command last printed.
"""

import argparse
import shlex
import subprocess
import sys
import time
import tomllib
from typing import NamedTuple

from backbone import __version__
from tools import ROOT
from tools.builds import win_rates
from tools.data import maxims

PAGE = ROOT / "docs/developers/figures.md"
CHART = ROOT / "docs/developers/win-rates.svg"
RESULTS = ROOT / "tools/benchmarks/results"
CONTENTS = tomllib.loads((ROOT / "tools/benchmarks/figures.toml").read_text("utf-8"))

# These figures ship with the package, so their tables come from its data and not from RESULTS.
SHIPPED = {"win-rates": win_rates.table, "maxims": maxims.table}


class Figure(NamedTuple):
    title: str
    method: str
    command: str
    duration: str


FIGURES = {name: Figure(**fields) for name, fields in CONTENTS["figures"].items()}


def rerun(name: str) -> bool:
    """Run a figure's command and store its output. If it fails, keep the old result."""
    _python, *arguments = shlex.split(FIGURES[name].command)
    started = time.monotonic()
    done = subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8"
    )
    print(f"{done.stdout}\n{name}: {time.monotonic() - started:.0f} s", flush=True)
    if done.returncode == 0 and name not in SHIPPED:
        source = f"Measured with Backbone {__version__} on {CONTENTS['machine']}."
        text = f"{done.stdout.strip()}\n\n{source}\n"
        (RESULTS / f"{name}.md").write_text(text, encoding="utf-8", newline="\n")
    return done.returncode == 0


def section(name: str, figure: Figure) -> str:
    result = SHIPPED[name]() if name in SHIPPED else (RESULTS / f"{name}.md").read_text("utf-8")
    command = f"```sh\n{figure.command}    # {figure.duration}\n```"
    return "\n\n".join([f"## {figure.title}", figure.method.strip(), command, result.strip()])


def page() -> str:
    links = " · ".join(f"[{figure.title}](#{name})" for name, figure in FIGURES.items())
    sections = [section(name, figure) for name, figure in FIGURES.items()]
    return "\n\n".join([CONTENTS["introduction"].strip(), links, *sections]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="the figures to measure again")
    parser.add_argument("--list", action="store_true", help="list the names and their durations")
    settings = parser.parse_args()
    if unknown := set(settings.names) - set(FIGURES):
        parser.error(f"There is no figure called {min(unknown)}. --list gives the names.")
    if settings.list:
        print(*(f"{name:16}{figure.duration}" for name, figure in FIGURES.items()), sep="\n")
        return
    failed = [name for name in settings.names if not rerun(name)]
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    CHART.write_text(win_rates.chart(), encoding="utf-8", newline="\n")
    if failed:
        sys.exit(f"These failed, and keep their old results: {', '.join(failed)}")


if __name__ == "__main__":
    main()
