"""Runs a curriculum: rounds of self-play, each trained on at once and again from a buffer."""

import time
from collections import defaultdict, deque
from pathlib import Path
from random import Random

import numpy as np
import torch

from backbone.engine import Game
from backbone.solver.families.registry import simulator_of
from tools.harness.careless import play_carelessly
from tools.training.networks.curricula import CURRICULA, FIRST_DEAL, TrainingPhase
from tools.training.networks.initial_weights import first_weights
from tools.training.networks.self_play import Episode, SelfPlay
from tools.training.networks.torch_network import TorchNetwork

_DEALS_A_ROUND = 16
_GAMES_A_DEAL = 3  # Each shuffles the unseen cards again, which is quicker than dealing.
_GAMES_A_ROUND = _DEALS_A_ROUND * _GAMES_A_DEAL
_EXAMPLES_A_GAME = 600
_RANDOM_START_SHARE, _RANDOM_START_DECISIONS = 0.2, 60
_MOST_CARELESS_MOVES = 170
_BUFFER_ROUNDS = 100
_WARM_UP_ROUNDS = 10  # Adam's first steps are large, and would spoil a trained network.
_EXTRA_NETWORK_RATE = 4  # A family's other networks train only in the last phase, so faster.
_ROUNDS_A_REPORT = 100


class Trainer:
    """Trains a network and those that learn from its games: anew, or from the stored weights."""

    def __init__(self, network: str, scale: float = 1, *, fine_tune: bool = False) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self._curriculum = CURRICULA[network]
        simulator = simulator_of(self._curriculum.family)
        weights = first_weights(simulator, network, fine_tune=fine_tune)
        self.networks = {name: TorchNetwork(each) for name, each in weights.items()}
        self._rounds = [
            (phase, progress)
            for phase in self._curriculum.phases
            for progress in np.linspace(0, 1, max(round(phase.games * scale / _GAMES_A_ROUND), 1))
        ]
        phases = [phase for phase, _ in self._rounds]
        self._first_round = phases.index(phases[-1]) if fine_tune else 0
        self._round = self._first_round
        self._self_play = SelfPlay(simulator, _EXAMPLES_A_GAME * _GAMES_A_ROUND)
        self._buffer = deque(maxlen=_BUFFER_ROUNDS)
        self._wins, self._losses = defaultdict(list), defaultdict(list)

    @property
    def is_finished(self) -> bool:
        return self._round >= len(self._rounds)

    def train(self) -> str:
        """Train for some rounds, and return a line that reports on them."""
        self._wins.clear()
        self._losses.clear()
        for phase, progress in self._rounds[self._round : self._round + _ROUNDS_A_REPORT]:
            self._train_round(phase, progress, np.random.default_rng(self._round))
            self._round += 1
        wins = [f"{name} {np.mean(each):.1%}" for name, each in sorted(self._wins.items())]
        losses = [f"loss of {name} {np.mean(each):.4f}" for name, each in self._losses.items()]
        games = (self._round - self._first_round) * _GAMES_A_ROUND
        return f"{games:,} games, {time.process_time():.0f} s: {', '.join(wins + losses)}"

    def save(self, path: Path) -> None:
        """Write a checkpoint in one step. The buffer is left out, and fills again."""
        states = {
            name: (network.state_dict(), network.optimiser.state_dict())
            for name, network in self.networks.items()
        }
        torch.save((self._round, states), draft := path.with_suffix(".draft"))
        draft.replace(path)

    def resume(self, path: Path) -> None:
        self._round, states = torch.load(path)
        for name, network in self.networks.items():
            network.load_state_dict(states[name][0])
            network.optimiser.load_state_dict(states[name][1])

    def _train_round(self, phase: TrainingPhase, progress: float, rng: np.random.Generator) -> None:
        self._play_round(phase, np.interp(progress, (0, 1), phase.partial_rewards), rng)
        self._buffer.append(latest := self._self_play.take_examples())
        earlier = self._buffer[rng.integers(len(self._buffer))]
        rate = np.interp(progress, (0, 1), phase.learning_rates)
        rate *= min((self._round - self._first_round + 1) / _WARM_UP_ROUNDS, 1)
        for index, (name, network) in enumerate(self.networks.items()):
            if index == 0 or phase is self._curriculum.phases[-1]:
                own_rate = float(rate * (_EXTRA_NETWORK_RATE if index else 1))
                self._losses[name].append(network.train_on(*latest, own_rate, rng))
                network.train_on(*earlier, own_rate, rng)

    def _play_round(
        self, phase: TrainingPhase, partial_reward: float, rng: np.random.Generator
    ) -> None:
        weights = next(iter(self.networks.values())).weights()
        first = FIRST_DEAL + self._round * _DEALS_A_ROUND
        for game in map(self._opening, range(first, first + _DEALS_A_ROUND)):
            for _ in range(_GAMES_A_DEAL):
                starts_at_random = rng.random() < _RANDOM_START_SHARE
                episode = Episode(
                    seed=int(rng.integers(2**60)),
                    memory=rng.random() >= phase.no_memory_share,
                    random_decisions=int(rng.integers(_RANDOM_START_DECISIONS)) * starts_at_random,
                    partial_reward=float(partial_reward),
                    td_lambda=phase.td_lambda,
                )
                is_won = self._self_play.play(game, weights, phase.limits, episode)
                is_standard = game.position.rules == game.variant.rules()
                if is_standard and not starts_at_random and not game.moves:
                    self._wins[game.id + " without memory" * (not episode.memory)].append(is_won)

    def _opening(self, number: int) -> Game:
        """Deal a game. Some start carelessly, or the network would never see such positions."""
        game, rng = self._curriculum.deal(number), Random(f"opening {number}")
        if rng.random() < self._curriculum.careless_share:
            play_carelessly(game, rng, rng.random() ** 3, rng.randrange(_MOST_CARELESS_MOVES))
        return game
