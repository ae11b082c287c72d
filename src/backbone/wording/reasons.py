"""The coach's hints: what to do, the chain of cards that makes it so, and a rule to remember."""

from collections.abc import Iterator

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.reason import NO_DRAWBACK, Fact, Hope, Reason, Rival, Why
from backbone.coach.lessons.maxims import Maxim, ruling
from backbone.coach.review.mistakes import has_seen_stock
from backbone.engine import DRAW, Kind, Move, Position
from backbone.players.fair.judgement import is_clearly_better
from backbone.wording.advice import maxim_sentence, maxim_title
from backbone.wording.drawbacks import drawback_gists, drawback_sentences
from backbone.wording.language import _
from backbone.wording.moves import capital, short_move_phrase
from backbone.wording.narrator import Narrator
from backbone.wording.obstacles import obstacle_sentences
from backbone.wording.purposes import purpose_gist, purpose_sentences
from backbone.wording.recall import recall_gist, recall_sentences
from backbone.wording.reversals import change_sentences, cost_sentence
from backbone.wording.speech import Role, Speech, as_text, sentences, speech

Paragraphs = Iterator[tuple[Role, str]]

_EQUAL = 0.01  # chances that differ by more can show as two points apart


def hint_speech(
    position: Position, reason: Reason, *, knows_lost: bool = False, avoided: Move | None = None
) -> Speech:
    """A hint, or one step of a plan or of a shown win.

    `knows_lost` says that an earlier hint has told why the game is as good as lost. `avoided` would
    have been advised, had it not been proved to lose.
    """
    say = Narrator(position)
    move = short_move_phrase(position, reason.plan[0], say.name)
    action = capital(move)
    if reason.obstacles and not knows_lost:
        best_try = _("This game is as good as lost. Best try: {move}.", move=move)
        lines = [best_try, _("This game is as good as lost.")]
    else:
        gists = map(capital, filter(None, _gists(say, reason)))
        lines = [*(f"{action}. {gist}" for gist in gists), f"{action}."]
    return speech(lines, action, _hint(Narrator(position), reason, knows_lost, avoided))


def reason_words(position: Position, reason: Reason, *, numbered: bool = False) -> str:
    """A hint's reason as plain text, without the move itself."""
    paragraphs = _hint(Narrator(position, numbered=numbered), reason)
    return as_text((role, text) for role, text in paragraphs if role != "action")


def rule_sentence(position: Position, better: Move, worse: Move, fact: Fact | None = None) -> str:
    """The taught rule by which one legal move is better than another, or "".

    Of several, it is the one that goes with `fact`, the drawback that is told.
    """
    is_about_twins = fact and fact.why is Why.DOUBLES
    found = ruling(position, better, worse, Maxim.NO_TWINS) if is_about_twins else None
    found = found or ruling(position, better, worse)
    return maxim_sentence(found.maxim, position.rules) if found else ""


def why_not_speech(
    position: Position, reason: Reason, *, worse: bool, lost: bool = False
) -> Speech:
    """Why the reason's first rival is worse than its plan, or that it is as good."""
    rival = reason.rivals[0]
    say, heading = Narrator(position), _what_if(short_move_phrase(position, rival.move))
    if position.play(rival.move).key() == position.play(reason.plan[0]).key() and not lost:
        same = _("That is the coach's own choice.")
        return speech(
            [same], same.rstrip("."), _hint(say, reason._replace(rivals=reason.rivals[1:]))
        )
    verdict = _("That was proved to lose.") if lost else _("That is worse than the coach's move.")
    if reason.recalled:
        if not lost:
            verdict = _("If you recall the stock, the coach's move is better.")
        return speech([verdict], heading, _worse(say, reason, None, verdict))
    if not (worse or lost):
        verdict = _("That is about as good as the coach's move.")
        if is_rated_lower(reason):
            verdict = _("That is a little worse than the coach's move.")
        elif _is_evident(position, rival):
            verdict = _("That has a drawback, though it costs little here.")
        return speech([verdict], heading, _as_good(say, reason, verdict))
    fact = rival.fact if rival.fact and rival.fact.why not in NO_DRAWBACK else None
    if not (fact or lost or rule_sentence(position, reason.plan[0], rival.move)):
        verdict = _("The coach rates its own move higher, but may be wrong.")
    gists = map(capital, drawback_gists(Narrator(position), fact) if fact else ())
    lines = (f"{start} {gist}" for gist in gists for start in (verdict, _("Better not.")))
    return speech([*lines, verdict], heading, _worse(say, reason, fact, verdict))


def is_rated_lower(reason: Reason) -> bool:
    """Whether `why_not_speech` gives the move asked about a lower chance than the coach's."""
    return bool(_lower_chance(reason, reason.rivals[0]))


def _is_evident(position: Position, rival: Rival) -> bool:
    fact = rival.fact
    return bool(fact and fact.why not in NO_DRAWBACK and drawbacks.is_evident(position, fact))


def _as_good(say: Narrator, reason: Reason, verdict: str) -> Paragraphs:
    (rival,) = reason.rivals
    yield "action", _what_if(say.move(rival.move))
    yield "verdict", sentences([verdict, lower := _lower_chance(reason, rival)])
    if rival.fact and rival.fact.why in NO_DRAWBACK:
        yield "cause", "" if lower else sentences(drawback_sentences(say, rival.move, rival.fact))
    elif rival.fact and (lower or _is_evident(say.position, rival)):
        yield "cause", sentences(drawback_sentences(say, rival.move, rival.fact))
    if lower and not reason.chain:
        yield "action", _("Better: {moves}.", moves=say.move(reason.plan[0]))
    yield "rule", lower and rule_sentence(say.position, reason.plan[0], rival.move, rival.fact)


def _worse(say: Narrator, reason: Reason, fact: Fact | None, verdict: str) -> Paragraphs:
    (rival,) = reason.rivals
    rule = "" if reason.recalled else rule_sentence(say.position, reason.plan[0], rival.move, fact)
    yield "action", _what_if(say.move(rival.move))
    if reason.recalled:
        yield "cause", sentences(recall_sentences(say, reason))
    else:
        yield "cause", sentences(_against(say, rival._replace(fact=fact), rule))
    yield "verdict", sentences([verdict, _lower_chance(reason, rival)])
    if reason.chain:
        yield "action", _("The coach has a better plan.")
    else:
        yield "action", _("Better: {moves}.", moves=say.move(reason.plan[0]))
    yield from _purpose(say, reason)
    yield "rule", rule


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


def _what_if(move: str) -> str:
    """Of a move that the player has picked, "Why not…?" would read as advice to make it."""
    # Translators: {move} is like "draw from the stock".
    return _("What if you {move}?", move=move)


def _gists(say: Narrator, reason: Reason) -> Iterator[str]:
    """What to say after the move, the best first. The first that fits the line is used."""
    if reason.recalled:
        yield recall_gist(say, reason)
    if reason.change and reason.change.goal:
        yield _("No need to wait any longer.")
    if reason.plan[0].target:
        yield purpose_gist(say, reason)
        yield purpose_gist(say, reason, with_place=False)
    is_reserve = positions.kind_of(say.position, reason.plan[0].target) is Kind.RESERVE
    for rival in reason.rivals[:: -1 if is_reserve else 1]:
        yield from drawback_gists(say, rival.fact) if rival.fact else ()
    if reason.cost and reason.cost.goal:
        yield _("No need to hold it back for {goal}.", goal=say.object(reason.cost.goal))
    yield purpose_gist(say, reason)
    if reason.rivals and _is_tie(reason, reason.rivals[0]):
        move = short_move_phrase(say.position, reason.rivals[0].move, say.name)
        is_equal = _is_equal(say.position, reason, reason.rivals[0])
        yield _as_good_as(move, is_equal=is_equal, by_table=False)
    elif reason.rivals and reason.chance is not None:
        yield _("That has the better chance.")


def _hint(
    say: Narrator, reason: Reason, knows_lost: bool = False, avoided: Move | None = None
) -> Paragraphs:
    """A card's move is explained by its purpose first, and a draw by what it passes over."""
    (action,) = say.steps(reason.plan[:1])  # made even if unused, so that its card is named first
    if reason.obstacles and not knows_lost:
        yield from _as_good_as_lost(say, reason)
    elif knows_lost and reason.hope is Hope.REAL:
        yield "verdict", _("Your chance has risen: the game is no longer as good as lost.")
    yield "action", "" if reason.chain else action
    if reason.change:
        yield "change", sentences(change_sentences(say, reason.change))
    rivals = [it for it in reason.rivals if _is_worth_telling(reason, it)]
    ties = [it for it in rivals if _is_tie(reason, it)]
    worse = [it for it in rivals if it not in ties]
    rule = _rule(say.position, reason, worse, has_tie=bool(ties))
    is_purpose_first = bool(reason.plan[0].target) or not worse
    if is_purpose_first:
        yield from _purpose(say, reason)
        yield from _asides(say, reason)
    yield from _rivals(say, reason, worse)
    if not (is_purpose_first or any(rival.fact for rival in worse)):
        yield from _purpose(say, reason)
    # A second one is told only if it would move a card that blocks others.
    blocking = (it for it in ties[1:] if positions.is_blocking(say.position, it.move.source))
    yield from (("cause", sentences(_tie(say, reason, it))) for it in (*ties[:1], *blocking))
    is_free_choice = bool(ties) and _is_equal(say.position, reason, ties[0])
    if reason.is_under_way and not reason.purpose:
        yield "cause", _("This is what the last moves were for.")
    elif not (reason.purpose or worse or is_free_choice or reason.cost or reason.change or rule):
        yield "cause", _("The coach has no short reason for this move.")
    if avoided:
        yield "verdict", _("Don't {move}: that was proved to lose.", move=say.move(avoided))
    if reason.obstacles and knows_lost:
        yield "cause", _("The game is still as good as lost.")
    elif reason.hope is Hope.SLIM and knows_lost:
        yield "cause", _("The chance of winning is still slim: under 5%.")
    elif reason.hope is Hope.SLIM:
        yield "cause", _("The chance of winning this game is slim: under 5%.")
    yield "rule", rule or _exception(say.position, reason, rivals)


def _as_good_as_lost(say: Narrator, reason: Reason) -> Paragraphs:
    if reason.obstacles[0].why is Why.STOCK_ORDER:  # the table's chance may be higher
        yield "verdict", _("This game is as good as lost, though the table doesn't show it.")
    else:
        yield "verdict", _("This game is as good as lost: the chance of winning is under 2%.")
    yield "cause", sentences(obstacle_sentences(say, reason.obstacles))
    yield "cause", _("You can start a new deal. If you play on, this is the best try.")


def _asides(say: Narrator, reason: Reason) -> Paragraphs:
    if reason.waiting:
        goal = say.object_at(reason.waiting)
        yield "cause", _("After this, the plan for {goal} goes on.", goal=goal)
    if reason.cost and not reason.change:
        yield "cause", capital(cost_sentence(say, reason.cost))


def _rule(position: Position, reason: Reason, worse: list[Rival], *, has_tie: bool) -> str:
    """The rule that puts the move above a worse one or, with no rival at all, above a draw."""
    if reason.recalled or reason.is_under_way:
        return ""
    move = reason.plan[0]
    if move.target and not (worse or has_tie):
        worse = [Rival(it, None) for it in position.legal_moves()[-1:] if not it.target]
    return next(filter(None, (rule_sentence(position, move, it.move, it.fact) for it in worse)), "")


def _exception(position: Position, reason: Reason, rivals: list[Rival]) -> str:
    """Own up to moving a card, or to drawing past it, against a taught rule."""
    move = reason.plan[0]
    if reason.is_under_way or DRAW not in position.legal_moves():
        return ""
    for other in [Rival(DRAW)] if move.target else rivals:
        if found := ruling(position, other.move, move):
            title = maxim_title(found.maxim, position.rules)
            if _is_tie(reason, other):
                return _(
                    "The rule “{title}” favours moving the card, but here it matters little.",
                    title=title,
                )
            if move.target:
                return _(
                    "This is an exception to the rule “{title}”, by which you would draw.",
                    title=title,
                )
            return _("This is an exception to the rule “{title}”.", title=title)
    return ""


def _is_worth_telling(reason: Reason, rival: Rival) -> bool:
    """That a draw covers a card is worth saying only where little else speaks for its move."""
    if reason.recalled:
        return True
    if not rival.move.target:
        is_all = not reason.purpose or reason.purpose.why is Why.SAVES
        return is_all or not reason.is_close(rival)
    return bool(rival.fact) or rival.chance is not None


def _is_tie(reason: Reason, rival: Rival) -> bool:
    return not rival.fact and reason.is_close(rival)


def _is_far_behind(reason: Reason, rival: Rival) -> bool:
    if reason.chance is None or rival.chance is None:
        return True
    return is_clearly_better(reason.chance, rival.chance)


def _purpose(say: Narrator, reason: Reason) -> Paragraphs:
    facts = {it.why for it in (reason.purpose, *(rival.fact for rival in reason.rivals)) if it}
    is_gain_told = facts >= {Why.COMBINES, Why.UPSETS}  # by the rival's drawback
    is_release_told = Why.HARMLESS in facts and reason.change and reason.change.goal
    if not (is_gain_told or is_release_told):
        yield "cause", sentences(purpose_sentences(say, reason))
    yield from (("step", step) for step in say.steps(reason.chain))


def _rivals(say: Narrator, reason: Reason, rivals: list[Rival]) -> Paragraphs:
    told: list[str] = []
    for rival in rivals:
        question = _why_not(move := say.move(rival.move))
        if reason.recalled:
            by_table = _("By the table alone, that would be the best move.")
            yield "cause", sentences([question, by_table])
            yield "cause", sentences(recall_sentences(say, reason))
            continue
        rule = "" if rival.fact else rule_sentence(say.position, reason.plan[0], rival.move)
        if not (rival.fact or rule or _is_far_behind(reason, rival)):
            yield "cause", _as_good_as(move, is_equal=False, by_table=has_seen_stock(say.position))
            continue
        against = _against(say, rival, rule)
        told = [it for it in against if it not in told] or against  # say a shared sentence once
        cost = _lower_chance(reason, rival) or _small_cost(say.position, reason, rival)
        # The sentences after an upset's first are about the coach's plan.
        at = 1 if rival.fact and rival.fact.why is Why.UPSETS else len(told)
        yield "cause", sentences([question, *told[:at], cost, *told[at:]])


def _small_cost(position: Position, reason: Reason, rival: Rival) -> str:
    """A card that is held back for so little may well be played by the next hint."""
    is_small = reason.is_close(rival) and not reason.is_ahead_of(rival)
    is_told = is_small and reason.holds_back(position, rival)
    return _("Here it would cost only a little.") if is_told else ""


def _against(say: Narrator, rival: Rival, rule: str) -> list[str]:
    if rival.fact:
        return drawback_sentences(say, rival.move, rival.fact)
    if rule:
        return [_("That goes against a rule worth knowing.")]
    return [_("The coach has no short reason against it.")]


def _tie(say: Narrator, reason: Reason, rival: Rival) -> list[str]:
    position, move = say.position, rival.move
    is_equal = _is_equal(position, reason, rival)
    told = [_as_good_as(say.move(move), is_equal=is_equal, by_table=has_seen_stock(position))]
    is_put_off = reason.holds_back(position, rival)
    if is_put_off and positions.kind_of(position, move.source) is not Kind.WASTE:
        told.append(_("There is no hurry, as that move stays open."))
    return told


def _is_equal(position: Position, reason: Reason, tie: Rival) -> bool:
    """A move with a drawback, or against a rule, is not: the next hint may well warn of it."""
    if (reason.chance or 0) - (tie.chance or 0) >= _EQUAL:
        return False
    return not (tie.has_drawback or ruling(position, reason.plan[0], tie.move))


def _as_good_as(move: str, *, is_equal: bool, by_table: bool) -> str:
    """`by_table` allows that memory may know better."""
    if is_equal and by_table:
        return _("Just as good, by the table alone: {move}.", move=move)
    if is_equal:
        return _("Just as good: {move}.", move=move)
    if by_table:
        return _("Nearly as good, by the table alone: {move}.", move=move)
    return _("Nearly as good: {move}.", move=move)


def _lower_chance(reason: Reason, rival: Rival) -> str:
    if reason.chance is None or rival.chance is None or reason.is_close(rival):
        return ""
    if rival.fact and rival.fact.why is Why.REVERSIBLE:  # the gap is only the search's error
        return ""
    own, other = percent(reason.chance), percent(rival.chance)
    if own == other or reason.obstacles:  # in a lost game, the table's chances mislead
        return ""
    parts = {"own": own, "other": other}
    if _is_far_behind(reason, rival):
        return _("It lowers your chance of winning from {own} to {other}.", **parts)
    # The next hint may call the same move nearly as good.
    return _("It lowers your chance of winning a little, from {own} to {other}.", **parts)
