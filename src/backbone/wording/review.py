"""A review's verdict: the turning point, why the move was wrong, and who or what is to blame."""

from typing import NamedTuple

from backbone.coach.hints.reasons import positions
from backbone.coach.hints.reasons.deadlocks import deadlocks
from backbone.coach.review.mistakes import Drop, Findings, Mistake
from backbone.engine import Game, Move, Position
from backbone.wording.language import _
from backbone.wording.mistakes import Account
from backbone.wording.narrator import Narrator
from backbone.wording.obstacles import obstacle_sentences
from backbone.wording.reasons import percent
from backbone.wording.speech import Role, Span, Speech, as_text, sentences, spans, speech, unmarked


class MistakeWords(NamedTuple):
    """Its sentences, any of which may be empty. The first two don't give the answer away."""

    played: str
    judgement: str
    why: str
    better: str  # with its purpose, where no cause tells why
    chances: str


def review_speech(game: Game, found: Findings) -> Speech:
    """Where the game turned and whether that is proved, without giving the better move away."""
    headline, proof = _turning_point_words(game, found)
    paragraphs: list[tuple[Role, str]] = [("verdict", proof or headline)]
    paragraphs.append(("cause", _never_winnable(game, found)))
    if found.mistake and (number := found.turning_point):
        account = Account(game.positions[number - 1], found.mistake)
        paragraphs += [
            ("action", account.played()),
            ("verdict", account.judgement(spoil=False)),
            ("cause", account.clue()),
        ]
    return speech([headline], headline.rstrip(".") if proof else _("Review"), paragraphs)


def review_summary(game: Game, found: Findings, *, numbered: bool = False) -> str:
    """The whole verdict as plain text. `numbered` names piles as the command line shows them."""
    told = [*_turning_point_words(game, found), _never_winnable(game, found)]
    if found.mistake and (number := found.turning_point):
        account = Account(game.positions[number - 1], found.mistake, numbered=numbered)
        told += [account.played(), account.why(), as_text(account.better()), account.judgement()]
        told += [_chances(found.mistake), account.rule()]
    return unmarked(sentences(told))


def mistake_speech(before: Position, mistake: Mistake) -> Speech:
    """The answer to a review's question."""
    account = Account(before, mistake)
    paragraphs: list[tuple[Role, str]] = [
        ("action", account.played()),
        ("cause", account.why()),
        *account.better(),
        ("verdict", sentences([account.judgement(), _chances(mistake)])),
        ("rule", account.rule()),
    ]
    heading = _("What went wrong")
    lines = [f"{heading}."]
    if mistake.better and mistake.blame != "luck":
        best = Narrator(before).move(Move.parse(mistake.better[0]))
        lines.insert(0, _("Better: {moves}.", moves=best))
    return speech(lines, heading, paragraphs)


def clue_words(before: Position, mistake: Mistake) -> list[Span]:
    """A card to look at, which doesn't give the better move away. Empty if there is none."""
    account = Account(before, mistake)
    account.played()  # so that the played card's twin is "the other"
    return spans(account.clue())


def mistake_words(before: Position, mistake: Mistake, *, numbered: bool = False) -> MistakeWords:
    """The same as `mistake_speech`, as plain text in parts."""
    account = Account(before, mistake, numbered=numbered)
    played, why, better = account.played(), account.why(), as_text(account.better())
    judgement = account.judgement(spoil=False)
    return MistakeWords(unmarked(played), judgement, unmarked(why), better, _chances(mistake))


def lost_words(count: int) -> str:
    """Moves are numbered from 1, so the one after `count` moves is number `count + 1`."""
    return _("Move {number} lost the game.", number=count + 1)


def drop_words(drop: Drop, chances: tuple[float, ...]) -> str:
    """One fall of the chart."""
    before, after = map(percent, chances[drop.count : drop.count + 2])
    fall = _(
        "At move {number} the chance fell from {before} to {after}.",
        number=drop.count + 1,
        before=before,
        after=after,
    )
    if drop.coach_loses_too:
        return sentences(
            [fall, _("By the table there was a better move, but it would have lost too.")]
        )
    luck = _("That was bad luck: the move was sound, but what it turned up was unkind.")
    return f"{fall} {luck}" if drop.is_luck else fall


def _chances(mistake: Mistake) -> str:
    if not mistake.chances:
        return ""
    best, other = map(percent, mistake.chances)
    if best == other:
        return ""
    return _(
        "By what had shown, the better move wins about {best} of the time, and yours {other}.",
        best=best,
        other=other,
    )


def _turning_point_words(game: Game, found: Findings) -> tuple[str, str]:
    """The headline, and what is proved of the turning point if there is one."""
    if not (number := found.turning_point):
        return _without_a_turning_point(game, found), ""
    if found.mistake and found.mistake.lost:
        proof = _("That is proved: the game could be won before this move, and not after it.")
        return lost_words(number - 1), proof
    headline = _("Move {number} was the turning point.", number=number)
    if found.last_winnable == number - 1:
        return headline, _(
            "The coach can show a win before this move, and finds none after it. It is not "
            "proved that there is none."
        )
    if found.first_unwinnable == 0:
        return headline, _("Your chance fell the most here, but this deal could never be won.")
    return headline, _(
        "Your chance fell the most here. It is not proved that this move lost the game."
    )


def _never_winnable(game: Game, found: Findings) -> str:
    """Where the braid of a deal that could never be won gets stuck, if that shows."""
    if found.first_unwinnable != 0 or found.turning_point:
        return ""
    say = Narrator(game.positions[0])
    told = obstacle_sentences(say, deadlocks(positions.face_up(say.position)))
    return sentences([_("The braid was dealt badly."), *told]) if told else ""


def _without_a_turning_point(game: Game, found: Findings) -> str:
    last, first = found.last_winnable, found.first_unwinnable
    if game.is_won:
        return _("You won, so no move lost the game.")
    if last == game.move_count:
        return _("No move has lost the game: it can still be won.")
    if first == 0:
        return _("This deal could never be won, whatever you played.")
    if first is not None:
        return _("The game was lost by move {number}. The coach can't tell where.", number=first)
    return _("The coach could not decide this game in the time.")
