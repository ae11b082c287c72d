"""Braid's and Fort's steps hide their draws and parks, so they are held against the engine here."""

from itertools import islice, pairwise
from random import Random

import pytest

from backbone.engine import DRAW, Game, Kind
from backbone.solver import Verdict, prepare
from backbone.solver.families import registry
from backbone.solver.families.braid.encoding import Encoding
from backbone.solver.search import probe, schedule
from backbone.solver.search.budget import Budget
from tests.support.cramped_talons import plaited_ending
from tests.support.sampling import slow
from tools.harness.careless import careless_move

RULES = {
    "braid": ("braid", {}),
    "three decks": ("braid", {"decks": 3}),
    "fort": ("fort", {}),
    "take back": ("fort", {"take_back": True}),
}
every_rule = pytest.mark.parametrize(
    "kind", ["fort", *map(slow, ["braid", "three decks", "take back"])]
)


@pytest.fixture(autouse=True)
def _compiled():
    prepare("braid")


def cramped_position(rng, kind, cards_out):
    game, options = RULES[kind]
    rules = Game.deal(game, 1, redeals=rng.choice([0, 0, 1, 2]), **options).position.rules
    return plaited_ending(rng, rules, cards_out, braid=rng.choice([0, 1, 2, 3]))


def reachable(start, may_leave, limit):
    """Yield positions that the engine can reach, and None if there are over `limit`."""
    seen, waiting = {start.key()}, [start]
    while waiting:
        yield (position := waiting.pop())
        for move in position.legal_moves() if may_leave(position) else ():
            after = position.play(move)
            if (key := after.key()) not in seen:
                seen.add(key)
                waiting.append(after)
        if len(seen) > limit:
            yield None
            return


def exhaustive_verdict(start, limit):
    for position in reachable(start, lambda _: True, limit):
        if position is None:
            return Verdict.UNKNOWN
        if position.is_won:
            return Verdict.WINNABLE
    return Verdict.UNWINNABLE


def heights(position):
    rules = position.rules
    names = rules.names(Kind.FOUNDATION)
    return tuple(sorted((rules.piles[name].group, len(position.piles[name])) for name in names))


@every_rule
def test_steps_are_legal_and_reach_each_foundation_that_the_engine_can(kind):
    rng, compared = Random(kind), 0
    for _ in range(40):
        start = cramped_position(rng, kind, rng.randint(15, 20))
        before = heights(start)
        found = list(reachable(start, lambda at, before=before: heights(at) == before, 1500))
        spec = next(registry.plan(start, pruned=False))
        stepped = set()
        for branch in probe.branches(spec, spec.root):
            position = start
            for move in branch.moves:
                position = position.play(move)
            stepped.add(heights(position))
        if found[-1] is not None:
            compared += 1
            assert stepped == set(map(heights, found)) - {before}
    assert compared >= 15


def random_line(rng, game):
    """Play to the end, parking now and then. The line starts once Braid's direction is fixed."""
    while game.move_count < 500 and (move := careless_move(rng, game.position)):
        is_idle = move.target[:1] in ("h", "b") and DRAW in game.legal_moves()
        game.play(DRAW if is_idle and rng.random() < 0.9 else move)
    return [at for at in game.positions if at.direction or not at.base_rank]


def keeps_up(state, first, later, reserve_left):
    """Whether a state has made the later position's foundation moves and parked no other cards."""
    talon = int.from_bytes(state["talon"].tobytes(), "little")
    left = {card.serial for place, card in enumerate(first.talon) if talon >> place & 1}
    return (
        state["heights"] == later.root()["heights"]
        and int(state["reserve"]).bit_count() == len(reserve_left)
        and left >= {card.serial for card in later.talon}
    )


@every_rule
def test_steps_can_follow_any_line_of_the_engine(kind):
    rng, followed = Random(kind), 0
    name, options = RULES[kind]
    for deal in range(1, 7):
        line = random_line(rng, Game.deal(name, deal, redeals=deal % 4, **options))
        spec = next(registry.plan(line[0], pruned=False))._replace(decode=lambda _: [])
        states, first = [spec.root], Encoding(line[0])
        reserve = {card.serial for card in first.reserve}
        for before, position in pairwise(line):
            if heights(position) != heights(before):
                later = Encoding(position)
                reserve &= {card.serial for card in later.reserve}  # Fields hold parked cards too.
                found = (branch for state in states for branch in probe.branches(spec, state))
                distinct = {branch.key: branch.state.struct for branch in found}
                states = [at for at in distinct.values() if keeps_up(at, first, later, reserve)]
                states.sort(key=lambda each: (each["now"], -each["free"], sum(each["free_since"])))
                del states[20:]
                assert states
                followed += 1
    assert followed > 100


def with_two_swapped(rng, position):
    homes = position.rules.names(Kind.FOUNDATION)
    piles = {name: list(cards) for name, cards in position.piles.items() if name not in homes}
    places = [(name, at) for name, cards in piles.items() for at in range(len(cards))]
    (one, here), (other, there) = rng.sample(places, 2)
    piles[one][here], piles[other][there] = piles[other][there], piles[one][here]
    return position.with_piles({name: tuple(cards) for name, cards in piles.items()})


def claimed_losses(rng, kind, cards_out):
    """Wander among positions that the solver calls lost, which leads to the edge of winning."""

    def is_called_lost(position):
        return schedule.run(registry.plan(position), Budget(nodes=1000)).is_lost

    for _ in range(3000):
        position = cramped_position(rng, kind, rng.choice(cards_out))
        for _ in range(8 if is_called_lost(position) else 0):
            yield position
            for _ in range(8):
                if is_called_lost(changed := with_two_swapped(rng, position)):
                    position = changed


@every_rule
def test_the_engine_finds_no_win_where_the_solver_claims_a_loss(kind):
    losses = islice(claimed_losses(Random(kind), kind, range(20, 27)), 40)
    verdicts = [exhaustive_verdict(position, limit=600) for position in losses]
    assert Verdict.WINNABLE not in verdicts
    assert verdicts.count(Verdict.UNWINNABLE) >= 5


@pytest.mark.parametrize("kind", ["braid", "three decks", "fort"])
def test_a_search_without_pruning_finds_no_win_there_either(kind):
    losses = islice(claimed_losses(Random(kind), kind, range(26, 46)), 100)
    budget = 20_000
    found = [schedule.run(registry.plan(at, pruned=False), Budget(nodes=budget)) for at in losses]
    assert not any(conclusion.line for conclusion in found)
    assert sum(conclusion.is_lost for conclusion in found) >= 30


@pytest.mark.parametrize("kind", ["braid", "three decks", "fort"])
def test_pruning_keeps_a_win_from_every_point_of_a_tight_one(kind):
    """The lines come from the search without pruning, so they owe nothing to its rules."""
    rng, checked = Random(kind), 0
    while checked < 400:
        (lost,) = islice(claimed_losses(rng, kind, range(26, 46)), 1)
        for position in (with_two_swapped(rng, lost) for _ in range(6)):
            line = schedule.run(registry.plan(position, pruned=False), Budget(nodes=3000)).line
            for move in (line or ())[:20]:
                assert not schedule.run(registry.plan(position), Budget(nodes=1000)).is_lost
                position = position.play(move)
                checked += 1
