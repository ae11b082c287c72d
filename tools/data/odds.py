"""Measure every game's win rates, and publish them in the package and the manual.

python -m tools.data.odds FOLDER [GAME ...] [--player solver|fair] [--deals N]
                               [--fair-deals N] [--jobs N] [--into ROOT]

FOLDER keeps the surveys, so the same command resumes, and does no work if they are complete.
After a change to the solver or the fair player, start with an empty folder.
Games and players that aren't named keep the figures that they have.
"""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

from backbone.engine import CATALOGUE
from backbone.survey import SurveyError, survey
from backbone.survey.summary import figures, percent
from tools import ROOT

Odds = dict[str, dict[str, dict[str, Any]]]


class Effort(NamedTuple):
    deals: int = 10_000
    nodes: int = 1_000_000
    fair_deals: int = 500


# Games in which many deals use the whole budget have smaller samples.
EFFORTS = dict.fromkeys(CATALOGUE, Effort()) | {
    "backbone-one-pass": Effort(deals=500),
    "backbone-strict": Effort(deals=200),
    "backbone-plus": Effort(deals=1000),
    "well": Effort(deals=1000),
}
DATA, PAGE, CHART = (
    "src/backbone/survey/odds.json",
    "docs/developers/win-rates.md",
    "docs/developers/win-rates.svg",
)
TABLE_START, TABLE_END = "<!-- table: tools/data/odds.py -->\n", "<!-- end of table -->\n"

WIDTH, LEFT, SPAN, TOP, ROW = 820, 190, 520, 100, 40
STYLE = """<style>
text { font: 13px system-ui, sans-serif; fill: #22262b }
.paper { fill: #fcfaf5 } .grid { stroke: #e4dfd3 } .interval { stroke: #22262b; fill: none }
.solver { fill: #1f7a5c } .unknown { fill: #b5d6c8 } .fair { fill: #e0a23b }
.title { font-size: 19px; font-weight: 600 } .soft { fill: #62686f; font-size: 12px }
.end { text-anchor: end } .middle { text-anchor: middle }
</style>"""


def solver_figures(game: str, effort: Effort, folder: Path, jobs: int | None) -> dict[str, Any]:
    # The budget is in the name, so that rows found with another can't pass for these.
    rows = folder / f"{game}-{effort.nodes}.csv"
    solved = survey(game, f"1-{effort.deals}", nodes=effort.nodes, out=rows, jobs=jobs)
    return figures(solved) | {"nodes": effort.nodes}


def fair_figures(game: str, effort: Effort, folder: Path, jobs: int | None) -> dict[str, Any]:
    rows = folder / f"{game}-fair.csv"
    played = survey(game, f"1-{effort.fair_deals}", player="fair", out=rows, jobs=jobs)
    if played.unknown:
        raise SurveyError(f"The fair player failed on some deals: see {rows}.")
    return {name: getattr(played, name) for name in ("deals", "won", "rate", "low", "high")}


PLAYERS = {"solver": solver_figures, "fair": fair_figures}


def table(odds: Odds) -> str:
    lines = [
        "| game | winnable | 95% interval | unknown | deals | nodes "
        "| fair player | 95% interval | deals |",
        "|---|--:|--:|--:|--:|--:|--:|--:|--:|",
    ]
    for game, found in odds.items():
        solver, fair = found["solver"], found["fair"]
        counts = [f"{solver[name]:,}" for name in ("unknown", "deals", "nodes")]
        cells = [
            f"`{game}`",
            *_rate_cells(solver),
            *counts,
            *_rate_cells(fair),
            f"{fair['deals']:,}",
        ]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def _rate_cells(found: dict[str, Any]) -> list[str]:
    return [f"**{percent(found['rate'])}**", f"{percent(found['low'])}–{percent(found['high'])}"]


def chart(odds: Odds) -> str:
    bottom = TOP + ROW * len(odds)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 40}" role="img">',
        "<title>Win rates of each game, with every card known and by the fair player</title>",
        STYLE,
        '<rect class="paper" width="100%" height="100%" rx="12"/>',
        _text(28, 40, "How often each game can be won", "title"),
        *_legend(y=68),
    ]
    for share in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path class="grid" d="M{_x(share)} {TOP - 8}V{bottom}"/>')
        parts.append(_text(_x(share), bottom + 18, f"{share:.0%}", "soft middle"))
    ranked = sorted(odds, key=lambda id: (-odds[id]["fair"]["rate"], -odds[id]["solver"]["rate"]))
    for number, game in enumerate(ranked):
        y, solver = TOP + ROW * number, odds[game]["solver"]
        parts.append(_text(LEFT - 14, y + 18, CATALOGUE[game].name, "end"))
        parts.append(_bar(y, 1 - solver["lost"] / solver["deals"], "unknown"))
        parts += _measured_bar(y, solver, "solver")
        parts += _measured_bar(y + 15, odds[game]["fair"], "fair")
    return "\n".join([*parts, "</svg>\n"])


def _legend(y: int) -> list[str]:
    parts = [
        f'<path class="interval" d="M560 {y - 7}v6m0 -3h22m0 -3v6"/>',
        _text(590, y, "95% interval", "soft"),
    ]
    for x, style, words in (
        (28, "solver", "winnable with every card known"),
        (260, "unknown", "undecided"),
        (370, "fair", "won by the fair player"),
    ):
        parts.append(f'<rect class="{style}" x="{x}" y="{y - 10}" width="12" height="12" rx="2"/>')
        parts.append(_text(x + 18, y, words, "soft"))
    return parts


def _measured_bar(y: int, found: dict[str, Any], style: str) -> list[str]:
    low, high = _x(found["low"]), _x(found["high"])
    return [
        _bar(y, found["rate"], style),
        f'<path class="interval" d="M{low} {y + 3.5}v6m0 -3H{high}m0 -3v6"/>',
        _text(
            WIDTH - 40, y + 11, percent(found["rate"]), "end" if style == "solver" else "soft end"
        ),
    ]


def _bar(y: int, share: float, style: str) -> str:
    return (
        f'<rect class="{style}" x="{LEFT}" y="{y}" width="{SPAN * share:.1f}" height="13" rx="2"/>'
    )


def _text(x: float, y: float, words: str, style: str) -> str:
    return f'<text class="{style}" x="{x}" y="{y}">{words}</text>'


def _x(share: float) -> float:
    return round(LEFT + SPAN * share, 1)


def publish(odds: Odds, root: Path) -> None:
    before, _, rest = (ROOT / PAGE).read_text(encoding="utf-8").partition(TABLE_START)
    page = before + TABLE_START + table(odds) + rest[rest.index(TABLE_END) :]
    for name, text in {
        DATA: json.dumps(odds, indent=2) + "\n",
        PAGE: page,
        CHART: chart(odds),
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="where the surveys are kept")
    add("games", nargs="*", default=list(EFFORTS), metavar="GAME", help="by default, all")
    add("--player", choices=PLAYERS, help="by default, both")
    add("--deals", type=int, help="solve this many deals of every game, for a trial")
    add("--fair-deals", type=int, help="play this many deals of every game")
    add("--jobs", type=int, help="by default, one a core")
    add("--into", type=Path, default=ROOT, metavar="ROOT", help="write there, not in the checkout")
    settings = parser.parse_args()
    changes = {name: getattr(settings, name) for name in ("deals", "fair_deals")}
    changes = {name: count for name, count in changes.items() if count is not None}
    if unknown := set(settings.games) - set(EFFORTS):
        parser.error(f"There is no game with the id {min(unknown)}.")
    odds = json.loads((ROOT / DATA).read_text(encoding="utf-8"))
    try:
        settings.folder.mkdir(parents=True, exist_ok=True)
        for game in settings.games:
            started, effort = time.monotonic(), EFFORTS[game]._replace(**changes)
            for player in [settings.player] if settings.player else PLAYERS:
                found = PLAYERS[player](game, effort, settings.folder, settings.jobs)
                odds.setdefault(game, {})[player] = found
            print(f"{game}: {time.monotonic() - started:.0f} s", file=sys.stderr)
        publish({game: odds[game] for game in CATALOGUE if game in odds}, settings.into)
    except (SurveyError, ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        parser.exit(130, "Stopped. The same command resumes.\n")


if __name__ == "__main__":
    main()
