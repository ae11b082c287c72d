"""Decides whether a position is fit for practice: by the coach's judgement, and by play-outs."""

from functools import cache
from typing import NamedTuple

from backbone.coach.hints.reasons import compare, drawbacks, positions
from backbone.coach.hints.reasons.rivals import temptation
from backbone.coach.hints.steps import step_of
from backbone.coach.lessons.practice import PLAYOUTS, is_idle
from backbone.coach.oracle import Oracle
from backbone.coach.review.mistakes import Mistake
from backbone.coach.review.puzzle import Outcome, judge_try
from backbone.engine import DRAW, Game, Kind, Move, Position
from backbone.engine.assist import useful_moves
from backbone.players.fair import Level, judge
from backbone.wording.exercises import drawback_of
from tools.data.practice.choices import GAP
from tools.data.practice.playouts import wins

AS_GOOD = 0.02
_LEAST_REFUSED_GAP = 0.08
_LONGEST_PLAN = 4
# The reshuffles that choose a position are not those whose wins it shows.
_CHOOSING = [range(first, first + 10) for first in range(0, 50, 10)]
_SHOWN = range(1000, 1000 + PLAYOUTS)
_LEAST_LEAD, _LEAST_LEAD_OVER_OTHERS, _LEAST_SHOWN_LEAD = 5, 3, 8  # in games


class Verdict(NamedTuple):
    """What the coach makes of a position."""

    best: str  # its moves, until their point is made
    answers: list[str]  # the kind of each move that ends the question as right
    closest: str  # the best of the moves that it refuses
    difficulty: float


def answer_kind(position: Position, move: Move) -> str:
    """Name an answer as a player could give it without looking at the cards."""
    if not move.target:
        return str(move)
    if direction := position.play(move).direction - position.direction:
        return "up" if direction > 0 else "down"
    target = position.rules.piles[move.target]
    return f"{move.source} to {target.name if target.kind is Kind.RESERVE else target.kind.value}"


def judged(game: Game, best: Move, rival: Move) -> Verdict | None:
    """None unless the coach clearly prefers `best`, says why, and refuses no close move."""
    table, position = judge(game, Level.TABLE), game.position
    moves = useful_moves(position) + [DRAW] * (DRAW in position.legal_moves())
    is_direction = {position.play(it).direction for it in (best, rival)} == {1, -1}
    if is_direction:
        moves = [move for move in moves if position.play(move).direction]
    least = table.chance - (_LEAST_REFUSED_GAP if is_direction else AS_GOOD)
    if not table.plan or table.is_worse(best) or table.chance_after(best) < least:
        return None
    if table.chance_after(best) - table.chance_after(rival) < GAP:
        return None
    face_up = positions.face_up(position)
    line = () if is_direction else compare(face_up, table.plan, rival).chain
    line = line if line[:1] == (best,) and len(line) <= _LONGEST_PLAN else (best,)
    reason = compare(face_up, line, rival)
    fact = drawback_of(reason)
    if not (fact or (reason.purpose and best.target)):
        return None
    if is_direction and not any(it and (it.cards or it.others) for it in (fact, reason.purpose)):
        return None  # The answer could name no card.
    gaps = {move: table.chance_after(best) - table.chance_after(move) for move in (*moves, rival)}
    refused = [move for move in gaps if table.is_worse(move)]
    if any(gaps[move] < _LEAST_REFUSED_GAP for move in refused):
        return None
    # From the second round on, a hint recalls the stock, and its move is never refused.
    if any(map(judge(game, Level.MEMORY).advises, refused)):
        return None
    question = Mistake("", tuple(map(str, line)))
    accepted = [move for move in gaps if move not in refused and not is_idle(position, move)]
    accepted = [move for move in accepted if move.target]  # a harmless draw leaves it open too
    right = [
        it for it in accepted if judge_try(game, question, [], [it], Oracle()) is Outcome.RIGHT
    ]
    if is_direction and any(
        position.play(it).direction == position.play(best).direction for it in refused
    ):
        return None
    tempts = {move: temptation(step_of(position, move)) for move in (*gaps, best)}
    difficulty = (
        sum(map(bool, tempts.values())) / 2
        + len(line)
        + (tempts[rival] > tempts[best])
        + 2 * (not (fact and drawbacks.is_evident(face_up, fact)))
        + 2 * (not fact)
        - 3 * gaps[rival]
    )
    return Verdict(
        best=" ".join(question.better),
        answers=sorted({answer_kind(position, move) for move in (best, *right)}),
        closest=str(min(refused, key=gaps.__getitem__)),
        difficulty=round(difficulty, 2),
    )


def played_out(position: Position, best: Move, rival: Move, closest: Move) -> list[int] | None:
    """The wins to show for the two moves. None unless the best also beats the closest refused."""
    won = cache(lambda move, seeds: wins(position, move, seeds))

    def beats(other: Move, least_lead: int) -> bool:
        """Stop as soon as the lead is there, or falls behind the pace that would reach it."""
        lead = 0
        for done, seeds in enumerate(_CHOOSING, 1):
            lead += won(best, seeds) - won(other, seeds)
            if not least_lead * (done - 1) / len(_CHOOSING) <= lead < least_lead:
                break
        return lead >= least_lead

    if not (beats(rival, _LEAST_LEAD) and beats(closest, _LEAST_LEAD_OVER_OTHERS)):
        return None
    shown = [won(move, _SHOWN) for move in (best, rival)]
    return shown if shown[0] - shown[1] >= _LEAST_SHOWN_LEAD else None
