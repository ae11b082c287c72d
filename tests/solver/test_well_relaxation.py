"""What Well's relaxation remembers from one question must not mislead the next."""

from collections import Counter

from backbone.engine import Card, Game
from backbone.solver.families.registry import plan
from backbone.solver.families.well.encoding import encode
from backbone.solver.search.budget import Budget
from backbone.solver.search.schedule import run
from tests.support.pinned import arranged


def with_the_rest_in_the_stock(position):
    rest = Counter(2 * list(range(52)))
    rest.subtract(card.code for cards in position.piles.values() for card in cards)
    return position.with_piles({"s": tuple(map(Card.from_code, rest.elements()))})


def test_a_table_whose_only_way_on_is_back_is_not_dead():
    """The queens stop every foundation, and only the outer row, if empty, can take a heart."""
    rows = {"f1": "KC", "t1": "KC AC", "t2": "9S", "t3": "9D", "t4": "9S"}
    reserves = {"r1": "QC QC 2H", "r2": "QS QS 2H", "r3": "QH QH 3H", "r4": "QD QD 3H"}
    start = with_the_rest_in_the_stock(arranged("well", **rows, **reserves))
    spec = next(plan(start))
    spec.context.ordering.row_splits = -1000  # The ace is then tried on the outer row first.
    spec.context.goal = 11
    for position in (start, start.play("t1-o1")):
        assert not run([spec._replace(root=encode(position))], Budget(nodes=20)).is_lost


def test_running_out_of_patience_proves_nothing():
    spec = next(plan(Game.deal("well", 1).position))
    spec.context.board_limit = spec.context.next_board_limit = 1
    assert not run([spec], Budget(nodes=50)).is_lost
