"""Random use of the service, held against a plain model of attempts and results."""

import itertools
import random
from dataclasses import dataclass, field, replace
from functools import cache

import pytest

from backbone import Game
from backbone.engine import assist
from tools.harness.wins import won_game

WIN = won_game("fort")
LINE = [str(move) for move in WIN.moves]
DEALS = (WIN.deal_number, WIN.deal_number, "2")


@cache
def position(deal, moves):
    return position(deal, moves[:-1]).play(moves[-1]) if moves else Game.deal("fort", deal).position


@dataclass(eq=False)
class Attempt:
    deal: str
    done: list = field(default_factory=list)  # undo steps, each a list of moves
    undone: list = field(default_factory=list)
    played: bool = False
    helped: bool = False
    won: bool = False
    id: int = 0
    last_action: int = 0

    @property
    def moves(self):
        return [move for step in self.done for move in step]

    @property
    def whole(self):
        return [move for step in self.done + self.undone for move in step]

    @property
    def position(self):
        for count in range(0, len(self.moves), 100):  # keeps the recursion shallow
            position(self.deal, tuple(self.moves[:count]))
        return position(self.deal, tuple(self.moves))

    @property
    def finish(self):
        return [str(move) for move in assist.finishing_moves(self.position)]

    @property
    def is_won(self):
        return self.won or (self.played and bool(self.finish))

    def seek(self, count):
        steps, self.done, self.undone = self.done + self.undone, [], []
        for step in steps:
            self.done += filter(None, [step[:count]])
            self.undone += filter(None, [step[count:]])
            count = max(0, count - len(step))


class Model:
    def __init__(self):
        self.attempts, self.results, self.helped_deals, self.current = [], [], set(), None
        self.clock = itertools.count()

    def show(self, attempt):
        if self.current not in (None, attempt):
            self.leave(self.current, is_for_good=False)
        if attempt not in self.attempts:
            self.attempts.append(attempt)
        self.current = attempt

    def leave(self, attempt, is_for_good):
        if attempt.played and attempt not in self.results:
            if attempt.finish:
                count = len(attempt.moves)
                attempt.seek(len(attempt.whole))
                if not attempt.finish:
                    attempt.seek(count)
                attempt.done, attempt.undone = [*attempt.done, attempt.finish], []
                attempt.won = True
            if attempt.won or is_for_good:
                self.results.append(attempt)

    def start_copy(self):
        old = self.current
        self.current = replace(old, done=[*old.done], undone=[*old.undone], played=False, won=False)
        self.attempts.append(self.current)

    def go_back(self):
        """A lost game is open again, unless a win has followed it."""
        if self.current in self.results:
            since = (it for it in self.attempts if it.last_action >= self.current.last_action)
            if any(each.is_won for each in since):
                self.start_copy()
            else:
                self.results.remove(self.current)

    def seek(self, count):
        self.go_back()
        self.current.seek(count)
        self.current.last_action = next(self.clock)

    def play(self, moves):
        self.go_back()
        attempt, count = self.current, len(self.current.moves)
        is_same_line = attempt.whole[count : count + len(moves)] == moves
        whole = replace(attempt, done=attempt.done + attempt.undone)
        if not attempt.played and is_same_line and whole.position.is_won:
            return attempt.seek(count + len(moves))
        for other in self.attempts:
            if other is not attempt:
                self.leave(other, is_for_good=True)
        attempt.done, attempt.undone, attempt.played = [*attempt.done, moves], [], True
        attempt.last_action = next(self.clock)
        attempt.helped |= attempt.deal in self.helped_deals
        attempt.won = attempt.position.is_won
        self.results += [attempt] * attempt.won
        return None

    @property
    def marks(self):
        decided = [each for each in self.attempts if each.is_won and each not in self.results]
        results = sorted(self.results + decided, key=lambda each: each.last_action)
        return "".join("WH"[each.helped] if each.is_won else "L" for each in results)


class Run:
    """Each step is made in the service and in the model."""

    def __init__(self, caller, seed):
        self.caller, self.random, self.model = caller, random.Random(seed), Model()
        self.saved = {}  # every line that must still be in the history, by id
        self.new_deal()

    def new_deal(self):
        deal = self.random.choice(DEALS)
        self.table = self.caller.deal("fort", deal)
        self.model.show(Attempt(deal))

    def restart(self):
        self.table = self.caller("deal_again", id=self.table["id"])["table"]
        self.model.show(Attempt(self.model.current.deal))

    def resume(self):
        attempt = self.random.choice(self.model.attempts[-8:])
        self.table = self.caller.resume({"id": attempt.id})
        self.model.show(attempt)

    def play(self, moves=None):
        legal = [str(move) for move in self.model.current.position.legal_moves()]
        for move in moves or self.random.sample(legal, min(1, len(legal))):
            if self.model.current.undone and not self.model.current.won:
                self.saved.pop(self.table["id"], None)  # the one way in which moves may go
            self.table = self.caller.play(self.table, move)
            self.model.play([move])

    def play_well(self):
        attempt = self.model.current
        if attempt.deal == WIN.deal_number and attempt.moves == LINE[: len(attempt.moves)]:
            end = self.random.choice([len(attempt.moves) + 9, len(LINE) - 2, len(LINE), len(LINE)])
            self.play(LINE[len(attempt.moves) : end])

    def undo(self):
        if done := self.model.current.done:
            self.table = self.caller.act(self.table, "undo")
            self.model.seek(len(self.model.current.moves) - len(done[-1]))

    def redo(self):
        if undone := self.model.current.undone:
            self.table = self.caller.act(self.table, "redo")
            self.model.seek(len(self.model.current.moves) + len(undone[0]))

    def try_again(self):
        if played := len(self.model.current.moves):
            count = self.random.randrange(played)
            self.table = self.caller.on(self.table, "take_over", count=count)["table"]
            self.model.start_copy()
            self.model.current.seek(count)

    def help(self):
        if self.random.random() < 0.3:
            self.caller.on(self.table, "hint")
            self.model.helped_deals.add(self.model.current.deal)

    def look(self):
        self.caller.on(self.table, "look", count=self.random.randrange(9))

    def reopen(self):
        if self.model.current.finish:  # what follows its being left is tested in tests/store
            return
        self.caller.reopen()
        self.table = self.caller("open_link")["table"]

    def check(self):
        model, figures = self.model, self.caller.figures("fort")
        model.current.id = self.table["id"]
        assert self.table["move_count"] == len(model.current.moves)
        assert self.table["can_redo"] == bool(model.current.undone)
        played = [each for each in model.attempts if each.played]
        runs = [len(run) for run in model.marks.split("L")]
        assert (figures.played, figures.recent) == (len(played), model.marks[-40:])
        assert (figures.won_unaided, figures.won_with_help) == tuple(map(model.marks.count, "WH"))
        assert (figures.streak, figures.best_streak) == (runs[-1], max(runs))
        history = {game["id"]: game for game in self.caller.history()}
        assert {
            id: (game["move_count"], game["won"], bool(game["help"]))
            for id, game in history.items()
        } == {each.id: (len(each.moves + each.finish), each.is_won, each.helped) for each in played}
        for id in history.keys() | self.saved.keys():
            line, earlier = self.caller.moves(id), self.saved.get(id, [])
            assert id in history
            assert line[: len(earlier)] == earlier
            self.saved[id] = line


STEPS = (
    *[Run.play, Run.play_well, Run.undo] * 3,
    *(Run.new_deal, Run.new_deal, Run.restart, Run.resume, Run.resume, Run.redo),
    *(Run.try_again, Run.help, Run.look, Run.reopen),
)


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_the_history_and_the_statistics_equal_the_models(caller, seed):
    run = Run(caller, seed)
    run.check()
    for _ in range(100):
        run.random.choice(STEPS)(run)
        run.check()
    assert len(set(run.model.marks)) > 1
