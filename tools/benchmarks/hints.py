"""Measure the reasons of hints, over whole games played by following them.

A reason should be a cause. So where it names a card that the obvious other move would harm, that
card is swapped for a harmless one, to see whether the coach's preference goes. The coach makes such
a test itself, so this one takes another harmless card. As a control, a card that the reason doesn't
name is swapped instead.
"""

import argparse
import time
from collections import Counter
from random import Random
from statistics import median, quantiles

from backbone import Game, Position
from backbone.coach.hints.hint import advise
from backbone.coach.hints.reasons import Reason, Why, positions
from backbone.coach.hints.reasons.memory import UNDECIDED
from backbone.coach.hints.reasons.swaps import (
    HARMS,
    LEAST_PREFERENCE,
    can_swap,
    preference,
    swapped,
)
from backbone.engine import CATALOGUE
from backbone.engine.assist import safe_move, useful_moves
from backbone.players.fair import prepare

_ANSWERS = ("cause", "far ahead", "as good", "none")


def has_real_choice(position: Position) -> bool:
    """Two moves or more would change the position differently, and none is known to be safe."""
    moves = [*useful_moves(position), *(move for move in position.legal_moves() if not move.target)]
    return len({position.play(move).key() for move in moves}) > 1 and not safe_move(position)


def answer(reason: Reason) -> str:
    """What the hint says of the obvious other move or, if there is none, of its own."""
    rival = next(iter(reason.rivals), None)
    fact = rival.fact if rival else reason.purpose
    if fact and fact.why not in UNDECIDED:
        return "far ahead" if fact.is_far_ahead else "cause"
    if rival:
        return "as good" if reason.is_close(rival) else "none"
    return "cause" if reason.is_under_way else "none"


def swap_test(position: Position, reason: Reason, rng: Random) -> Counter[tuple[Why, str]]:
    """Count whether the preference halves without the card named, and without another."""
    table, move, found = positions.face_up(position), reason.plan[0], Counter()
    for other, fact, *_rest in reason.rivals:
        if not (fact and can_swap(table, move, fact)):
            continue
        stuck = positions.blocking_cards(table).values()
        others = [spot for spot in stuck if spot.depth and spot not in fact.spots]
        if others and (before := preference(table, move, other)) >= LEAST_PREFERENCE:
            found[fact.why, "tested"] += 1
            for name, spot in (("named", fact.goal), ("control", rng.choice(others))):
                changed = swapped(table, fact._replace(goal=spot), choice=1)
                found[fact.why, name] += preference(changed, move, other) < before / 2
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOGUE))
    parser.add_argument("--deals", type=int, default=10, help="play deals 1 to this")
    arguments = parser.parse_args()
    print(
        "| game | real choices | a cause | far ahead | as good | none | median | 99th percentile |"
    )
    print("|---|" + "--:|" * 7)
    swaps, recalled, rng = Counter(), Counter(), Random(0)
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
                if advice.reasons[0].recalled:
                    recalled[advice.reasons[0].rivals[0].fact.why] += 1
                else:
                    swaps += swap_test(game.position, advice.reasons[0], rng)
                game.play(advice.plan[0])
        total = answers.total()
        shares = " | ".join(f"{answers[it] / total:.0%}" for it in _ANSWERS)
        speed = f"{median(times):.0f} ms | {quantiles(times, n=100)[-1]:.0f} ms"
        print(f"| `{name}` | {total:,} | {shares} | {speed} |", flush=True)
    print("\n| harm | preferences | halved without the card named | without another card |")
    print("|---|--:|--:|--:|")
    for why in HARMS:
        counts = " | ".join(str(swaps[why, name]) for name in ("tested", "named", "control"))
        print(f"| {why} | {counts} |")
    total, listed = recalled.total(), recalled[Why.COMES_NEXT]
    deciding = total - sum(recalled[why] for why in UNDECIDED)
    print(
        f"\nOf {total} hints from memory, {deciding} name a card that decides, "
        f"{total - deciding - listed} one that the plan plays or makes room for, "
        f"and {listed} the next cards."
    )


if __name__ == "__main__":
    main()
