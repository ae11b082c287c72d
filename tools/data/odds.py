"""Measure each game's win rates: the solver's and both fair players', on the same deals.

python -m tools.data.odds FOLDER [GAME ...] [--player solver|fair|no-memory] [--deals N] [--jobs N]

It writes survey/odds.json, which the game picker and `tools.builds.figures` read.
FOLDER keeps the surveys, so the same command resumes, and does no work if they are complete.
After a change to the solver or the fair player, start with an empty folder.
Games and players that aren't named keep the figures that they have.
"""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

from backbone.engine import CATALOGUE
from backbone.survey import SurveyError, survey
from backbone.survey.summary import figures
from tools import ROOT

DATA = ROOT / "src/backbone/survey/odds.json"
PLAYERS = ("solver", "fair", "no-memory")
NODES = 1_000_000
# Games that the players mostly win need fewer deals. So does the strict game, a third of whose
# deals use all the solver's nodes.
_LARGE = ("backbone-one-pass", "braid", "long-braid", "well", "very-well")
DEALS = dict.fromkeys(CATALOGUE, 100) | dict.fromkeys(_LARGE, 500) | {"backbone-strict": 200}


def measure(game: str, player: str, deals: int, folder: Path, jobs: int | None) -> dict[str, Any]:
    if player == "no-memory" and not CATALOGUE[game].rules().redeals:
        player = "fair"  # With no second round to recall anything in, they make the same moves.
    rows = folder / f"{game}-{player}.csv"
    if player == "solver":
        solved = survey(game, f"1-{deals}", nodes=NODES, out=rows, jobs=jobs)
        return figures(solved) | {"nodes": NODES}
    played = survey(game, f"1-{deals}", player=player, out=rows, jobs=jobs)
    if played.unknown:
        raise SurveyError(f"The player failed on some deals: see {rows}.")
    return figures(played)


def store(game: str, player: str, found: dict[str, Any]) -> None:
    odds = json.loads(DATA.read_bytes())
    odds.setdefault(game, {})[player] = found
    DATA.write_text(json.dumps(odds, indent=2) + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="where the surveys are kept")
    add("games", nargs="*", default=list(CATALOGUE), metavar="GAME", help="by default, all")
    add("--player", choices=PLAYERS, help="by default, all")
    add("--deals", type=int, help="of each game, in place of the usual number")
    add("--jobs", type=int, help="by default, one a core")
    settings = parser.parse_args()
    if unknown := set(settings.games) - set(CATALOGUE):
        parser.error(f"There is no game with the id {min(unknown)}.")
    try:
        settings.folder.mkdir(parents=True, exist_ok=True)
        for game in settings.games:
            started = time.monotonic()
            deals = DEALS[game] if settings.deals is None else settings.deals
            for player in [settings.player] if settings.player else PLAYERS:
                store(game, player, measure(game, player, deals, settings.folder, settings.jobs))
            print(f"{game}: {time.monotonic() - started:.0f} s", file=sys.stderr)
    except (SurveyError, ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. The same command resumes.\n")


if __name__ == "__main__":
    main()
