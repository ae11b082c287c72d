"""Fits the weights of `coach.fair.calibration` to games of the real fair player."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from backbone.engine import Game
from backbone.players.fair import play_out
from backbone.players.fair.analysis import weigh
from backbone.players.fair.calibration import STAGES, Evidence
from backbone.players.fair.knowledge import known_positions
from backbone.players.fair.strategy import thinker_for
from tools.harness.careless import play_carelessly
from tools.training.networks.curricula import Curriculum

FIRST_DEAL = 9_000_000  # Apart from those that are trained on.
_CARELESS_GAMES, _CARELESS_MOVES = 0.75, 200
_STRIDE, _DOUBTFUL_ODDS = 5, 2.0
_MOVES_A_CASE = 16  # Not so many a game: lost games are shorter, and would count for more.
_UNCHANGED = np.array([0.0, 1.0, 0.0, 0.0, 0.0])
_STIFFNESS = np.array([1.0, 8.0, 1.0, 4.0, 1.0])  # How hard each is pulled towards no change.


def fit_calibration(curriculum: Curriculum, games: int) -> dict[str, list[float]]:
    cases = defaultdict(list)
    for game in openings(curriculum, games):
        for evidence, is_won in _cases(game):
            cases[evidence.stage].append((*evidence.inputs, 1 if is_won else -1))
    return {stage: _fitted(cases[stage]) for stage in STAGES}


def openings(curriculum: Curriculum, games: int) -> Iterator[Game]:
    """Deal each of the curriculum's games equally often, and start most of them carelessly."""
    curriculum = curriculum._replace(games=dict.fromkeys(curriculum.games, 1))
    for number in range(FIRST_DEAL, FIRST_DEAL + games):
        # The number alone, of either sign, would repeat the draw that chose the game.
        game, rng = curriculum.deal(number), Random(f"player {number}")
        if rng.random() < _CARELESS_GAMES:
            play_carelessly(game, rng, rng.random() ** 3, _CARELESS_MOVES)
            game = game.up_to(_doubtful_move(game, rng))
        yield game


def _cases(game: Game) -> Iterator[tuple[Evidence, bool]]:
    """Let the player take over, and sample its positions."""
    start, is_won = game.move_count, play_out(game)
    positions, thinker = list(known_positions(game))[start:], thinker_for(game.position)
    for position in positions[::_MOVES_A_CASE]:
        if isinstance(evidence := weigh(thinker, position), Evidence):
            yield evidence, is_won


def _doubtful_move(game: Game, rng: Random) -> int:
    """Careless play is soon hopeless, and says most about the chances just before that."""
    positions, thinker = list(known_positions(game)), thinker_for(game.position)
    counts = range(rng.randrange(min(_STRIDE, len(positions))), len(positions), _STRIDE)
    doubtful = [at for at in counts if abs(thinker.log_odds(positions[at])) < _DOUBTFUL_ODDS]
    return rng.choice(doubtful[-len(doubtful) // 2 :] or counts)


def _fitted(cases: list[tuple[float, ...]]) -> list[float]:
    rows = np.reshape(cases, (-1, len(_UNCHANGED) + 1))
    inputs, outcomes = rows[:, :-1], rows[:, -1]

    def loss(weights: np.ndarray) -> float:
        pull = _STIFFNESS @ (weights - _UNCHANGED) ** 2
        return pull - log_expit(outcomes * (inputs @ weights)).sum()

    return minimize(loss, _UNCHANGED).x.round(3).tolist()
