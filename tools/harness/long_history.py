"""Long histories for tests and benchmarks, as backup files."""

import gzip
import json
import random
from collections.abc import Sequence
from contextlib import closing
from io import BytesIO
from itertools import chain, repeat
from pathlib import Path

from backbone import Game
from backbone.coach.report.assessing import assess
from backbone.engine import CATALOGUE
from backbone.store import Database, Games, entries, reports
from backbone.store.backup import back_up, restore
from tools.harness.careless import play_carelessly
from tools.harness.wins import won_game

_FIRST_MILLISECOND = 1_500_000_000_000
_PACES = 64  # so many different timings are shared among the games


def backup_of(games: Sequence[Game], count: int, start: int = _FIRST_MILLISECOND) -> bytes:
    """These games in turn, `count` in all, each played a move at a time at a person's pace."""
    chance, templates, file = random.Random(0), [*map(_sittings, games)], BytesIO()
    paces = [[round(chance.lognormvariate(7.8, 0.8)) for _ in range(500)] for _ in range(_PACES)]
    clocks = [[max(pause + chance.randint(-9, 9), 0) for pause in pace] for pace in paces]
    with gzip.open(file, "wt", 1) as text:
        text.write('{"format":"Backbone backup","version":2,"in_progress":[],"sittings":[')
        separators = chain([""], repeat(","))
        for number in range(count):
            time, clock = start + 2_500_000 * number, 0
            attempt, sittings = chance.randbytes(8).hex(), templates[number % len(templates)]
            sittings[0]["start"]["when"] = [time, 0]
            for sitting in sittings:
                pace, length = chance.randrange(_PACES), len(sitting["what"].split())
                times, ticks = [time, *paces[pace][1:length]], [clock, *clocks[pace][1:length]]
                sitting |= {"attempt": attempt, "time": times, "clock": ticks, "lead": []}
                text.write(next(separators) + json.dumps(sitting, separators=(",", ":")))
                time, clock = sum(times), sum(ticks)
        text.write("]}")
    return file.getvalue()


def mixed_games() -> list[Game]:
    """Of each game a win, and two that were given up: at a tenth of its length, and at a half."""
    wins = map(won_game, CATALOGUE)
    return [win.up_to(win.move_count // share) for win in wins for share in (1, 2, 10)]


def fill(home: Path, games: Sequence[Game], count: int) -> None:
    """Add such a history to the database in a folder."""
    with closing(Database(home)) as database:
        restore(database, BytesIO(backup_of(games, count)))


def judge_all(home: Path) -> None:
    """Give every game in a folder the report of one careless game, as judging each takes hours."""
    report = assess(play_carelessly(Game.deal("backbone", 1)).to_record())
    with closing(Database(home)) as database, database.transaction(write=True) as connection:
        for row in connection.execute("SELECT * FROM entries").fetchall():
            entry = entries.checked(row)
            reports.add(connection, entry.line_key, report)
            entries.refresh(connection, entry.attempt)


def _sittings(game: Game) -> list[dict]:
    database, file = Database(None), BytesIO()
    games = Games(database)
    with games.changing():
        saved = games.deal(game)
        for move in game.moves:
            saved = games.record(saved, str(move))
    back_up(database, file)
    return json.loads(gzip.decompress(file.getvalue()))["sittings"]
