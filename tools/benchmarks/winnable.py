"""Measure the share of each game's deals that can be won, over large samples.

python -m tools.benchmarks.winnable
"""

from backbone.engine import CATALOGUE
from backbone.survey import survey
from backbone.survey.summary import percent
from tools.data.odds import NODES

# Games in which many deals use all their nodes have smaller samples.
DEALS = dict.fromkeys(CATALOGUE, 10_000) | {
    "backbone-one-pass": 500,
    "backbone-strict": 200,
    "backbone-plus": 1000,
    "well": 1000,
}


def main() -> None:
    print("| game | winnable | 95% interval | unknown | deals |\n|---|--:|--:|--:|--:|")
    for game, deals in DEALS.items():
        found = survey(game, f"1-{deals}", nodes=NODES)
        shares = f"**{percent(found.rate)}** | {percent(found.low)}–{percent(found.high)}"
        print(f"| `{game}` | {shares} | {found.unknown} | {deals:,} |", flush=True)


if __name__ == "__main__":
    main()
