"""A practice position's question and answer, and how a set of them went."""

from backbone.coach.hints.reasons import Fact, Reason, compare, drawbacks, positions
from backbone.coach.hints.reasons.reason import NO_DRAWBACK, Why
from backbone.coach.lessons.maxims import EXCEPTIONS, Finding, Maxim, Ruling, ruling
from backbone.coach.lessons.practice import PLAYOUTS, Puzzle
from backbone.engine import DRAW, Kind, Move, Position
from backbone.wording.advice import maxim_sentence
from backbone.wording.cards import listed
from backbone.wording.drawbacks import drawback_sentences
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator
from backbone.wording.purposes import purpose_sentences
from backbone.wording.speech import Role, Speech, sentences, speech, unmarked
from backbone.wording.workings import working

_MOST_EVIDENCE = 2  # cards
# Drawbacks that a worked example of the rule has already told.
_WORKED_OUT = (Why.FILLS_SPACE, Why.WRONG_WAY)


def answer_speech(position: Position, puzzle: Puzzle) -> Speech:
    """The best move and its purpose, and then what is wrong with the tempting one."""
    table, rival = positions.face_up(position), Move.parse(puzzle.rival)
    say, reason = Narrator(table), compare(table, puzzle.line, rival)
    if reason.chain:
        action = _("The best plan has {count} moves.", count=len(reason.chain))
    else:
        (action,) = say.steps(puzzle.line[:1])
    told: list[tuple[Role, str]] = [("action", action)]
    told += [("step", step) for step in say.steps(reason.chain)]
    found = puzzle.ruling(position)
    maxim = found.maxim if found else Maxim(puzzle.theme)
    told.append(("verdict", _contrast_words(position, puzzle, found)))
    has_say = found or not rival.target
    worked = working(say, maxim, puzzle.line[0], is_best=True) if has_say else []
    # These workings already say what one move is for.
    is_enough = worked and (say.rules.names(Kind.ROW) or maxim is Maxim.READ_BRAID)
    if reason.purpose and (reason.chain or not is_enough):
        worked += purpose_sentences(say, reason)
    told.append(("cause", sentences(worked)))
    told.append(("action", _("Why not {move}?", move=say.move(rival))))
    if objections := _objections(say, rival, drawback_of(reason), found):
        told.append(("cause", sentences(objections)))
    elif found:
        evidence = _evidence_words(say, found, speech([action], action, told)["cards"])
        against = _("That goes against the rule, and wins less often.")
        told.append(("cause", sentences([against, evidence])))
    else:
        told.append(("cause", _("That achieves less, and wins less often.")))
    answer = speech([action], action, told)
    if found:
        answer["cards"] = list({*answer["cards"], *(card.serial for card in found.cards)})
    return answer


def _objections(say: Narrator, move: Move, fact: Fact | None, found: Ruling | None) -> list[str]:
    """What the maxim has against a move, and what else the coach has."""
    worked = working(say, found.maxim, move, is_best=False) if found else []
    fills_row = move.target in say.rules.names(Kind.ROW) and not say.position.piles[move.target]
    is_about_twins = found and found.maxim is Maxim.NO_TWINS
    if not fact or (worked and (fills_row or is_about_twins or fact.why in _WORKED_OUT)):
        return worked  # the drawback says the same
    return [*worked, *drawback_sentences(say, move, fact)]


def _evidence_words(say: Narrator, found: Ruling, named: list[int]) -> str:
    """The cards that make the maxim apply, if they are few and have not been named."""
    cards = [card for card in found.cards if card.serial not in named]
    if not 0 < len(cards) <= _MOST_EVIDENCE:
        return ""
    spots = (positions.spot_of(say.position, card) for card in cards)
    return _("To apply the rule, look at {cards}.", cards=listed(map(say.object_at, spots)))


def _contrast_words(position: Position, puzzle: Puzzle, found: Ruling | None) -> str:
    """Say so if the theme's own maxim is not what decides."""
    if found and found.maxim == puzzle.theme:
        return ""
    if found:
        sentence = maxim_sentence(found.maxim, position.rules)
        return _("Here another rule decides: {rule}", rule=sentence)
    if not puzzle.line[0].target:
        return _("The rule does not call for a move here.")
    if Move.parse(puzzle.rival).target:
        return _("The rule does not settle this choice.")
    return _("Here the rule has nothing against it.")


def objection_words(position: Position, puzzle: Puzzle, move: Move) -> str:
    """What the table shows against a wrong try, or ""."""
    table = positions.face_up(position)
    reason = compare(table, puzzle.line, move)
    fact = drawback_of(reason)
    if not fact or not (str(move) == puzzle.rival or drawbacks.is_evident(table, fact)):
        return ""
    say = Narrator(table)
    question = _("What if you {move}?", move=say.move(move))
    found = puzzle.ruling(position) if str(move) == puzzle.rival else None
    told = [question, *_objections(say, move, fact, found)]
    if fact.why is Why.WRONG_WAY and not (fact.cards or fact.others):
        told += purpose_sentences(say, reason)[1:] if reason.purpose else []
    return unmarked(sentences(told))


def broken_rule_words(position: Position, move: Move) -> str:
    """The taught rule that says to draw in place of a move, worked through for its card. Or ""."""
    found = DRAW in position.legal_moves() and move.target and ruling(position, DRAW, move)
    if not found:
        return ""
    worked = working(Narrator(positions.face_up(position)), found.maxim, move, is_best=False)
    return unmarked(sentences([maxim_sentence(found.maxim, position.rules), *worked]))


def drawback_of(reason: Reason) -> Fact | None:
    """What is wrong with a comparison's other move, if the coach can say."""
    fact = reason.rivals[0].fact
    return fact if fact and fact.why not in NO_DRAWBACK else None


def playout_words() -> str:
    """Where a position's two figures come from."""
    return _(
        "A quick version of the coach played each move out {count} times, with the face-down "
        "cards reshuffled.",
        count=PLAYOUTS,
    )


def gain_words(finding: Finding) -> str:
    """A maxim's worth, for a list."""
    if finding.maxim in EXCEPTIONS:
        return _("An exception to the rule before")
    count = max(1, round(100 * finding.wins.gain))
    return ngettext("+{count} win in 100", "+{count} wins in 100", count)


def level_name(share: float) -> str:
    """How hard a position is that lies so far, from 0 to 1, along its theme."""
    return [_("An easy one"), _("A harder one"), _("A hard one")][int(3 * share)]


def set_heading(right: int, count: int) -> str:
    """A word on a set, by how many of its positions were right at the first try."""
    if right == count:
        return _("Every one right. Well done!") if count > 1 else _("Right. Well done!")
    if right > count / 2:
        return _("Good work.")
    return _("You are on the way.") if right else _("That was not easy.")


def set_words(right: int, count: int) -> str:
    """The count, and what becomes of the missed positions."""
    told = [_("Right at the first try: {right} of {count}.", right=right, count=count)]
    if missed := count - right:
        told.append(
            ngettext(
                "The one that you missed comes back tomorrow.",
                "The {count} that you missed come back tomorrow.",
                missed,
            )
        )
    return sentences(told)
