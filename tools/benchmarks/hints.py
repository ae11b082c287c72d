"""Measure the reasons of hints, over whole games played by following them.

A reason should be a cause. So where it names a card that the obvious other move would harm, that
card is swapped for a harmless one, to see whether the coach's preference goes. As a control, a
card that the reason doesn't name is swapped instead.
"""

import argparse
import time
from collections import Counter
from math import log
from random import Random
from statistics import median, quantiles

from backbone import Card, Game, Position
from backbone.coach.hints.hint import advise
from backbone.coach.hints.reasons import Reason, Spot, Why, positions
from backbone.engine import CATALOGUE, Move
from backbone.engine.assist import safe_move, useful_moves
from backbone.players.fair import Level, prepare
from backbone.players.fair.chances import chance_after

_HARMS = (Why.TAKES_PLACE, Why.STALLS, Why.REMOVES_BASE, Why.BURIES)
_LEAST_PREFERENCE = 0.3  # in log odds


def has_real_choice(position: Position) -> bool:
    """Two moves or more would change the position differently, and none is known to be safe."""
    moves = [*useful_moves(position), *(move for move in position.legal_moves() if not move.target)]
    return len({position.play(move).key() for move in moves}) > 1 and not safe_move(position)


def answer(reason: Reason) -> str:
    """What the hint says of the obvious other move or, if there is none, of its own."""
    if not reason.rivals:
        return "cause" if reason.purpose or reason.is_under_way else "none"
    if reason.rivals[0].fact:
        return "cause"
    return "as good" if reason.is_close(reason.rivals[0]) else "none"


def preference(table: Position, move: Move, other: Move) -> float:
    """By how many log odds the table rates one move above another."""
    own, rival = (
        min(max(chance_after(table, it, Level.TABLE), 1e-3), 0.999) for it in (move, other)
    )
    return log(own / (1 - own)) - log(rival / (1 - rival))


def swapped(table: Position, spot: Spot, why: Why) -> Position:
    """The table with an unseen card of another suit in place of this one.

    It is of a like rank or, if the harm is to cover the card, the one that is needed last.
    """
    card, pile = spot.card, list(table.piles[spot.pile])

    def harm(other: Card) -> tuple[bool, int]:
        wait = positions.distance(table, other)
        return other.suit == card.suit, -wait if why is Why.BURIES else abs(other.rank - card.rank)

    pile[-1 - spot.depth] = min(table.unknown_cards(), key=harm)
    return table.with_piles({spot.pile: tuple(pile)})


def swap_test(position: Position, reason: Reason, rng: Random) -> Counter[tuple[Why, str]]:
    """Count whether the preference halves without the card named, and without another."""
    table, move, found = positions.face_up(position), reason.plan[0], Counter()
    for other, fact, _chance in reason.rivals:
        if not (
            fact and fact.why in _HARMS and fact.goal and positions.is_face_up(table, fact.goal)
        ):
            continue
        stuck = positions.blocking_cards(table).values()
        others = [spot for spot in stuck if spot.depth and spot not in fact.spots]
        is_moved = fact.goal.pile == move.source and not fact.goal.depth
        is_built = positions.kind_of(table, fact.goal.pile) in positions.BUILDING_KINDS
        if is_moved or is_built or not others or not table.unknown_cards():
            continue
        if (before := preference(table, move, other)) >= _LEAST_PREFERENCE:
            found[fact.why, "tested"] += 1
            for name, spot in (("named", fact.goal), ("control", rng.choice(others))):
                found[fact.why, name] += (
                    preference(swapped(table, spot, fact.why), move, other) < before / 2
                )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--deals", type=int, default=10, help="play deals 1 to this")
    arguments = parser.parse_args()
    print(
        "| game | real choices | a cause | as good | no short reason | median | 99th percentile |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|")
    swaps, rng = Counter(), Random(0)
    for name in arguments.games:
        prepare(CATALOGUE[name].family)
        answers, times = Counter[str](), []
        for deal in range(1, arguments.deals + 1):
            game = Game.deal(name, deal)
            while True:
                started = time.process_time()
                if not (advice := advise(game)):
                    break
                times.append(1000 * (time.process_time() - started))
                if has_real_choice(game.position):
                    answers[answer(advice.reasons[0])] += 1
                if not advice.needs_memory:
                    swaps += swap_test(game.position, advice.reasons[0], rng)
                game.play(advice.plan[0])
        total = answers.total()
        shares = " | ".join(f"{answers[it] / total:.0%}" for it in ("cause", "as good", "none"))
        speed = f"{median(times):.0f} ms | {quantiles(times, n=100)[-1]:.0f} ms"
        print(f"| `{name}` | {total:,} | {shares} | {speed} |", flush=True)
    print("\n| harm | preferences | halved without the card named | without another card |")
    print("|---|--:|--:|--:|")
    for why in _HARMS:
        counts = " | ".join(str(swaps[why, name]) for name in ("tested", "named", "control"))
        print(f"| {why} | {counts} |")


if __name__ == "__main__":
    main()
