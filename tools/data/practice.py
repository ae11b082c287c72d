"""Find the shipped practice positions, in which one move is clearly best on what can be seen.

It takes 10 minutes of CPU. `--refresh` only rates the shipped positions again, and drops those that
no longer have one best move. `--check` plays the two best moves out over shuffled stocks.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import count
from random import Random

from backbone import Game, hint
from backbone.coach.lessons.practice import FILE, shipped_puzzles
from backbone.engine import CATALOGUE, DRAW, Kind
from backbone.players.fair import Level, MoveChance, judge, play_out, position_chance, prepare
from backbone.players.fair.chances import chance_after
from backbone.players.fair.knowledge import on_the_table
from tools.harness.careless import play_carelessly

GAMES = (
    *("backbone", "backbone-one-pass", "backbone-plus", "casket", "well", "very-well"),
    *("long-braid", "fort", "braid"),  # Such positions are rare here, so these get the time left.
)
FIRST_DEAL = 70_000_001  # far from any that a player would pick, or that the fair player learned on
POSITIONS = 12  # a game
GAP = 0.12
HOPELESS = 0.1


def choices(game: Game, seed: int = 0) -> list[MoveChance]:
    """Rank the moves, less those that are as good as the best and only put it off, or equal it."""
    table = judge(game, Level.TABLE, seed)
    best, *others = table.ranked()
    position = game.position

    def is_a_choice(other: MoveChance) -> bool:
        after = position.play(other.move)
        if after.key() == position.play(best.move).key():
            return False
        puts_it_off = bool(other.move.target) and best.move in after.legal_moves()
        return not puts_it_off or table.is_worse(other.move)

    return [best, *filter(is_a_choice, others)]


def slips(name: str, deal: int) -> Iterator[Game]:
    """Yield the positions in which the careless player's move, or a draw, costs much of the chance.

    They are all of the first round, where memory is no help.
    """
    game = play_carelessly(Game.deal(name, deal))
    before = 0.0
    for played, position in enumerate(map(on_the_table, game.positions)):
        if position.round > 1 or not position.piles["s"]:
            return
        if before - (chance := position_chance(position)) >= GAP:
            yield game.up_to(played - 1)
        if (before := chance) < HOPELESS or played == game.move_count:
            return
        target = position.rules.piles.get(game.moves[played].target)
        is_placed = target and target.kind is not Kind.FOUNDATION
        may_wait = is_placed and DRAW in position.legal_moves()
        if may_wait and chance - chance_after(position, DRAW, Level.TABLE) >= GAP:
            yield game.up_to(played)


def puzzle_of(game: Game) -> dict[str, object] | None:
    """None unless one move is clearly best, with either of two seeds."""
    plan = advice.plan if (advice := hint(game)) else ()
    for seed in (1, 0):
        if not plan or len(ranked := choices(game, seed)) < 2 or ranked[0].move != plan[0]:
            return None
        if ranked[0].chance - ranked[1].chance < GAP:
            return None
    return {
        "deal": game.deal_number,
        "moves": " ".join(map(str, game.moves)),
        "best": " ".join(map(str, plan)),
        "chances": [round(each.chance, 2) for each in ranked[:2]],
    }


def puzzles(name: str, seconds: float) -> Iterator[dict[str, object]]:
    """One a deal at most. Holding back may not be the answer to most."""
    deadline, found, draws = time.process_time() + seconds, 0, 0
    for deal in count(FIRST_DEAL):
        if found == POSITIONS or time.process_time() > deadline:
            return
        for puzzle in filter(None, map(puzzle_of, slips(name, deal))):
            is_draw = puzzle["best"] == "draw"
            if not is_draw or draws < min(POSITIONS / 2, found - draws + 3):
                found, draws = found + 1, draws + is_draw
                yield puzzle
                break


def make(seconds: float) -> None:
    for name in GAMES:
        prepare(CATALOGUE[name].family)
    made, end = {}, time.process_time() + seconds
    for at, name in enumerate(GAMES):
        made[name] = list(puzzles(name, (end - time.process_time()) / (len(GAMES) - at)))
        print(f"{name}: {len(made[name])}", flush=True)
    write(made)


def refresh() -> None:
    rated = {
        name: list(filter(None, (puzzle_of(Game.from_record(each.record)) for each in listed)))
        for name, listed in shipped_puzzles().items()
    }
    write(rated)


def write(made: dict[str, list[dict]]) -> None:
    """Store each game's positions, the plainest first."""
    games = []
    for name, found in made.items():
        found.sort(key=lambda it: it["chances"][1] - it["chances"][0])
        games += [f'"{name}": [\n' + ",\n".join(map(json.dumps, found)) + "\n]"] * bool(found)
    FILE.write_text("{\n" + ",\n".join(games) + "\n}\n", encoding="utf-8")


def check(shuffles: int) -> None:
    rng, wins, claimed, games = Random(0), [0, 0], [0.0, 0.0], 0
    for puzzle in (each for listed in shipped_puzzles().values() for each in listed):
        game = Game.from_record(puzzle.record)
        best = puzzle.mistake.better[0]
        rival = next(each.move for each in choices(game) if str(each.move) != best)
        for _ in range(shuffles):
            twin, games = game.sample(rng.getrandbits(32)), games + 1
            for which, move in enumerate((best, rival)):
                (trial := twin.up_to(twin.move_count)).play(move)
                wins[which] += play_out(trial, memory=False)
                claimed[which] += puzzle.mistake.chances[which]
    for name, won, said in zip(("best", "next best"), wins, claimed, strict=True):
        print(f"The {name} move won {won / games:.0%} of {games}, against {said / games:.0%} said.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600, help="of CPU, for all the games")
    parser.add_argument("--check", type=int, metavar="SHUFFLES", help="for each position")
    parser.add_argument("--refresh", action="store_true")
    arguments = parser.parse_args()
    if arguments.check:
        check(arguments.check)
    elif arguments.refresh:
        refresh()
    else:
        make(arguments.seconds)
