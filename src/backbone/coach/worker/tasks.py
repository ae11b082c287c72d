"""What the coach's process can be asked, with arguments and answers that fit in JSON."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any, NamedTuple

from backbone.coach.deals.finding import find_deals
from backbone.coach.hints.hint import advise
from backbone.coach.hints.reasons import Reason, reasons_along
from backbone.coach.hints.tidying import simplify_line
from backbone.coach.oracle import Oracle
from backbone.coach.review.drops import chart
from backbone.coach.review.finding import SECONDS, review
from backbone.coach.worker import preparing
from backbone.coach.worker.replayer import Replayer
from backbone.engine import CATALOGUE, Move
from backbone.players import fair

Answer = dict[str, Any]

_OUTLOOK_SECONDS = 2
_LINE_SECONDS = 5

_replay = Replayer()


def _prepare(oracle: Oracle, family: str) -> Answer:
    preparing.prepare(family)
    return {}


def _hint(oracle: Oracle, record: str, avoid: Iterable[str] = ()) -> Answer:
    if not (advice := advise(_replay(record), avoid=[Move.parse(move) for move in avoid])):
        return {"move": None}
    return _explained(advice.plan, advice.reasons) | {
        "move": str(advice.plan[0]),
        "turns_up": advice.turns_up,
        "avoided": advice.avoided and str(advice.avoided),
    }


def _explained(moves: Iterable[Move], reasons: Iterable[Reason]) -> Answer:
    return {"moves": list(map(str, moves)), "reasons": [reason.as_json() for reason in reasons]}


def _compare(oracle: Oracle, record: str) -> Answer:
    return {str(move): chance for move, chance in fair.analyse(_replay(record))}


def _outlook(oracle: Oracle, record: str) -> Answer:
    return {"verdict": oracle.decide(_replay(record).position, _OUTLOOK_SECONDS).verdict}


def _line(oracle: Oracle, record: str) -> Answer:
    position = _replay(record).position
    verdict, found = oracle.decide(position, _LINE_SECONDS)
    line = simplify_line(position, found, oracle.check)
    oracle.remember(position, moves := tuple(step.move for step in line))
    return {"verdict": verdict} | _explained(moves, reasons_along(line))


def _review(
    oracle: Oracle, record: str, seconds: float | None = None, **known: int | None
) -> Answer:
    seconds = SECONDS if seconds is None else seconds
    return asdict(review(_replay(record), seconds, oracle, **known))


def _chart(oracle: Oracle, record: str) -> Answer:
    return asdict(chart(_replay(record), oracle))


def _deals(oracle: Oracle, game: str, options: dict[str, int]) -> Answer:
    return dict(find_deals(CATALOGUE[game].rules(options), oracle))


class Task(NamedTuple):
    run: Callable[..., Answer]
    priority: int  # a lower number interrupts a higher, which then starts again


TASKS = {
    "prepare": Task(_prepare, 0),
    "hint": Task(_hint, 1),
    "compare": Task(_compare, 1),
    "line": Task(_line, 2),
    "verdict": Task(_outlook, 1),
    "review": Task(_review, 2),
    "chart": Task(_chart, 3),
    "deals": Task(_deals, 3),
    "outlook": Task(_outlook, 4),
    "spare deals": Task(_deals, 5),
}
