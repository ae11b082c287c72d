"""A survey's picture. Importing this needs the `plot` extra."""

from collections import defaultdict
from itertools import accumulate
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, NullFormatter, PercentFormatter

from backbone.engine.errors import listed
from backbone.survey.errors import SurveyError, SurveyFailed
from backbone.survey.study import SOLVER, differing_options, shared_title
from backbone.survey.summary import Summary, interval, percent
from backbone.survey.tally import Tally

_FORMATS = (".png", ".svg", ".pdf", ".jpg")
_MARKERS = "os^Dv<>"
_WON, _LOST, _UNKNOWN, _INK = "#2a8a6b", "#d9822b", "#c9ccd1", "#22262b"


def check_path(path: Path) -> None:
    """Find out before a long run that its picture could not be saved."""
    if path.suffix.lower() not in _FORMATS:
        raise SurveyError(f"The plot's name must end in {listed(_FORMATS)}, unlike {path}.")
    if path.is_dir() or not path.parent.is_dir():
        raise SurveyError(f"Can't write {path}: name a file in a folder that exists.")


def draw(tallies: list[Tally], path: Path) -> None:
    figure = Figure(figsize=(8, 5), dpi=150, layout="constrained")
    if len(tallies) == 1:
        _draw_one(figure, tallies[0])
    else:
        _draw_several(figure, tallies)
    try:
        figure.savefig(path)
    except OSError as error:
        raise SurveyFailed(f"Can't write {path}: {error.strerror}.") from None


def _draw_several(figure: Figure, tallies: list[Tally]) -> None:
    """Rates against the first option that varies, with a line for each choice of the rest."""
    studies = [tally.study for tally in tallies]
    across, *others = [
        *differing_options(studies),
        *["player"] * (studies[0].player != studies[1].player),
    ]
    lines: dict[str, dict[str, Summary]] = defaultdict(dict)
    for tally in tallies:
        values = {name: str(value).lower() for name, value in tally.study.options.items()}
        values["player"] = tally.study.player
        label = " ".join(f"{name}={values[name]}" for name in others)
        lines[label][values[across]] = tally.summary()
    axes = figure.subplots()
    for count, (label, points) in enumerate(lines.items()):
        aside = (count - (len(lines) - 1) / 2) * min(
            0.04, 0.3 / len(lines)
        )  # bars must not overlap
        bars = [(max(at.rate - at.low, 0), max(at.high - at.rate, 0)) for at in points.values()]
        axes.errorbar(
            [place + aside for place in range(len(points))],
            [at.rate for at in points.values()],
            list(zip(*bars, strict=True)),
            fmt=_MARKERS[count % len(_MARKERS)] + "-" * (across != "player"),
            capsize=3,
            label=label,
            clip_on=False,
        )
    axes.set_xticks(range(len(points)), points)
    axes.set(xlabel=across, xlim=(-0.4, len(points) - 0.6), ylim=(0, 1))
    axes.set(ylabel=f"deals {studies[0].words.won if across != 'player' else 'won'}")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=_UNKNOWN, linewidth=0.5)
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(shared_title(studies), weight="bold")
    who = listed(dict.fromkeys(study.who for study in studies), "and")
    axes.set_title(
        f"{len(tallies[0].deals):,} deals each, {who}, 95% intervals", fontsize=10, pad=12
    )
    if others:
        figure.legend(loc="outside right center", frameon=False, ncols=1 + len(lines) // 20)


def _draw_one(figure: Figure, tally: Tally) -> None:
    summary, study = tally.summary(), tally.study
    shares, times = figure.subplots(2, height_ratios=(1, 3))
    figure.suptitle(f"{study.title}: {percent(summary.rate)} {study.words.won}", weight="bold")
    player = "every card known" if study.player == SOLVER else study.who
    shares.set_title(
        f"{summary.deals:,} deals, {player}, 95% interval {interval(summary)}",
        fontsize=10,
    )
    _draw_shares(shares, tally)
    _draw_times(times, tally)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)


def _draw_shares(axes: Axes, tally: Tally) -> None:
    summary, words = tally.summary(), tally.study.words
    left = 0.0
    for word, count, colour in (
        (words.won, summary.won, _WON),
        (words.unknown, summary.unknown, _UNKNOWN),
        (words.lost, summary.lost, _LOST),
    ):
        axes.barh(0, count / summary.deals, left=left, color=colour, label=f"{count:,} {word}")
        left += count / summary.deals
    axes.plot((summary.low, summary.high), (0, 0), "|-", color=_INK, markersize=12, clip_on=False)
    axes.set(xlim=(0, 1), yticks=[])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["left", "top", "right"]].set_visible(False)


def _draw_times(axes: Axes, tally: Tally) -> None:
    deals = tally.summary().deals
    steps = sorted({seconds for counts in tally.times.values() for seconds in counts}) or [1.0]
    steps = [steps[0] / 1.5, *steps, steps[-1] * 1.5]
    layers = [
        [total / deals for total in accumulate(counts[seconds] for seconds in steps)]
        for counts in tally.times.values()
    ]
    axes.stackplot(steps, *layers, colors=(_WON, _LOST), step="post", linewidth=0)
    axes.set(xscale="log", xlim=(steps[0], steps[-1]), ylim=(0, 1))
    axes.set(xlabel="time spent on a deal", ylabel="deals decided by then")
    axes.xaxis.set_major_formatter(EngFormatter("s"))
    is_narrow = steps[-1] / steps[0] < 15
    axes.xaxis.set_minor_formatter(EngFormatter("s") if is_narrow else NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
