"""The store's speed, memory and size. Run it on a quiet machine, on the disk to be measured.

    python -m tools.benchmarks.store [--games 100000] [--backups 2000 20000] [--folder .]

It takes about five minutes, and needs Linux for its memory cap.
"""

import argparse
import gzip
import os
import resource
import sqlite3
import subprocess
import tempfile
import time
import uuid
from contextlib import closing
from functools import partial
from itertools import chain, cycle
from pathlib import Path

from backbone import Game
from backbone.engine import CATALOGUE
from backbone.store import Database, schema
from backbone.store.database import FILE_NAME
from backbone.store.snapshots import stored_cards_key
from tools.benchmarks.table import report, timed
from tools.harness.long_history import backup_of, fill, mixed_games
from tools.harness.server import COMMAND, Server
from tools.harness.wins import won_game

MEMORY_CAP = 256 * 2**20


def fill_as_released(home: Path, games: list[Game], count: int) -> None:
    """The same games in schema 3."""
    home.mkdir()
    with closing(sqlite3.connect(home / FILE_NAME)) as connection, connection:
        connection.create_function("cards_key", 4, stored_cards_key)
        for statement in chain(*schema.MIGRATIONS[:3], ["PRAGMA user_version = 3"]):
            connection.execute(statement)
        columns = [(it, " ".join(map(str, it.moves))) for it in games]
        for number, (game, steps) in zip(range(count), cycle(columns)):
            moves, when = game.move_count, 1.5e9 + 2500.5 * number
            win = (moves, 600.5, 0, 0) if game.is_won else (None,) * 4
            connection.execute(
                "INSERT INTO games (uid, game, deal, steps, revision, step, move_count, score,"
                " updated_at, settled, win_moves, win_seconds, win_undo, win_help,"
                f" options, level, played, seconds) VALUES ({'?, ' * 14} '', 'any', 1, 600.5)",
                (
                    uuid.uuid4().hex,
                    game.id,
                    game.deal_number,
                    steps,
                    moves,
                    moves,
                    moves,
                    game.score,
                    when,
                    when,
                    *win,
                ),
            )


def capped(*words: object, home: Path) -> str:
    """Run a command under the memory cap, and say how it ended and what it took."""
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    environment, start = os.environ | {"BACKBONE_HOME": str(home)}, time.perf_counter()
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    line = [*COMMAND, *map(str, words)]
    with subprocess.Popen(line, env=environment, preexec_fn=cap, **pipes) as process:
        complaint, (_, _, used) = process.stderr.read().strip(), os.wait4(process.pid, 0)
    seconds, cpu = time.perf_counter() - start, used.ru_utime + used.ru_stime
    return f"{seconds:.1f} s ({cpu:.1f} s of CPU) | {complaint[-70:]}"


def served(home: Path, count: int) -> None:
    print("| what | median | 95th percentile |\n|---|---|---|")
    fill(home, mixed_games(), count)
    server, times = Server(home), []
    try:
        server.on(server.deal("fort"), "hint")  # the coach has then started
        for _ in range(3):
            win = won_game("fort")
            table = server.deal(win.id, win.deal_number)
            for move in win.moves:
                start = time.perf_counter()
                table = server.play(table, move)
                times.append(time.perf_counter() - start)
        report(f"a served move, synced, with {count:,} games", times)
        for name in ("statistics", "history"):
            report(
                f"{name}, with {count:,} games", [timed(partial(server, name)) for _ in range(20)]
            )
    finally:
        server.stop()


def backups(folder: Path, counts: list[int]) -> None:
    print(f"\n| under a cap of {MEMORY_CAP >> 20} MB | time | refusal |\n|---|---|---|")
    for count in counts:
        file, home = folder / f"{count}.json.gz", folder / f"home-{count}"
        file.write_bytes(backup_of(mixed_games(), count))
        print(f"| restore {count:,} games | {capped('restore', file, home=home)} |")
        print(f"| back them up | {capped('backup', file, home=home)} |")
        unpacked = len(gzip.decompress(file.read_bytes()))
        print(f"| the file | {file.stat().st_size / 1e6:.1f} MB, {unpacked / 1e6:.0f} unpacked | |")
    heading = b'{"format":"Backbone backup","version":1,"in_progress":['
    for what, item, millions in (("40 million entries", b'"",', 40), ("600 MB", b" ", 600)):
        with gzip.open(file := folder / "huge.json.gz", "wb") as packed:
            packed.writelines([heading, *[item * 10**6] * millions])
        print(
            f"| a file that unpacks to {what} | {capped('restore', file, home=folder / 'none')} |"
        )


def sizes(folder: Path, count: int) -> None:
    print(f"\n| {count:,} games | schema 3 | played now | migrated | migration |\n{'|---' * 5}|")
    wins = [*map(won_game, CATALOGUE)]
    kinds = {"mixed": mixed_games(), "all won": wins, "of 5 moves": [it.up_to(5) for it in wins]}
    for name, games in kinds.items():
        old, new = folder / f"old {name}", folder / f"new {name}"
        fill_as_released(old, games, count)
        fill(new, games, count)
        before, start = (old / FILE_NAME).stat().st_size, time.process_time()
        Database(old).close()
        seconds = time.process_time() - start
        ratios = (f"{(home / FILE_NAME).stat().st_size / before:.2f} ×" for home in (new, old))
        print(f"| {name} | {before / 1e6:.1f} MB | {' | '.join(ratios)} | {seconds:.1f} s of CPU |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="stored while moves are timed")
    parser.add_argument("--backups", type=int, nargs="+", default=[2000, 20_000])
    parser.add_argument("--folder", help="where to keep the databases")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory(dir=wanted.folder) as name:
        sizes(Path(name), min(wanted.backups))
        backups(Path(name), wanted.backups)
        print()
        served(Path(name) / "served", wanted.games)


if __name__ == "__main__":
    main()
