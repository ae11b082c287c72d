"""The table and the chart of win rates on the figures page, from survey/odds.json."""

import json
from typing import Any

from backbone.engine import CATALOGUE
from backbone.survey.summary import percent
from tools.data.odds import DATA

LABELS = {
    "solver": "winnable with every card known",
    "fair": "won with perfect memory",
    "no-memory": "won with no memory",
}
WIDTH, LEFT, SPAN, TOP, ROW, BAR = 820, 190, 520, 100, 54, 14
STYLE = """<style>
text { font: 13px system-ui, sans-serif; fill: #22262b }
.paper { fill: #fcfaf5 } .grid { stroke: #e4dfd3 } .interval { stroke: #22262b; fill: none }
.solver { fill: #1f7a5c } .unknown { fill: #b5d6c8 } .fair { fill: #e0a23b }
.no-memory { fill: #7f9fc9 }
.title { font-size: 19px; font-weight: 600 } .soft { fill: #62686f; font-size: 12px }
.end { text-anchor: end } .middle { text-anchor: middle }
</style>"""


def table() -> str:
    lines = [f"| game | deals | unknown | {' | '.join(LABELS.values())} |", "|---|" + "--:|" * 5]
    for game, found in _measured().items():
        solver = found["solver"]
        rates = " | ".join(_rate(found.get(player), solver["deals"]) for player in LABELS)
        lines.append(f"| `{game}` | {solver['deals']:,} | {solver['unknown']} | {rates} |")
    return "\n".join([*lines, "", "![A bar chart of that table](win-rates.svg)"])


def chart() -> str:
    odds = _measured()
    bottom = TOP + ROW * len(odds)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 40}" role="img">',
        "<title>Win rates of each game, by the solver and both fair players</title>",
        STYLE,
        '<rect class="paper" width="100%" height="100%" rx="12"/>',
        _text(28, 40, "How often each game is won", "title"),
        *_legend(y=68),
    ]
    for share in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path class="grid" d="M{_x(share)} {TOP - 8}V{bottom}"/>')
        parts.append(_text(_x(share), bottom + 18, f"{share:.0%}", "soft middle"))
    for number, game in enumerate(sorted(odds, key=lambda game: -odds[game]["fair"]["rate"])):
        y, solver = TOP + ROW * number, odds[game]["solver"]
        parts.append(_text(LEFT - 14, y + 25, CATALOGUE[game].name, "end"))
        parts.append(_bar(y, 1 - solver["lost"] / solver["deals"], "unknown"))
        for index, player in enumerate(LABELS):
            if player in odds[game]:
                parts += _measured_bar(y + BAR * index, odds[game][player], player)
    return "\n".join([*parts, "</svg>\n"])


def _measured() -> dict[str, dict[str, dict[str, Any]]]:
    odds = json.loads(DATA.read_bytes())
    return {game: odds[game] for game in CATALOGUE if game in odds}


def _rate(found: dict[str, Any] | None, solved_deals: int) -> str:
    """A cell of the table. It says so if it can't be compared with the rest of its row."""
    if found is None:
        return "not measured"
    cell = f"**{percent(found['rate'])}** ({percent(found['low'])}–{percent(found['high'])})"
    if found["deals"] != solved_deals:
        cell += f" of {found['deals']:,} deals"
    return cell


def _legend(y: int) -> list[str]:
    parts = [
        f'<path class="interval" d="M690 {y - 7}v6m0 -3h22m0 -3v6"/>',
        _text(718, y, "95% interval", "soft"),
    ]
    for x, style in ((28, "solver"), (250, "unknown"), (345, "fair"), (528, "no-memory")):
        parts.append(f'<rect class="{style}" x="{x}" y="{y - 10}" width="12" height="12" rx="2"/>')
        parts.append(_text(x + 18, y, LABELS.get(style, style), "soft"))
    return parts


def _measured_bar(y: int, found: dict[str, Any], style: str) -> list[str]:
    low, high = _x(found["low"]), _x(found["high"])
    return [
        _bar(y, found["rate"], style),
        f'<path class="interval" d="M{low} {y + 3.5}v6m0 -3H{high}m0 -3v6"/>',
        _text(WIDTH - 40, y + 11, percent(found["rate"]), "soft end"),
    ]


def _bar(y: int, share: float, style: str) -> str:
    return (
        f'<rect class="{style}" x="{LEFT}" y="{y}" width="{SPAN * share:.1f}" height="13" rx="2"/>'
    )


def _text(x: float, y: float, words: str, style: str) -> str:
    return f'<text class="{style}" x="{x}" y="{y}">{words}</text>'


def _x(share: float) -> float:
    return round(LEFT + SPAN * share, 1)
