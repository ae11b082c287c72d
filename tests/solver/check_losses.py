"""Look for false losses among many more cramped positions than the tests can afford.

python -m tests.solver.check_losses [FAMILY ...] [--positions 200000] [--first 1000000]

Each claimed loss is searched again without pruning. A false one stops the run and names its seed.
"""

import argparse
from collections import Counter

from tests.support.cramped import check_losses
from tests.support.strategies import FAMILIES

BATCH = 2_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("families", nargs="*", default=FAMILIES, metavar="FAMILY")
    parser.add_argument("--positions", type=int, default=200_000, help="of each family")
    parser.add_argument("--first", type=int, default=1_000_000, help="the first seed")
    settings = parser.parse_args()
    if unknown := set(settings.families) - set(FAMILIES):
        parser.error(f"No family is called {min(unknown)}. Choose from {', '.join(FAMILIES)}.")
    seeds = range(settings.first, settings.first + settings.positions)
    totals = {family: Counter[str]() for family in settings.families}
    for start in range(0, len(seeds), BATCH):
        for family, outcomes in totals.items():
            outcomes += check_losses(family, seeds[start : start + BATCH])
            print(f"{family}: {outcomes.total()} positions, {dict(outcomes)}", flush=True)


if __name__ == "__main__":
    main()
