"""What the coach's process can be asked, with arguments and answers that fit in JSON."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any, NamedTuple

import msgspec

from backbone.coach.deals.finding import find_deals
from backbone.coach.hints.choice import choose
from backbone.coach.hints.hint import advise
from backbone.coach.hints.reasons import Reason, reasons_along
from backbone.coach.hints.tidying import simplify_line
from backbone.coach.hints.why_not import why_not
from backbone.coach.oracle import Oracle
from backbone.coach.report.assessing import assess, coach_score
from backbone.coach.review.blame import judged_move
from backbone.coach.review.drops import chart
from backbone.coach.review.finding import SECONDS, review
from backbone.coach.review.mistakes import Mistake
from backbone.coach.review.puzzle import judge_try
from backbone.coach.worker import preparing
from backbone.coach.worker.replayer import Replayer
from backbone.engine import CATALOGUE, Move
from backbone.players import fair
from backbone.solver import solve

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
        "needs_memory": advice.needs_memory,
    }


def _think_ahead(oracle: Oracle, record: str) -> Answer:
    """Choose the next hint's move, which the fair player then remembers."""
    choose(_replay(record))
    return {}


def _explained(moves: Iterable[Move], reasons: Iterable[Reason]) -> Answer:
    return {"moves": list(map(str, moves)), "reasons": [reason.as_json() for reason in reasons]}


def _compare(oracle: Oracle, record: str, avoid: Iterable[str] = ()) -> Answer:
    game = _replay(record)
    choice = choose(game, avoid=[Move.parse(move) for move in avoid])
    return {
        "chances": {str(move): chance for move, chance in fair.analyse(game, memory=False)},
        "hint": choice and str(choice.line[0]),
        "needs_memory": bool(choice and choice.judgement.level is fair.Level.MEMORY),
    }


def _why_not(oracle: Oracle, record: str, move: str, avoid: Iterable[str] = ()) -> Answer:
    found = why_not(_replay(record), Move.parse(move), [Move.parse(each) for each in avoid])
    return found._asdict() | {"reason": found.reason.as_json()} if found else {"reason": None}


def _try(
    oracle: Oracle, record: str, mistake: Answer, earlier: list[str], moves: list[str]
) -> Answer:
    since, tried = ([Move.parse(text) for text in each] for each in (earlier, moves))
    asked = msgspec.convert(mistake, Mistake)
    return {"outcome": judge_try(_replay(record), asked, since, tried, oracle)}


def _outlook(oracle: Oracle, record: str) -> Answer:
    return {"verdict": oracle.decide(_replay(record).position, _OUTLOOK_SECONDS).verdict}


def _solve(oracle: Oracle, record: str, nodes: int) -> Answer:
    result = solve(_replay(record).position, nodes=nodes)
    return {"nodes": result.nodes, "ms": round(1000 * result.seconds)}


def _line(oracle: Oracle, record: str) -> Answer:
    position = _replay(record).position
    found = oracle.decide(position, _LINE_SECONDS)
    line = simplify_line(position, found.moves, oracle.check)
    oracle.remember(position, moves := tuple(step.move for step in line))
    return {"verdict": found.verdict} | _explained(moves, reasons_along(line))


def _review(
    oracle: Oracle, record: str, seconds: float | None = None, **known: int | None
) -> Answer:
    seconds = SECONDS if seconds is None else seconds
    return asdict(review(_replay(record), seconds, oracle, **known))


def _chart(oracle: Oracle, record: str) -> Answer:
    return asdict(chart(_replay(record), oracle))


def _judged_move(oracle: Oracle, record: str, move: str) -> Answer:
    return asdict(judged_move(_replay(record), Move.parse(move)))


def _report(oracle: Oracle, record: str, left_out: list[int]) -> Answer:
    return dict(msgspec.to_builtins(assess(record, tuple(left_out), oracle.check)))


def _coach_score(oracle: Oracle, record: str) -> Answer:
    return {"score": coach_score(record, oracle.check)}


def _deals(oracle: Oracle, game: str, options: dict[str, int], wanted: str = "winnable") -> Answer:
    return dict(find_deals(CATALOGUE[game].rules(options), oracle, wanted=wanted))


class Task(NamedTuple):
    run: Callable[..., Answer]
    priority: int  # a lower number interrupts a higher, which then starts again


TASKS = {
    "prepare": Task(_prepare, 0),
    "hint": Task(_hint, 1),
    "compare": Task(_compare, 1),
    "solve": Task(_solve, 1),
    "line": Task(_line, 2),
    "why not": Task(_why_not, 1),
    "try": Task(_try, 1),
    "judged move": Task(_judged_move, 1),
    "review": Task(_review, 2),
    "chart": Task(_chart, 3),
    "deals": Task(_deals, 3),
    "outlook": Task(_outlook, 4),
    "think ahead": Task(_think_ahead, 4),
    "report": Task(_report, 5),
    "coach score": Task(_coach_score, 6),
    "spare deals": Task(_deals, 7),
    "older report": Task(_report, 8),
}
