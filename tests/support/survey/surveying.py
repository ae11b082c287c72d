"""What the survey's tests share: one game and budget, and verdicts found without a survey."""

import csv
from functools import cache

from backbone import Game, solve
from backbone.survey import survey

GAME = "long-braid"
NODES = 500  # So few that some deals are left unknown.


@cache
def expected(deal, nodes=NODES):
    return solve(Game.deal(GAME, deal).position, nodes=nodes).verdict.value


def expected_rows(deals, nodes=NODES):
    return [(deal, expected(deal, nodes)) for deal in deals]


def read_rows(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def verdicts(path):
    """Every row's deal and verdict, in order of deal, so that a doubled row shows."""
    return sorted((int(row["deal"]), row["verdict"]) for row in read_rows(path))


def deals_run(deals, out, game=GAME, **details):
    """Survey into a file, and return how many deals that call had to do."""
    totals = [0]
    details = {"nodes": NODES, "jobs": 1} | details
    survey(game, deals, out=out, progress=lambda _, total: totals.append(total), **details)
    return totals[-1]
