"""Make the shipped practice positions, or check them. docs/developers/practice.md has the method.

python -m tools.data.practice find FOLDER [SOURCE ...] [--seconds N]
python -m tools.data.practice choose FOLDER [FAMILY ...]
python -m tools.data.practice check [FAMILY ...] [--shuffles N] [--every N] [--fair]

FOLDER keeps all that is costly, so either of the first two goes on where it stopped.
"""

import argparse
import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from backbone.coach.lessons.maxims import Maxim
from backbone.coach.lessons.practice import FILE
from backbone.engine import CATALOGUE
from tools.data.practice.checking import check
from tools.data.practice.choices import Choices, choices_in, direction_choice_in, maxim_choices_in
from tools.data.practice.selection import choose

FAMILIES = list(dict.fromkeys(variant.family for variant in CATALOGUE.values()))
# The maxims that ordinary games give too few positions, each with a game to look in.
SCARCE = (
    *(("fort", "no_twins"), ("very-well", "aces_out")),
    *(("very-well", "no_twin_aces"), ("very-well", "spare_lone_cards")),
)
# Each source of choices: its game, how a deal is played, and its first deal. The deals are far from
# any that a player would pick, or that the networks learnt on.
SOURCES = {
    **{
        name: (name, choices_in, 71_000_001)
        for name in (*FAMILIES, "backbone-one-pass", "backbone-plus", "very-well")
    },
    "direction": ("braid", direction_choice_in, 72_000_001),
    **{
        f"{game}.{id}": (game, partial(maxim_choices_in, Maxim(id)), 73_000_001 + 100_000 * number)
        for number, (game, id) in enumerate(SCARCE)
    },
}


def read_lines(path: Path) -> Iterator[Any]:
    return map(json.loads, path.read_text(encoding="utf-8").splitlines() if path.exists() else ())


def add_line(path: Path, value: object) -> None:
    with path.open("a", encoding="utf-8") as file:
        file.write(json.dumps(value) + "\n")


def find(folder: Path, source: str, seconds: float) -> None:
    """Play further deals for so many seconds of CPU."""
    game, play, first = SOURCES[source]
    path, deadline = folder / f"{source}.jsonl", time.process_time() + seconds
    deal = first + len(list(read_lines(path)))
    while time.process_time() < deadline:
        add_line(path, play(game, deal))
        deal += 1
    choices = sum(len(Choices(*each).chances) for each in read_lines(path))
    print(f"{source}: {choices} choices in {deal - first} deals", flush=True)


def choose_family(folder: Path, family: str) -> None:
    """Replace one family's positions in the shipped file."""
    path = folder / f"vetted-{family}.jsonl"
    kept = dict(read_lines(path))

    def remember(name: str, work_out: Callable[[], Any]) -> Any:
        if name not in kept:
            kept[name] = work_out()
            add_line(path, (name, kept[name]))
        return kept[name]

    sources = (name for name, (game, *_) in SOURCES.items() if CATALOGUE[game].family == family)
    games = (Choices(*it) for name in sources for it in read_lines(folder / f"{name}.jsonl"))
    chosen = choose(family, (each for each in games if each.chances), remember)
    rows = {theme: [[*it[:5], *it.wins] for it in found] for theme, found in chosen.items()}
    text = json.dumps(json.loads(FILE.read_bytes()) | {family: rows}, separators=(",", ":"))
    FILE.write_text(text.replace("],", "],\n").replace(":[[", ":[\n[") + "\n", encoding="utf-8")
    print(family, {theme: len(found[1:]) for theme, found in chosen.items()}, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("practice", description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(dest="command", required=True)
    finding, choosing, checking = map(commands.add_parser, ("find", "choose", "check"))
    for command in (finding, choosing):
        command.add_argument("folder", type=Path)
    finding.add_argument("names", nargs="*", metavar="SOURCE", help=", ".join(SOURCES))
    finding.add_argument("--seconds", type=float, default=60, help="of CPU, for each source")
    for command in (choosing, checking):
        command.add_argument("names", nargs="*", metavar="FAMILY")
    checking.add_argument("--shuffles", type=int, default=20, help="for each position")
    checking.add_argument("--every", type=int, default=1, help="take only every Nth position")
    checking.add_argument("--fair", action="store_true", help="play by the whole fair player")
    settings = parser.parse_args()
    if settings.command == "check":
        check(settings.names or FAMILIES, settings.shuffles, settings.every, settings.fair)
        return
    settings.folder.mkdir(parents=True, exist_ok=True)
    if settings.command == "find":
        for source in settings.names or SOURCES:
            find(settings.folder, source, settings.seconds)
    else:
        for family in settings.names or FAMILIES:
            choose_family(settings.folder, family)


if __name__ == "__main__":
    main()
