"""Fit the weights of `players.fair.calibration` to games of the real fair players.

python -m tools.training.networks.calibrating [NETWORK ...] [--games N] [--cases FOLDER]

With `--cases`, the games played are kept there, and a later run plays only those still missing.
"""

import argparse
import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from backbone.engine import CATALOGUE, Game
from backbone.players.fair import Level, calibration, fair_move, position_chance
from backbone.players.fair.calibration import STAGES, Evidence, Fit
from backbone.players.fair.chances import PROVED, weigh
from backbone.players.fair.knowledge import on_the_table, position_at
from backbone.solver.families.registry import simulator_of
from tools.harness.careless import play_carelessly
from tools.training.networks.curricula import CURRICULA, Curriculum

FIRST_DEAL = 9_000_000  # Apart from those that are trained on.
_CARELESS_GAMES, _CARELESS_MOVES = 0.75, 250
_STRIDE, _SHARE_KEPT = 2, (0.5, 0.95)
_MOVES_A_CASE = 12  # Not so many a game: lost games are shorter, and would count for more.
_CASE_WEIGHT = 0.3  # The cases of one game share its result, so each is less than one trial.
_UNCHANGED = np.array([0.0, 1.0, 0.0, 0.0, 0.0, 0.0])
_STIFFNESS = np.array([1.0, 4.0, 0.5, 2.0, 0.5, 1.0])  # How hard each is pulled towards no change.
_OFFSET_STIFFNESS = 8.0

Case = tuple[str, tuple[float, ...], bool]
"""A stage, the inputs, and whether the game was won."""


def fit_calibration(network: str, games: int, kept: Path) -> dict[str, Fit]:
    """Play the games that `kept` lacks, adding a line to it for each, and fit every stage."""
    done = kept.read_text().splitlines() if kept.exists() else []
    with kept.open("a") as file:
        for number in range(FIRST_DEAL + len(done), FIRST_DEAL + games):
            done.append(json.dumps(list(_cases(network, opening(CURRICULA[network], number)))))
            print(done[-1], file=file, flush=True)
    rows = defaultdict(list)
    for number, line in enumerate(done, FIRST_DEAL):
        game = _standard_deal(CURRICULA[network], number).id
        for stage, inputs, is_won in json.loads(line):
            rows[stage].append((game, inputs, is_won))
    return {stage: fitted(rows[stage]) for stage in STAGES}


def _standard_deal(curriculum: Curriculum, number: int) -> Game:
    """Deal each of the curriculum's standard games equally often.

    The network underrates house rules, so a fit to those too would overrate the standard games.
    """
    games = {it: 1 for it in curriculum.games if it in CATALOGUE}
    return curriculum._replace(games=games).deal(number)


def opening(curriculum: Curriculum, number: int) -> Game:
    """Deal a standard game, and start most carelessly."""
    # The number alone, of either sign, would repeat the draw that chose the game.
    game, rng = _standard_deal(curriculum, number), Random(f"player {number}")
    if rng.random() >= _CARELESS_GAMES:
        return game
    play_carelessly(game, rng, rng.random() ** 3, _CARELESS_MOVES)
    return game.up_to(doubtful_move(game, rng))


def _cases(network: str, start: Game) -> Iterator[Case]:
    """Let each of the network's players take over, and sample its positions."""
    simulator = simulator_of(start.position.rules.family)
    has_stock_to_recall = start.position.redeals_left or start.position.round > 1
    for level in [Level.TABLE, Level.MEMORY] if has_stock_to_recall else [Level.TABLE]:
        if simulator.network(memory=level is Level.MEMORY) != network:
            continue
        game, found, is_won = start.up_to(start.move_count), [], None
        while is_won is None:
            if (game.move_count - start.move_count) % _MOVES_A_CASE == 0:
                weighed = weigh(position_at(game, level), level)
                if isinstance(weighed, Evidence):
                    found.append(weighed)
                elif weighed in PROVED.values():
                    is_won = bool(weighed)  # A proof saves playing the rest.
                    break
            if move := fair_move(game, memory=level is Level.MEMORY):
                game.play(move)
            else:
                is_won = game.is_won
        yield from ((each.stage, each.inputs, is_won) for each in found if each.network == network)


def doubtful_move(game: Game, rng: Random) -> int:
    """Find where careless play has first lost a random share of the chance, or else its end.

    The later moves must have no say. They depend on the hidden cards, so a choice among all the
    doubtful positions would favour those whose hidden cards lie badly.
    """
    counts = range(0, len(positions := game.positions), _STRIDE)
    limit = position_chance(on_the_table(positions[0])) * rng.uniform(*_SHARE_KEPT)
    below = (at for at in counts if position_chance(on_the_table(positions[at])) < limit)
    return next(below, game.move_count)


def fitted(cases: list[tuple[str, list[float], bool]]) -> Fit:
    """Fit one stage. A case is a game's id, the inputs, and whether the game was won."""
    games, size = sorted({game for game, _, _ in cases}), len(_UNCHANGED)
    games = games if len(games) > 1 else []
    rows = [[*inputs, *(game == each for each in games)] for game, inputs, _ in cases]
    inputs = np.reshape(rows, (-1, size + len(games)))
    outcomes = np.array([1 if is_won else -1 for _, _, is_won in cases])
    unchanged = np.pad(_UNCHANGED, (0, len(games)))
    stiffness = np.pad(_STIFFNESS, (0, len(games)), constant_values=_OFFSET_STIFFNESS)

    def loss(weights: np.ndarray) -> float:
        pull = stiffness @ (weights - unchanged) ** 2
        return pull - _CASE_WEIGHT * log_expit(outcomes * (inputs @ weights)).sum()

    found = minimize(loss, unchanged).x.round(3).tolist()
    return Fit(weights=found[:size], offsets=dict(zip(games, found[size:], strict=True)))


def store(network: str, fits: dict[str, Fit]) -> None:
    """Replace one network's fits in the shipped file."""
    file = Path(str(calibration.FILE))
    stored = json.loads(file.read_bytes()) | {network: fits}
    lines = (f"  {json.dumps(name)}: {json.dumps(each)}" for name, each in stored.items())
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("networks", nargs="*", default=list(CURRICULA), metavar="NETWORK")
    parser.add_argument("--games", type=int, help="for each network")
    parser.add_argument("--cases", type=Path, metavar="FOLDER")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        (folder := arguments.cases or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for name in arguments.networks:
            games = arguments.games or CURRICULA[name].calibration_games
            store(name, fit_calibration(name, games, folder / f"{name}.jsonl"))


if __name__ == "__main__":
    main()
