"""Find the shipped practice positions, in which one move is clearly best on what can be seen.

It takes 3 minutes of CPU. `--check` plays the best and the next best move out over shuffled stocks.
"""

import argparse
import json
import time
from collections.abc import Iterator
from itertools import count
from random import Random

from backbone import Game, Move
from backbone.coach.fair import MoveChance, analyse, fair_move, fair_plan, play_out, prepare
from backbone.coach.fair.knowledge import BLANK, blanked_game
from backbone.coach.practice import FILE, shipped_puzzles
from backbone.engine import CATALOGUE
from backbone.engine.assist import foundation_moves, safe_move, useful_moves

GAMES = (
    *("backbone", "backbone-one-pass", "backbone-plus", "braid", "long-braid"),
    *("big-braid", "fort", "casket", "well", "very-well"),
)
FIRST_DEAL = 70_000_001  # far from any that a player would pick, or that the fair player learned on
POSITIONS = 12  # a game
LONGEST_PLAN = 3
GAP = 0.15
SLIP = 0.1  # how often the player draws without thinking, so that some games get tight
HOPELESS = 0.2


def choices(game: Game, seed: int = 0) -> list[MoveChance]:
    """Rank the moves that lead to different positions, best first."""
    ranked: dict[object, MoveChance] = {}
    for each in analyse(game, seed):
        ranked.setdefault(game.position.play(each.move).key(), each)
    return list(ranked.values())


def is_worth_weighing(game: Game, best: Move) -> bool:
    """Leave out a position with no choice, or whose answer is the only card that can go home."""
    position = game.position
    scoring = set(foundation_moves(position)).intersection(useful_moves(position))
    return bool(useful_moves(position)) and not safe_move(position) and scoring != {best}


def puzzle_of(name: str, deal: int) -> dict[str, object] | None:
    """Play the first round, where memory is no help, up to the first clear choice."""
    game, rng = Game.deal(name, deal), Random(deal)
    while game.position.round == 1 and (best := fair_move(game)):
        if is_worth_weighing(game, best) and len(ranked := choices(game)) > 1:
            first, second = ranked[:2]
            if first.chance < HOPELESS:
                break
            if first.chance - second.chance >= GAP and is_confirmed(game, best):
                moves = " ".join(map(str, game.moves))
                chances = [round(first.chance, 2), round(second.chance, 2)]
                plan = " ".join(map(str, fair_plan(game)[:LONGEST_PLAN]))
                return {"deal": deal, "moves": moves, "best": plan, "chances": chances}
        turns = [move for move in game.legal_moves() if not move.target]
        game.play(turns[0] if turns and rng.random() < SLIP else best)
    return None


def is_confirmed(game: Game, best: Move) -> bool:
    first, second = choices(game, seed=1)[:2]
    return first.move == best and first.chance - second.chance >= GAP


def puzzles(name: str, seconds: float) -> Iterator[dict[str, object]]:
    prepare(CATALOGUE[name].family)
    deadline, found = time.process_time() + seconds, 0
    for deal in count(FIRST_DEAL):
        if found == POSITIONS or time.process_time() > deadline:
            return
        if puzzle := puzzle_of(name, deal):
            found += 1
            yield puzzle


def make(seconds: float) -> None:
    made, end = {}, time.process_time() + seconds
    for at, name in enumerate(GAMES):
        found = list(puzzles(name, (end - time.process_time()) / (len(GAMES) - at)))
        print(f"{name}: {len(found)}", flush=True)
        if found:
            made[name] = sorted(found, key=lambda it: it["chances"][1] - it["chances"][0])
    games = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, its)) + "\n]" for name, its in made.items()
    )
    FILE.write_text("{\n" + ",\n".join(games) + "\n}\n", encoding="utf-8")


def reshuffled(game: Game, rng: Random) -> Game:
    """The same game so far, with the cards that have not shown in another order."""
    blanks = [card is BLANK for card in blanked_game(game).pack]
    unseen = [card for card, is_blank in zip(game.pack, blanks, strict=True) if is_blank]
    rng.shuffle(unseen)
    pack = [unseen.pop() if blank else card for card, blank in zip(game.pack, blanks, strict=True)]
    twin = Game.from_pack(game.id, pack)
    for move in game.moves:
        twin.play(move)
    return twin


def check(shuffles: int) -> None:
    rng, wins, claimed, games = Random(0), [0, 0], [0.0, 0.0], 0
    for puzzle in (each for listed in shipped_puzzles().values() for each in listed):
        game = Game.from_record(puzzle.record)
        best = puzzle.mistake.better[0]
        rival = next(each.move for each in choices(game) if str(each.move) != best)
        for _ in range(shuffles):
            twin, games = reshuffled(game, rng), games + 1
            for which, move in enumerate((best, rival)):
                (trial := twin.up_to(twin.move_count)).play(move)
                wins[which] += play_out(trial)
                claimed[which] += puzzle.mistake.chances[which]
    for name, won, said in zip(("best", "next best"), wins, claimed, strict=True):
        print(f"The {name} move won {won / games:.0%} of {games}, against {said / games:.0%} said.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=180, help="of CPU, for all the games")
    parser.add_argument("--check", type=int, metavar="SHUFFLES", help="for each position")
    arguments = parser.parse_args()
    check(arguments.check) if arguments.check else make(arguments.seconds)
