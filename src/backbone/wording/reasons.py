"""The coach's hints: what to do, the chain of cards that makes it so, and a rule to remember."""

from collections.abc import Iterator

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, NO_DRAWBACK, Fact, Reason, Rival, Why
from backbone.engine import Kind, Move, Position
from backbone.wording.drawbacks import drawback_gists, drawback_sentences
from backbone.wording.language import _
from backbone.wording.maxims import maxim
from backbone.wording.moves import capital, short_move_phrase
from backbone.wording.narrator import Narrator
from backbone.wording.purposes import purpose_gist, purpose_sentences
from backbone.wording.reversals import change_sentences, cost_sentence, memory_sentence
from backbone.wording.speech import Role, Speech, as_text, sentences, speech

Paragraphs = Iterator[tuple[Role, str]]


def hint_speech(
    position: Position,
    reason: Reason,
    *,
    hopeless: bool = False,
    hopeless_by_memory: bool = False,
    avoided: Move | None = None,
) -> Speech:
    """A hint, or one step of a plan or of a shown win.

    `hopeless` says that the game is as good as lost, and `hopeless_by_memory` that only the order
    of the stock shows this. `avoided` would have been advised, had it not been proved to lose.
    """
    say = Narrator(position)
    move = short_move_phrase(position, reason.plan[0], say.name)
    action = capital(move)
    if verdict := _hopeless_words(hopeless, hopeless_by_memory):
        best_try = _("This game is as good as lost. Best try: {move}.", move=move)
        lines = [best_try, _("This game is as good as lost.")]
    else:
        gists = map(capital, filter(None, _gists(say, reason)))
        lines = [*(f"{action}. {gist}" for gist in gists), f"{action}."]
    paragraphs = _hint(Narrator(position), reason, avoided)
    return speech(lines, action, [("verdict", verdict), *paragraphs])


def reason_words(
    position: Position,
    reason: Reason,
    *,
    hopeless: bool = False,
    hopeless_by_memory: bool = False,
    numbered: bool = False,
) -> str:
    """A hint's reason as plain text, without the move itself."""
    paragraphs = _hint(Narrator(position, numbered=numbered), reason)
    told = as_text((role, text) for role, text in paragraphs if role != "action")
    return sentences([_hopeless_words(hopeless, hopeless_by_memory), told])


def why_not_speech(
    position: Position, reason: Reason, *, worse: bool, lost: bool = False
) -> Speech:
    """Why the reason's one rival is worse than its plan, or that it is as good."""
    (rival,) = reason.rivals
    say, heading = Narrator(position), _why_not(short_move_phrase(position, rival.move))
    if position.play(rival.move).key() == position.play(reason.plan[0]).key() and not lost:
        same = _("That is the coach's own choice.")
        told = _hint(say, reason._replace(rivals=()))
        return speech([same], same.rstrip("."), told)
    if not (worse or lost):
        verdict = _("That is about as good as the coach's move.")
        if _lower_chance(reason, rival):
            verdict = _("That is a little worse than the coach's move.")
        return speech([verdict], heading, _as_good(say, reason, verdict))
    verdict = _("That was proved to lose.") if lost else _("That is worse than the coach's move.")
    fact = rival.fact if rival.fact and rival.fact.why not in NO_DRAWBACK else None
    gists = map(capital, drawback_gists(Narrator(position), fact) if fact else ())
    lines = (f"{start} {gist}" for gist in gists for start in (verdict, _("Better not.")))
    return speech([*lines, verdict], heading, _worse(say, reason, fact, verdict))


def _as_good(say: Narrator, reason: Reason, verdict: str) -> Paragraphs:
    (rival,) = reason.rivals
    yield "action", _why_not(say.move(rival.move))
    yield "verdict", sentences([verdict, _lower_chance(reason, rival)])
    is_told = not reason.is_close(rival) or (
        rival.fact and drawbacks.is_evident(say.position, rival.fact)
    )
    if rival.fact and is_told and not reason.recalled:
        small = (
            "" if rival.fact.why in NO_DRAWBACK else _("It has a drawback, but a small one here.")
        )
        yield "cause", sentences([small, *drawback_sentences(say, rival.move, rival.fact)])


def _worse(say: Narrator, reason: Reason, fact: Fact | None, verdict: str) -> Paragraphs:
    (rival,) = reason.rivals
    yield "action", _why_not(say.move(rival.move))
    yield "cause", memory_sentence(say, reason)
    told = drawback_sentences(say, rival.move, fact) if fact else []
    yield "cause", sentences(told or [_("The coach has no short reason against it.")])
    yield "verdict", sentences([verdict, _lower_chance(reason, rival)])
    if reason.chain:
        yield "action", _("The coach has a better plan.")
    else:
        yield "action", _("Better: {moves}.", moves=say.move(reason.plan[0]))
    yield from _purpose(say, reason)
    yield "rule", maxim(say.position, fact) if fact else ""


def resign_speech() -> Speech:
    """What the coach says in place of a hint, when no move leads anywhere."""
    line = _("The coach sees no way forward.")
    advice = _("You can go back to where the game could still be won, or start a new deal.")
    return speech([line], _("No way forward"), [("verdict", line), ("action", advice)])


def percent(chance: float) -> str:
    """A chance is an estimate, so it is never called 0 or 100."""
    return _("{number}%", number=min(max(round(100 * chance), 1), 99))


def _why_not(move: str) -> str:
    # Translators: {move} is like "draw from the stock".
    return _("Why not {move}?", move=move)


def _gists(say: Narrator, reason: Reason) -> Iterator[str]:
    """What to say after the move, the best first. The first that fits the line is used."""
    if reason.recalled:
        if reason.recalled.pile == "s" and reason.recalled.depth < MOVES_AHEAD:
            yield _("From memory: {card} is coming.", card=say.subject(reason.recalled))
        yield _("Remember {card}.", card=say.object(reason.recalled))
    if reason.change and reason.change.goal and reason.change.goal.pile:
        yield _("No need to wait any longer.")
    if reason.plan[0].target:
        yield purpose_gist(say, reason)
        yield purpose_gist(say, reason, with_place=False)
    is_reserve = positions.kind_of(say.position, reason.plan[0].target) is Kind.RESERVE
    for rival in reason.rivals[:: -1 if is_reserve else 1]:
        if rival.fact and rival.fact.card and _is_close_call(reason, rival):
            yield _("A close call: {card} can wait.", card=say.subject(rival.fact.card))
        elif rival.fact:
            yield from drawback_gists(say, rival.fact)
    if reason.rivals and not any(rival.fact for rival in reason.rivals):
        if reason.is_close(reason.rivals[0]):
            yield _("It makes little difference here.")
        elif reason.chance is not None:
            yield _("That has the better chance.")
    if reason.cost and reason.cost.goal:
        yield _("No need to wait for {goal}.", goal=say.object(reason.cost.goal))
    yield purpose_gist(say, reason)


def _hopeless_words(hopeless: bool, by_memory: bool) -> str:
    if by_memory:
        return _(
            "By the order of the stock in the round before, this game is as good as lost. "
            "This is the best try."
        )
    if not hopeless:
        return ""
    return _(
        "This game is as good as lost: from here the coach wins fewer than 2 games in 100. You "
        "could go back, or start a new deal. If you play on, this is the best try."
    )


def _hint(say: Narrator, reason: Reason, avoided: Move | None = None) -> Paragraphs:
    """A card's move is explained by its purpose first, and a draw by what it passes over."""
    (action,) = say.steps(reason.plan[:1])  # made even if unused, so that its card is named first
    yield "action", "" if reason.chain else action
    yield "cause", memory_sentence(say, reason)
    if reason.change:
        yield "change", sentences(change_sentences(say, reason.change))
    rivals = [it for it in reason.rivals if _is_worth_telling(reason, it)]
    if len(rivals) > 1 and all(reason.is_close(it) and not it.fact for it in rivals):
        del rivals[1:]  # that the choice matters little is said once
    if reason.plan[0].target:
        yield from _purpose(say, reason)
        yield from _asides(say, reason)
    told: list[str] = []
    for rival in rivals:  # a sentence that both drawbacks share is said once
        told = [it for it in _rival(say, reason, rival) if it not in told or not rival.fact]
        yield "cause", sentences(told)
    if not (reason.plan[0].target or any(rival.fact for rival in rivals)):
        yield from _purpose(say, reason)
    if not (reason.purpose or rivals or reason.cost or reason.change or reason.is_under_way):
        yield "cause", _("The coach has no short reason for this move.")
    if avoided:
        yield "verdict", _("Don't {move}: that was proved to lose.", move=say.move(avoided))
    yield "rule", "" if reason.is_under_way else _rule(say.position, reason)


def _asides(say: Narrator, reason: Reason) -> Paragraphs:
    if reason.waiting:
        goal = say.object_at(reason.waiting)
        yield "cause", _("After this, the plan for {goal} goes on.", goal=goal)
    if reason.cost and not reason.change:
        yield "cause", capital(cost_sentence(say, reason.cost))


def _rule(position: Position, reason: Reason) -> str:
    telling = (it for it in reason.rivals if it.move.target and not _is_close_call(reason, it))
    facts = (*(rival.fact for rival in telling), reason.purpose)
    return next(filter(None, (maxim(position, fact) for fact in facts if fact)), "")


def _is_worth_telling(reason: Reason, rival: Rival) -> bool:
    """That a draw covers a card is worth saying only where little else speaks for its move."""
    if not rival.move.target and not reason.recalled:
        is_all = not reason.purpose or reason.purpose.why is Why.SAVES
        return is_all or not reason.is_close(rival)
    return bool(rival.fact) or rival.chance is not None


def _is_close_call(reason: Reason, rival: Rival) -> bool:
    """Whether a card is held back for so little gain that the next card may change the advice."""
    is_held = bool(rival.fact and rival.fact.why in (Why.TAKES_PLACE, Why.REMOVES_BASE))
    return is_held and reason.is_close(rival) and not reason.recalled


def _purpose(say: Narrator, reason: Reason) -> Paragraphs:
    yield "cause", sentences(purpose_sentences(say, reason))
    yield from (("step", step) for step in say.steps(reason.chain))


def _rival(say: Narrator, reason: Reason, rival: Rival) -> list[str]:
    question = _why_not(say.move(rival.move))
    if rival.fact:
        told = drawback_sentences(say, rival.move, rival.fact)
        if _is_close_call(reason, rival):
            return [question, *told, _("It is a close call, though.")]
        return [question, *told, _lower_chance(reason, rival)]
    if reason.is_close(rival) and not reason.recalled:
        if say.position.round > 1 and say.position.piles["s"]:  # memory may know better
            return [question, _("You could: by the table alone, that is about as good.")]
        return [question, _("You could: that is about as good.")]
    return [question, _("The coach has no short reason against it."), _lower_chance(reason, rival)]


def _lower_chance(reason: Reason, rival: Rival) -> str:
    if reason.chance is None or rival.chance is None or reason.is_close(rival):
        return ""
    own, other = percent(reason.chance), percent(rival.chance)
    if own == other:
        return ""
    return _("It lowers your chance of winning from {own} to {other}.", own=own, other=other)
