"""Make all that a new entry in engine/catalogue.py still needs. See docs/developers/extending.md.

python -m tools.data.add_variation ID [--translation CODE NAME SUMMARY ...] [--deals N]

What is there already is kept, so the command can be repeated after an interruption.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import count
from pathlib import Path

from backbone import Game, solve
from backbone.coach.deals.daily import has_daily_deals
from backbone.coach.deals.listed import FOLDER, listed_deals
from backbone.engine import CATALOGUE, Variant
from backbone.engine.options import format_options
from backbone.survey.odds import odds
from backbone.wording.language import language_files
from tools import ROOT
from tools.builds import languages as update_languages
from tools.harness.wins import WINS

SAMPLE = 200  # deals behind the odds; tools/data/odds.py can measure more
WEEKS = 13  # of daily deals; tools/data/daily_deals.py can add more
TABLE = re.compile(r"(?m)^(\| id \| name \|.*\n\|[-|]+\n)(?:\|.*\n)+")


def run(module: str, *arguments: object) -> None:
    """Each in a new process, which reads what the ones before it have written."""
    if subprocess.run([sys.executable, "-m", module, *map(str, arguments)], cwd=ROOT).returncode:
        sys.exit(f"{module} failed. The same command goes on from there.")


def is_listed(path: str, variant: Variant) -> bool:
    return variant.id in json.loads((ROOT / path).read_bytes())


def translate(variant: Variant, given: dict[str, list[str]]) -> list[str]:
    """Returns the languages in which its name or summary is still missing."""
    lacking = []
    for code, path in language_files().items():
        catalogue = update_languages.read(path)
        english = (variant.name, variant.summary)
        for text, translation in zip(english, given.get(code, ()), strict=False):
            catalogue.delete(text)
            catalogue.add(text, translation, locations=[("engine/catalogue.py", None)])
        if code in given:
            update_languages.write(catalogue, path)
        if not all((message := catalogue.get(text)) and message.string for text in english):
            lacking.append(code)
    update_languages.write_engine_names()
    return lacking


def list_in_the_manual() -> None:
    rows = ""
    for each in CATALOGUE.values():
        names = ", ".join([each.name, *each.other_names])
        changes = f"`{format_options(each.changes)}` " if each.changes else ""
        rows += f"| `{each.id}` | {names} | {changes}|\n"
    page = ROOT / "docs/developers/games.md"
    text = TABLE.sub(lambda table: table[1] + rows, page.read_text(encoding="utf-8"))
    page.write_text(text, encoding="utf-8", newline="\n")


def list_daily_deals(variant: Variant, weeks: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run("tools.data.daily_deals", "find", folder, variant.id, "--weeks", weeks)
        run("tools.data.daily_deals", "write", folder)


def grade(variant: Variant, deals: int | None) -> None:
    Path(str(FOLDER)).mkdir(exist_ok=True)
    trial = ["--size", deals, "--pool", 20 * deals] if deals else []
    run("tools.data.graded_deals", variant.id, *trial)


def pin_a_win(variant: Variant, path: Path) -> None:
    games = (Game.deal(variant.id, deal) for deal in count(100_001))
    tries = ((game, solve(game.position, nodes=20_000).moves) for game in games)
    game, moves = next(each for each in tries if each[1])  # the daily deals show that there is one
    game.play(*moves)
    path.write_text(game.to_record(), encoding="utf-8", newline="\n")


def measure_odds(variant: Variant, deals: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        run("tools.data.odds", folder, variant.id, "--deals", deals)


def steps(variant: Variant, deals: int | None) -> dict[str, tuple[bool, Callable[[], None]]]:
    """By name, whether each is done, and how to do it."""
    id, win = variant.id, WINS / f"{variant.id}.txt"
    return {
        "daily deals": (
            has_daily_deals(id),
            lambda: list_daily_deals(variant, 1 if deals else WEEKS),
        ),
        "graded deals": (bool(listed_deals(variant.rules())), lambda: grade(variant, deals)),
        "a won game for the tests": (win.exists(), lambda: pin_a_win(variant, win)),
        "the solver's signature": (
            is_listed("tests/solver/signature.json", variant),
            lambda: run("tests.solver.test_signature", id),
        ),
        "win rates": (bool(odds(id)), lambda: measure_odds(variant, deals or SAMPLE)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("id", choices=CATALOGUE, metavar="ID", help="as in its catalogue entry")
    add("--translation", nargs=3, action="append", default=[], metavar=("CODE", "NAME", "SUMMARY"))
    add("--deals", type=int, help="measure only this many, for a trial")
    settings = parser.parse_args()
    variant, given = CATALOGUE[settings.id], {code: rest for code, *rest in settings.translation}
    if unknown := given.keys() - language_files().keys():
        parser.error(f"There is no language with the code {min(unknown)}.")
    if settings.deals is not None and settings.deals < 2:
        parser.error("It takes at least 2 deals.")
    lacking = translate(variant, given)
    list_in_the_manual()
    for name, (is_done, make) in steps(variant, settings.deals).items():
        print(f"{name}: {'kept' if is_done else 'making…'}", file=sys.stderr)
        if not is_done:
            make()
    run("tools.builds.figures")
    for code in lacking:
        print(f"It shows in English until you add: --translation {code} NAME SUMMARY")


if __name__ == "__main__":
    main()
