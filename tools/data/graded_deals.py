"""List the easy, medium and hard deals of games under their standard rules.

python -m tools.data.graded_deals [GAME ...] [--size 150] [--pool N]

The same arguments give the same lists. A level of which the pool has too few deals is left out.
A game takes up to two minutes, and Well half an hour.
"""

import argparse
import time
from itertools import islice
from pathlib import Path
from statistics import fmean

from backbone.coach.deals.candidates import Candidate
from backbone.coach.deals.levels import ABOVE_ALL, by_nearness, graded
from backbone.coach.deals.listed import FOLDER, as_text
from backbone.engine import CATALOGUE, Game
from backbone.players.fair import play_out

FIRST_DEAL = 2_000_001
USUAL_POOL = 12_000
# The rarer its easy deals, the more of a game's deals are tried.
POOLS = {
    "backbone": 4_000,
    "backbone-plus": 80_000,
    "backbone-short": 4_000,
    "backbone-strict": 6_000,
    "backbone-three-pass": 4_000,
    "fort": 4_000,
    "long-braid": 25_000,
    "well": 40_000,
}
# Hardly any hasty player wins a deal of these, and the solver is slow to find a winnable one.
UNGRADED = ("backbone-strict",)
# Left to chance, most hard deals of these would beat a player who follows the hints.
WON_BY_HINTS = ("well",)
# The hints' own seed, and a second because one win can be luck. Seed 1 is kept for measurement.
FAIR_SEEDS = (0, 2)


def make_lists(game_id: str, size: int, pool: int) -> None:
    rules, start = CATALOGUE[game_id].rules(), time.process_time()
    candidates = [Candidate(rules, str(deal)) for deal in range(FIRST_DEAL, FIRST_DEAL + pool)]

    def may_be_hard(candidate: Candidate) -> bool:
        return game_id not in WON_BY_HINTS or all(
            play_out(Game.deal(game_id, candidate.deal), seed) for seed in FAIR_SEEDS
        )

    if game_id in UNGRADED:
        proved = (each for each in by_nearness(candidates, ABOVE_ALL, size) if each.is_proved)
        found = {"winnable": list(islice(proved, size))}
    else:
        found = graded(candidates, size, may_be_hard=may_be_hard)
    levels = {level: chosen for level, chosen in found.items() if 2 * len(chosen) >= size}
    numbers = {level: [candidate.deal for candidate in chosen] for level, chosen in levels.items()}
    Path(str(FOLDER), f"{game_id}.txt").write_text(as_text(numbers), encoding="utf-8")
    for level, chosen in levels.items():
        share = fmean([candidate.wins / candidate.players for candidate in chosen])
        print(f"{game_id}: {len(chosen)} {level}, won by {share:.0%} of the hasty players")
    print(f"{game_id}: {time.process_time() - start:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=list(CATALOGUE), metavar="GAME")
    parser.add_argument("--size", type=int, default=150, help="deals of each level")
    parser.add_argument("--pool", type=int, help="deals to choose from")
    settings = parser.parse_args()
    if unknown := set(settings.games) - set(CATALOGUE):
        parser.error(f"No game is called {min(unknown)}. Choose from {', '.join(CATALOGUE)}.")
    if min(settings.size, settings.pool or 1) < 1:
        parser.error("--size and --pool must be above 0.")
    for game_id in settings.games:
        make_lists(game_id, settings.size, settings.pool or POOLS.get(game_id, USUAL_POOL))


if __name__ == "__main__":
    main()
