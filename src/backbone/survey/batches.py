"""The work itself, the same in a local worker and on a cluster."""

import re
import time
import traceback
from itertools import pairwise
from pathlib import Path

from backbone import solver
from backbone.coach.lessons.maxims import followed
from backbone.engine import Game
from backbone.players import fair, learner
from backbone.survey import user_players
from backbone.survey.spec import FAIR, LEARNER, SOLVER, UNKNOWN, Row, SurveySpec

# Long enough to hide the cost of a message, and short enough that little is lost with a worker.
BATCH_SECONDS = 0.2


def prepare(spec: SurveySpec) -> None:
    if spec.function:
        user_players.deserialize(spec.function)
    elif spec.player != LEARNER:
        (solver if spec.player == SOLVER else fair).prepare(spec.family)


def run_batch(spec: SurveySpec, deals: list[int]) -> list[Row]:
    """Decide the first of these deals, and as many more as there is time for."""
    rows = []
    deadline = time.perf_counter() + BATCH_SECONDS
    for deal in deals:
        try:
            rows.append(_run_deal(spec, deal))
        except Exception as error:  # one deal's fault must not cost the others
            rows.append(failed_row(spec, deal, _describe(error)))
        if time.perf_counter() > deadline:
            break
    return rows


def failed_row(spec: SurveySpec, deal: int, cause: str) -> Row:
    plain_cause = re.sub(r"[^\w.:-]+", " ", cause, flags=re.ASCII)[:200].strip()
    return Row(deal, UNKNOWN, 0, 0, spec.seconds, spec.nodes, plain_cause)


def _run_deal(spec: SurveySpec, deal: int) -> Row:
    game = Game.deal(spec.game, deal, **spec.options)
    started = time.perf_counter()
    if spec.player == SOLVER:
        result = solver.solve(game.position, spec.seconds, spec.nodes)
        verdict, nodes = result.verdict.value, int(result.nodes)
        score = str(game.position.rules.card_count) if verdict == spec.verdicts.won else ""
    else:
        verdict, nodes = spec.verdicts.won if _play_out(spec, game) else spec.verdicts.lost, 0
        score = str(game.score)
    microseconds = round((time.perf_counter() - started) * 1e6)
    return Row(deal, verdict, nodes, microseconds, spec.seconds, spec.nodes, score=score)


def _play_out(spec: SurveySpec, game: Game) -> bool:
    """Play the game in place, and say whether it was won."""
    if spec.function:
        return user_players.wins(user_players.deserialize(spec.function), game)
    if spec.player == LEARNER:
        maxims = set(followed(game.position.rules))
        while moves := learner.next_moves(game.position, maxims):
            game.play(*moves)
        return game.is_won
    return fair.play_out(game, memory=spec.player == FAIR)


def _describe(error: Exception) -> str:
    """The error, after the line of the user's function that led to it, if any."""
    frames, ours = traceback.extract_tb(error.__traceback__), Path(__file__).parents[1]
    places = [
        f"In {frame.name} at line {frame.lineno}: "
        for caller, frame in pairwise(frames)
        if caller.filename == user_players.__file__
        and not Path(frame.filename).is_relative_to(ours)
    ]
    return "".join(places) + f"{type(error).__name__}: {error}"
