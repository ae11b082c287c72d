"""The service for the page's tests in Node: a line of JSON in, and a line out.

    python -m tests.support.page.service [--coach]

Each `home` that a request names has a database of its own. Without `--coach` the coach is absent,
so that nothing has to be compiled.
"""

import asyncio
import json
import sys
from collections import defaultdict

from backbone import Game
from backbone.coach.worker.client import Coach
from backbone.engine import assist
from backbone.service import Service, call
from backbone.store import Database
from tests.support import pinned
from tools.harness.wins import won_game


def _only_move(position, source):
    moves = [move for move in assist.useful_moves(position) if move.source == source]
    return moves[0] if len(moves) == 1 else None


def _two_in_a_row(position):
    first = _only_move(position, "w")
    return [first] if first and _only_move(position.play(first), "w") else []


def _homeward(position, start):
    return [move for move in assist.home_moves(position) if move.source.startswith(start)]


def _choices(position):
    tops = [(move, position.piles[move.source][-1]) for move in assist.foundation_moves(position)]
    return [move for move, card in tops if position.rules.is_players_choice(position, card)]


WANTED = {
    "home": assist.home_moves,
    "choice": _choices,
    "finish": assist.finishing_moves,
    "two in a row": _two_in_a_row,
    "home from a run": lambda it: [m for m in _homeward(it, "t") if len(it.piles[m.source]) > 1],
    "home from a reserve": lambda it: _homeward(it, "r") if it.piles["w"] else [],
    "home and back": lambda it: [
        move
        for move in assist.home_moves(it)
        if any(back.source == move.target for back in it.play(move).legal_moves())
    ],
}


def pinned_game(name, game="", wanted=""):
    """A game that the tests know by name, and the move or the count that makes it special."""
    found, special = {
        "won": lambda: (won_game(game), ""),
        "lost": lambda: (pinned.lost_game(game), ""),
        "stuck": lambda: (pinned.stuck_game(), ""),
        "thrown": pinned.thrown_game,
        "first where": lambda: pinned.first_where(game, WANTED[wanted]),
    }[name]()
    opening = Game.deal(found.id, found.deal_number).to_record()
    return {"opening": opening, "moves": list(map(str, found.moves)), "special": str(special)}


def _no_coach(receive, ended):
    raise OSError("These tests have none.")


async def main():
    coach = Coach() if "--coach" in sys.argv else Coach(_no_coach)
    services = defaultdict(lambda: Service(Database(None), coach))

    async def answer(id, home, name, request):
        if name == "pinned":
            reply = {"result": pinned_game(**request)}
        else:
            reply = json.loads(await call(services[home], name, json.dumps(request).encode()))
        print(json.dumps({"id": id, **reply}), flush=True)

    async with asyncio.TaskGroup() as answers:
        while line := await asyncio.to_thread(sys.stdin.readline):
            answers.create_task(answer(**json.loads(line)))
    coach.close()


if __name__ == "__main__":
    asyncio.run(main())
