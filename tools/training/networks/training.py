"""Runs a course: rounds of self-play, each learned from at once and again later."""

import time
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import count
from random import Random

import numpy as np
import torch

from backbone.players.fair.knowledge import remember
from backbone.players.fair.lookahead import ROOT, new_judge, new_tree
from backbone.solver.families.registry import simulator_of
from tools.harness.careless import play_carelessly
from tools.training.networks.courses import COURSES, FIRST_DEAL, Term
from tools.training.networks.learner import Learner
from tools.training.networks.self_play import Match, build_self_play, new_decisions, new_examples

_GAMES_A_ROUND = 48
_GAMES_A_DEAL = 3  # Each hides the unseen cards anew, which is quicker than dealing.
_CARELESS_GAMES, _CARELESS_DECISIONS = 0.2, 60
_LATEST_TAKEOVER = 170
_ROUNDS_KEPT = 100  # Playing costs several times more than learning again from an earlier round.
_LATECOMERS_PACE = 4
_REPORTS = 6


class Training:
    def __init__(self, family: str) -> None:
        torch.manual_seed(0)
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self._simulator, self._course = simulator_of(family), COURSES[family]
        self._learners = {name: Learner(rows) for name, rows in self._simulator.networks.items()}
        self._rng, self._deals = np.random.default_rng(0), count(FIRST_DEAL)
        self._examples, self._decisions = new_examples(600 * _GAMES_A_ROUND), new_decisions()
        self._contexts, self._lessons = {}, deque(maxlen=_ROUNDS_KEPT)
        self._wins = defaultdict(list)

    def run(self, scale: float) -> Iterator[dict[str, np.ndarray]]:
        """Yield the networks after each term. All but the player's own learn only in the last."""
        for term in self._course.terms:
            names = list(self._learners)[: None if term is self._course.terms[-1] else 1]
            self._run_term(term._replace(games=round(term.games * scale)), names)
            yield {name: self._learners[name].weights() for name in names}

    def _run_term(self, term: Term, names: list[str]) -> None:
        rounds = max(term.games // _GAMES_A_ROUND, 1)
        rates, consolations = (
            np.linspace(*term.rates, rounds),
            np.linspace(*term.consolations, rounds),
        )
        for number, rate, consolation in zip(count(1), rates, consolations):
            size = self._play_round(term, consolation)
            features = self._examples.features(size, max(self._simulator.networks.values()))
            self._lessons.append((features.copy(), self._examples.targets[:size].copy()))
            for lesson in self._lessons[-1], self._lessons[self._rng.integers(len(self._lessons))]:
                for place, name in enumerate(names):
                    pace = _LATECOMERS_PACE if place else 1
                    self._learners[name].learn(*lesson, pace * rate, self._rng)
            if number * _REPORTS // rounds > (number - 1) * _REPORTS // rounds:
                self._report(number * _GAMES_A_ROUND)

    def _play_round(self, term: Term, consolation: float) -> int:
        simulator, rng, size = self._simulator, self._rng, 0
        network, self_play = (
            next(iter(self._learners.values())).weights(),
            build_self_play(simulator),
        )
        for _ in range(_GAMES_A_ROUND // _GAMES_A_DEAL):
            game = self._course.deal(next(self._deals))
            if (opener := Random(f"{game.deal_number}")).random() < self._course.taken_over:
                play_carelessly(
                    game, opener, opener.random() ** 3, opener.randrange(_LATEST_TAKEOVER)
                )
            (*_, position), _, unseen = remember(game)
            rules, scored = position.rules, position.score - game.positions[0].score
            # A context remembers what it has worked out, but would be wasted on rare rules.
            is_standard = rules == game.variant.rules()
            start = simulator.encode(position, unseen, self._contexts.get(rules))
            if is_standard:
                self._contexts[rules] = start.context
            judge, tree = new_judge(start.context, network), new_tree(term.reach, start.roots[0])
            codes = np.array([card.code for card in unseen], np.int8)
            for number in range(_GAMES_A_DEAL):
                tree.states[ROOT] = start.roots[number % len(start.roots)]
                careless = int(rng.integers(_CARELESS_DECISIONS) * (rng.random() < _CARELESS_GAMES))
                match = Match(
                    rng.permutation(codes),
                    scored,
                    careless,
                    consolation,
                    term.trace,
                    int(rng.integers(2**60)),
                )
                size, is_won = self_play(judge, tree, match, self._decisions, self._examples, size)
                if is_standard and not careless and not game.moves:
                    self._wins[game.id].append(is_won)
        return size

    def _report(self, games: int) -> None:
        rates = ", ".join(
            f"{name} {np.mean(wins):.1%}" for name, wins in sorted(self._wins.items())
        )
        print(f"{games:,} games, {time.process_time():.0f} s: {rates}", flush=True)
        self._wins.clear()
