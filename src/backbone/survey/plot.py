"""A survey's picture. Importing this needs the `plot` extra."""

from collections import defaultdict
from itertools import accumulate
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, NullFormatter, PercentFormatter

from backbone.engine.errors import join_words
from backbone.survey.errors import SurveyError, SurveyFailed
from backbone.survey.spec import SOLVER, differing_options, shared_title
from backbone.survey.state import SurveyState
from backbone.survey.summary import Summary, interval, percent

_FORMATS = (".png", ".svg", ".pdf", ".jpg")
_MARKERS = "os^Dv<>"
_WON, _LOST, _UNKNOWN, _INK = "#2a8a6b", "#d9822b", "#c9ccd1", "#22262b"


def check_path(path: Path) -> None:
    """Find out before a long run that its picture could not be saved."""
    if path.suffix.lower() not in _FORMATS:
        raise SurveyError(f"The plot's name must end in {join_words(_FORMATS)}, unlike {path}.")
    if path.is_dir() or not path.parent.is_dir():
        raise SurveyError(f"Can't write {path}: name a file in a folder that exists.")


def draw(states: list[SurveyState], path: Path) -> None:
    figure = Figure(figsize=(8, 5), dpi=150, layout="constrained")
    if len(states) == 1:
        _draw_one(figure, states[0])
    else:
        _draw_several(figure, states)
    try:
        figure.savefig(path)
    except OSError as error:
        raise SurveyFailed(f"Can't write {path}: {error.strerror}.") from None


def _draw_several(figure: Figure, states: list[SurveyState]) -> None:
    """Rates against the first option that varies, with a line for each choice of the rest."""
    specs = [state.spec for state in states]
    across, *others = [
        *differing_options(specs),
        *["player"] * (specs[0].player != specs[1].player),
    ]
    lines: dict[str, dict[str, Summary]] = defaultdict(dict)
    for state in states:
        values = {name: str(value).lower() for name, value in state.spec.options.items()}
        values["player"] = state.spec.player
        label = " ".join(f"{name}={values[name]}" for name in others)
        lines[label][values[across]] = state.summary()
    axes = figure.subplots()
    for count, (label, points) in enumerate(lines.items()):
        offset = (count - (len(lines) - 1) / 2) * min(
            0.04, 0.3 / len(lines)
        )  # bars must not overlap
        bars = [(max(at.rate - at.low, 0), max(at.high - at.rate, 0)) for at in points.values()]
        axes.errorbar(
            [index + offset for index in range(len(points))],
            [at.rate for at in points.values()],
            list(zip(*bars, strict=True)),
            fmt=_MARKERS[count % len(_MARKERS)] + "-" * (across != "player"),
            capsize=3,
            label=label,
            clip_on=False,
        )
    axes.set_xticks(range(len(points)), points)
    axes.set(xlabel=across, xlim=(-0.4, len(points) - 0.6), ylim=(0, 1))
    axes.set(ylabel=f"deals {specs[0].verdicts.won if across != 'player' else 'won'}")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=_UNKNOWN, linewidth=0.5)
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(shared_title(specs), weight="bold")
    player_label = join_words(dict.fromkeys(spec.player_label for spec in specs), "and")
    axes.set_title(
        f"{len(states[0].deals):,} deals each, {player_label}, 95% intervals", fontsize=10, pad=12
    )
    if others:
        figure.legend(loc="outside right center", frameon=False, ncols=1 + len(lines) // 20)


def _draw_one(figure: Figure, state: SurveyState) -> None:
    summary, spec = state.summary(), state.spec
    shares, times = figure.subplots(2, height_ratios=(1, 3))
    figure.suptitle(f"{spec.title}: {percent(summary.rate)} {spec.verdicts.won}", weight="bold")
    player = "every card known" if spec.player == SOLVER else spec.player_label
    shares.set_title(
        f"{summary.deals:,} deals, {player}, 95% interval {interval(summary)}",
        fontsize=10,
    )
    _draw_shares(shares, state)
    _draw_times(times, state)
    figure.legend(loc="outside lower center", ncols=3, frameon=False)


def _draw_shares(axes: Axes, state: SurveyState) -> None:
    summary, verdicts = state.summary(), state.spec.verdicts
    left = 0.0
    for word, count, colour in (
        (verdicts.won, summary.won, _WON),
        (verdicts.unknown, summary.unknown, _UNKNOWN),
        (verdicts.lost, summary.lost, _LOST),
    ):
        axes.barh(0, count / summary.deals, left=left, color=colour, label=f"{count:,} {word}")
        left += count / summary.deals
    axes.plot((summary.low, summary.high), (0, 0), "|-", color=_INK, markersize=12, clip_on=False)
    axes.set(xlim=(0, 1), yticks=[])
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["left", "top", "right"]].set_visible(False)


def _draw_times(axes: Axes, state: SurveyState) -> None:
    deals = state.summary().deals
    steps = sorted({seconds for counts in state.times.values() for seconds in counts}) or [1.0]
    steps = [steps[0] / 1.5, *steps, steps[-1] * 1.5]
    layers = [
        [total / deals for total in accumulate(counts[seconds] for seconds in steps)]
        for counts in state.times.values()
    ]
    axes.stackplot(steps, *layers, colors=(_WON, _LOST), step="post", linewidth=0)
    axes.set(xscale="log", xlim=(steps[0], steps[-1]), ylim=(0, 1))
    axes.set(xlabel="time spent on a deal", ylabel="deals decided by then")
    axes.xaxis.set_major_formatter(EngFormatter("s"))
    is_narrow = steps[-1] / steps[0] < 15
    axes.xaxis.set_minor_formatter(EngFormatter("s") if is_narrow else NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
