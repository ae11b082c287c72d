"""Measure how many hints give a purpose, over whole games played by following them."""

import argparse
import time
from collections import Counter
from statistics import median, quantiles

from backbone import Game, Position
from backbone.coach.hints.hint import advise
from backbone.engine import CATALOGUE
from backbone.engine.assist import safe_move, useful_moves
from backbone.players.fair import prepare
from backbone.wording import move_words, reason_words


def has_real_choice(position: Position) -> bool:
    """Two moves or more would change the position differently, and none is known to be safe."""
    moves = [*useful_moves(position), *(move for move in position.legal_moves() if not move.target)]
    return len({position.play(move).key() for move in moves}) > 1 and not safe_move(position)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--deals", type=int, default=10, help="play deals 1 to this")
    parser.add_argument("--read", action="store_true", help="print every hint")
    arguments = parser.parse_args()
    print("| game | real choices | with a purpose | chances alone | median | 99th percentile |")
    print("|---|--:|--:|--:|--:|--:|")
    every_kind: Counter[str] = Counter()
    for name in arguments.games:
        prepare(CATALOGUE[name].family)
        kinds: Counter[str] = Counter()
        purposes, times = 0, []
        for deal in range(1, arguments.deals + 1):
            game = Game.deal(name, deal)
            while True:
                started = time.process_time()
                if not (advice := advise(game)):
                    break
                times.append(1000 * (time.process_time() - started))
                position, move, reason = game.position, advice.plan[0], advice.reasons[0]
                if is_real := has_real_choice(position):
                    kinds[reason.purpose.why if reason.purpose else "chances"] += 1
                    purposes += bool(reason.purpose)
                if arguments.read:
                    words = move_words(position, move), reason_words(position, reason)
                    print(f"{game.move_count:3}", "*" if is_real else " ", *words)
                game.play(move)
        total = kinds.total()
        shares = f"{purposes / total:.0%} | {kinds['chances'] / total:.0%}"
        speed = f"{median(times):.0f} ms | {quantiles(times, n=100)[-1]:.0f} ms"
        print(f"| `{name}` | {total:,} | {shares} | {speed} |", flush=True)
        every_kind += kinds
    total = every_kind.total()
    print("\n" + ", ".join(f"{why} {count / total:.1%}" for why, count in every_kind.most_common()))


if __name__ == "__main__":
    main()
