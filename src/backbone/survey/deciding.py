"""The work itself, the same in a local worker and on a cluster."""

import re
import time
import traceback
from itertools import pairwise
from pathlib import Path

from backbone import solver
from backbone.engine import Game
from backbone.players import fair
from backbone.survey import players
from backbone.survey.study import FAIR, SOLVER, UNKNOWN, Row, Study

# Long enough to hide the cost of a message, and short enough that little is lost with a worker.
BATCH_SECONDS = 0.2


def prepare(study: Study) -> None:
    if study.function:
        players.unpacked(study.function)
    else:
        (fair if study.player == FAIR else solver).prepare(study.family)


def decide_batch(study: Study, deals: list[int]) -> list[Row]:
    """Decide the first of these deals, and as many more as there is time for."""
    rows = []
    deadline = time.perf_counter() + BATCH_SECONDS
    for deal in deals:
        try:
            rows.append(_decide(study, deal))
        except Exception as error:  # one deal's fault must not cost the others
            rows.append(failed_row(study, deal, _cause(error)))
        if time.perf_counter() > deadline:
            break
    return rows


def failed_row(study: Study, deal: int, cause: str) -> Row:
    plain_cause = re.sub(r"[^\w.:-]+", " ", cause, flags=re.ASCII)[:200].strip()
    return Row(deal, UNKNOWN, 0, 0, study.seconds, study.nodes, plain_cause)


def _decide(study: Study, deal: int) -> Row:
    game = Game.deal(study.game, deal, **study.options)
    started = time.perf_counter()
    if study.player == SOLVER:
        result = solver.solve(game.position, study.seconds, study.nodes)
        verdict, nodes = result.verdict.value, int(result.nodes)
    else:
        verdict, nodes = study.words.won if _is_won(study, game) else study.words.lost, 0
    microseconds = round((time.perf_counter() - started) * 1e6)
    return Row(deal, verdict, nodes, microseconds, study.seconds, study.nodes)


def _is_won(study: Study, game: Game) -> bool:
    if study.function:
        return players.wins(players.unpacked(study.function), game)
    return fair.play_out(game)


def _cause(error: Exception) -> str:
    """The error, after the line of the user's function that led to it, if any."""
    frames, ours = traceback.extract_tb(error.__traceback__), Path(__file__).parents[1]
    places = [
        f"In {frame.name} at line {frame.lineno}: "
        for caller, frame in pairwise(frames)
        if caller.filename == players.__file__ and not Path(frame.filename).is_relative_to(ours)
    ]
    return "".join(places) + f"{type(error).__name__}: {error}"
