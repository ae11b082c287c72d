"""`survey` and `grid`. Importing this is cheap: the machinery loads when a survey starts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING

from backbone.survey.summary import Summary

if TYPE_CHECKING:
    from backbone.survey.user_players import Player


def survey(
    game: str,
    deals: range | str,
    *,
    options: Mapping[str, int | str] | None = None,
    player: str | Player = "solver",
    seconds: float | None = None,
    nodes: int | None = None,
    out: str | PathLike[str] | None = None,
    plot: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    **rules: int | str,
) -> Summary:
    """Measure a win rate over `range(1, 501)` or, what is the same, `"1-500"`.

    >>> survey("fort", "1-3", redeals=3, nodes=100_000, jobs=1)
    Summary(won=3, lost=0, unknown=0)

    Rules are changed as in `Game.deal`, like `redeals=1`, or by the mapping `options`.
    The player is "solver", with `seconds` and `nodes` for each deal as in `solve`, or "fair", or
    "no-memory", or "learner", or a function that is given `game.seen()` and returns a move or None.
    Rows go to the CSV file `out`, from which a later call resumes.
    The work runs in `jobs` processes, by default one a core, or on the Dask cluster at `scheduler`.
    `progress` is given the deals done in this call, and the number that it has to do.

    Bad arguments raise ValueError. Trouble with files, extras or workers raises SurveyError.
    """
    from backbone.survey.running import run
    from backbone.survey.spec import SurveySpec

    if twice := [name for name in options or () if name in rules]:
        raise ValueError(f"{twice[0]} is given twice: by itself, and in options.")
    spec = SurveySpec.create(game, {**(options or {}), **rules}, player, seconds, nodes)
    return run([spec], deals, out, plot, jobs, scheduler, progress)[0]


def grid(
    game: str,
    deals: range | str,
    *,
    player: str | Player = "solver",
    seconds: float | None = None,
    nodes: int | None = None,
    out: str | PathLike[str] | None = None,
    plot: str | PathLike[str] | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    **rules: int | str | Iterable[int | str],
) -> dict[tuple[int, ...], Summary]:
    """`survey` every combination of some options' values, like `redeals=[0, 1], braid=[16, 20]`.

    >>> found = grid("fort", "1-2", redeals=[1, 2], braid="4-5", nodes=100_000, jobs=1)
    >>> list(found), found[2, 4].rate
    ([(1, 4), (1, 5), (2, 4), (2, 5)], 1.0)

    Each summary is found under its values, in the order that the options were given. The key is a
    tuple even for one option. The text "4-30" includes both ends, unlike `range(4, 30)`.
    """
    from backbone.survey.running import run
    from backbone.survey.spec import SurveySpec

    specs = SurveySpec.create(game, None, player, seconds, nodes).grid_over(rules)
    summaries = run(specs, deals, out, plot, jobs, scheduler, progress)
    return {
        tuple(spec.options[name] for name in rules): summary
        for spec, summary in zip(specs, summaries, strict=True)
    }
