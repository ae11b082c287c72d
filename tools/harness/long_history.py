"""Long histories for tests and benchmarks, as backup files."""

import gzip
import json
import random
from collections.abc import Sequence
from io import BytesIO

from backbone import Game
from backbone.store import Database, Games
from backbone.store.backup import back_up

_FIRST_MILLISECOND = 1_500_000_000_000
_PACES = 64  # so many different timings are shared among the games


def backup_of(games: Sequence[Game], count: int) -> bytes:
    """These games in turn, `count` in all, each played a move at a time at a person's pace."""
    chance, templates, file = random.Random(0), [*map(_sitting, games)], BytesIO()
    paces = [[round(chance.lognormvariate(7.8, 0.8)) for _ in range(500)] for _ in range(_PACES)]
    clocks = [[max(pause + chance.randint(-9, 9), 0) for pause in pace] for pace in paces]
    with gzip.open(file, "wt", 1) as text:
        text.write('{"format":"Backbone backup","version":2,"in_progress":[],"sittings":[')
        for number in range(count):
            sitting, pace = templates[number % len(templates)], chance.randrange(_PACES)
            time, length = _FIRST_MILLISECOND + 2_500_000 * number, len(sitting["what"].split())
            sitting["start"]["when"] = [time, 0]
            sitting["time"], sitting["clock"] = (
                [time, *paces[pace][1:length]],
                clocks[pace][:length],
            )
            sitting["attempt"], sitting["id"] = (chance.randbytes(8).hex() for _ in range(2))
            text.write("," * bool(number) + json.dumps(sitting, separators=(",", ":")))
        text.write("]}")
    return file.getvalue()


def _sitting(game: Game) -> dict:
    database, file = Database(None), BytesIO()
    games = Games(database)
    with games.changing():
        saved = games.deal(game)
        for move in game.moves:
            saved = games.record(saved, str(move))
    back_up(database, file)
    (sitting,) = json.loads(gzip.decompress(file.getvalue()))["sittings"]
    return sitting | {"lead": []}
