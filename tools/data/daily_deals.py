"""List a winnable deal for each day of the cycle, for every game that has no list yet.

python -m tools.data.daily_deals [--check]

A released list is never changed, as a day must have the same deal in every release. With --check,
every listed deal is solved again instead.
"""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

from backbone import Game, Verdict, solve
from backbone.coach.deals import daily
from backbone.engine import CATALOGUE

PATH = Path(daily.__file__).with_suffix(".json")
CHOOSING_NODES = 20_000
CHECKING_NODES = 5_000_000
PATIENCE = 500  # deals in a row with no win found


def is_winnable(game_id: str, deal: int, nodes: int) -> bool:
    return solve(Game.deal(game_id, deal).position, nodes=nodes).verdict is Verdict.WINNABLE


def choose(game_id: str) -> list[int]:
    rng = Random(game_id)
    deals: list[int] = []
    while len(deals) < daily.CYCLE_DAYS:
        tried = (rng.randrange(200_001, 1_000_000) for _ in range(PATIENCE))
        won = (n for n in tried if n not in deals and is_winnable(game_id, n, CHOOSING_NODES))
        if (deal := next(won, None)) is None:
            sys.exit(f"The solver won none of {PATIENCE} deals of {game_id}: it is too hard.")
        deals.append(deal)
    return deals


def unproven(game_id: str, deals: list[int]) -> list[str]:
    return [f"{game_id} {deal}" for deal in deals if not is_winnable(game_id, deal, CHECKING_NODES)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    is_check = parser.parse_args().check
    lists = json.loads(PATH.read_bytes()) if PATH.exists() else {}
    with ProcessPoolExecutor() as pool:
        if is_check:
            faults = [each for some in pool.map(unproven, lists, lists.values()) for each in some]
            sys.exit(f"No win found for: {', '.join(faults)}" if faults else None)
        missing = [game_id for game_id in CATALOGUE if game_id not in lists]
        lists.update(zip(missing, pool.map(choose, missing), strict=True))
    lines = (
        f'"{name}": {json.dumps(deals, separators=(",", ":"))}' for name, deals in lists.items()
    )
    PATH.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
