"""Play the same deals with the stored network and with a new one, and print both win rates.

python -m tools.training.networks.compare FOLDER GAME [GAME ...] [--deals 1-500] [--quick]
    [--only memory|no-memory]

FOLDER is where `tools.training.networks` wrote the new one.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from backbone.engine import CATALOGUE, Game
from backbone.kernels.network import stored_network
from backbone.players.fair import play_out
from backbone.solver.families.registry import simulator_of
from backbone.survey.deals import deal_range
from tools.training.networks.curricula import CURRICULA
from tools.training.networks.self_play import Episode, SelfPlay

PLAYERS = {"no-memory": False, "memory": True}


def wins(game: str, deals: range, memory: bool, quick: bool, folder: Path | None) -> list[bool]:
    """Play each deal. This changes the stored network in place, so it needs a new process."""
    simulator = simulator_of(CATALOGUE[game].family)
    for file in folder.glob("*.npy") if folder else ():
        stored_network(file.stem)[:] = np.load(file)
    games = (Game.deal(game, deal) for deal in deals)
    if not quick:
        return [play_out(each, memory=memory) for each in games]
    name = simulator.network(memory=memory)
    weights, limits = stored_network(name), CURRICULA[name].phases[-1].limits
    self_play = SelfPlay(simulator, capacity=1)
    return [
        self_play.play(each, weights, limits, Episode(seed, memory, exploration=0.0))
        for seed, each in zip(deals, games, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser("compare", description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folder", type=Path)
    add("games", nargs="+", choices=CATALOGUE, metavar="GAME")
    add("--deals", type=deal_range, default="1-500", metavar="A-B")
    add("--quick", action="store_true", help="play as in training: far faster, and weaker")
    add("--only", choices=PLAYERS)
    settings = parser.parse_args()
    print("| game | player | deals | stored | new | gain, ± its standard error |")
    print("|---|---|--:|--:|--:|--:|")
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for game in settings.games:
            for player in [settings.only] if settings.only else PLAYERS:
                task = wins, game, settings.deals, PLAYERS[player], settings.quick
                old, new = (
                    np.array(pool.submit(*task, folder).result(), float)
                    for folder in (None, settings.folder)
                )
                error = np.std(new - old) / len(old) ** 0.5
                print(
                    f"| `{game}` | {player} | {len(old)} | {old.mean():.1%} | {new.mean():.1%} "
                    f"| {np.mean(new - old):+.1%} ± {error:.1%} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
