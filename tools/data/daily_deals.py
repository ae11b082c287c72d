"""Find more weeks of daily deals, and add them to the lists. See docs/developers/daily.md.

python -m tools.data.daily_deals find FOLDER [GAME ...] [--weeks 52]
python -m tools.data.daily_deals write FOLDER
python -m tools.data.daily_deals check [GAME ...]

`find` adds a week to each game in turn, in FOLDER, so it can be stopped at any moment and started
again. `write` appends what it has found so far to the lists. `check` plays every listed deal again.
"""

import argparse
import sys
from datetime import date
from itertools import cycle, islice
from pathlib import Path

from backbone.coach.deals import daily
from backbone.engine import CATALOGUE
from tools.data.daily_weeks import choose_week, is_fair

LISTS = Path(str(daily.FOLDER))


def read_weeks(folder: Path, game_id: str) -> list[str]:
    path = folder / f"{game_id}.txt"
    return path.read_text(encoding="utf-8").splitlines() if path.exists() else []


def write_weeks(folder: Path, game_id: str, weeks: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{game_id}.part"
    draft.write_text("".join(f"{week}\n" for week in weeks), encoding="utf-8", newline="\n")
    draft.replace(folder / f"{game_id}.txt")


def extended(listed: list[str], found: list[str], today: date) -> list[str]:
    """A list with the new weeks after it. Weeks in which it has begun to repeat are written out."""
    if not (new := [week for week in found if week not in listed]):
        return listed
    tomorrow = today + daily.DAY  # which has come already, further east
    begun = (tomorrow - daily.FIRST_FAIR_DAY).days // 7 + 1
    return [*islice(cycle(listed), max(len(listed), begun)), *new]


def all_weeks(folder: Path, game_id: str) -> list[str]:
    return extended(read_weeks(LISTS, game_id), read_weeks(folder, game_id), date.today())


def find(folder: Path, games: list[str], weeks: int) -> None:
    def count(game_id: str) -> int:
        return len(all_weeks(folder, game_id))

    while (week := count(game_id := min(games, key=count))) < weeks:
        if not (chosen := choose_week(game_id, week)):
            sys.exit(f"The no-memory player wins too few deals of {game_id}.")
        line = " ".join(f"{each.deal}:{each.percent_won}" for each in chosen)
        write_weeks(folder, game_id, [*read_weeks(folder, game_id), line])
        print(f"{game_id}, week {week + 1}: {line}", flush=True)


def write(folder: Path) -> None:
    for game_id in CATALOGUE:
        if weeks := all_weeks(folder, game_id):
            write_weeks(LISTS, game_id, weeks)
        print(f"{game_id}: {len(weeks)} weeks")


def check(games: list[str]) -> None:
    deals = [(game_id, deal) for game_id in games for deal, _ in daily.fair_deals(game_id)]
    if lost := [f"{game_id} {deal}" for game_id, deal in deals if not is_fair(game_id, deal)]:
        sys.exit(f"The no-memory player loses: {', '.join(lost)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(dest="command", required=True)
    finding, writing, checking = map(commands.add_parser, ("find", "write", "check"))
    for command in (finding, writing):
        command.add_argument("folder", type=Path)
    for command in (finding, checking):
        command.add_argument("games", nargs="*", metavar="GAME")
    finding.add_argument("--weeks", type=int, default=52, help="stop when each list is this long")
    settings = parser.parse_args()
    games = getattr(settings, "games", None) or list(CATALOGUE)
    if unknown := set(games) - set(CATALOGUE):
        parser.error(f"No game is called {min(unknown)}. Choose from {', '.join(CATALOGUE)}.")
    if settings.command == "find":
        find(settings.folder, games, settings.weeks)
    elif settings.command == "write":
        write(settings.folder)
    else:
        check(games)


if __name__ == "__main__":
    main()
