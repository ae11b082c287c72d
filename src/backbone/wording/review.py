"""A review's verdict: the turning point, why the move was wrong, and who or what is to blame."""

from typing import NamedTuple

from backbone.coach.hints.reasons import Fact, Reason, Why, compare, drawbacks, explain, positions
from backbone.coach.review.mistakes import Drop, Findings, Mistake
from backbone.engine import Game, Move, Position
from backbone.wording.causes import cause_maxim, cause_sentences, cause_spots, is_short
from backbone.wording.drawbacks import drawback_sentences
from backbone.wording.language import _
from backbone.wording.maxims import maxim
from backbone.wording.narrator import Narrator
from backbone.wording.purposes import purpose_sentences
from backbone.wording.reasons import as_text, percent, sentences
from backbone.wording.speech import Role, Speech, speech, unmarked

_MOST_CAUSES = 2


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
    if found.mistake and (number := found.turning_point):
        account = _Account(game.positions[number - 1], found.mistake)
        paragraphs += [("action", account.played()), ("verdict", account.judgement(spoil=False))]
    return speech([headline], headline.rstrip(".") if proof else _("Review"), paragraphs)


def review_summary(game: Game, found: Findings, *, numbered: bool = False) -> str:
    """The whole verdict as plain text. `numbered` names piles as the command line shows them."""
    told = list(_turning_point_words(game, found))
    if found.mistake and (number := found.turning_point):
        words = mistake_words(game.positions[number - 1], found.mistake, numbered=numbered)
        told += [words.played, words.why, words.better, words.judgement, words.chances]
    return sentences(told)


def mistake_speech(before: Position, mistake: Mistake) -> Speech:
    """The answer to a review's or a practice position's question."""
    account = _Account(before, mistake)
    paragraphs: list[tuple[Role, str]] = [
        ("action", account.played()),
        ("cause", account.why()),
        *account.better(),
        ("verdict", sentences([account.judgement(), _chances(mistake)])),
        ("rule", account.rule()),
    ]
    heading = _("What went wrong") if mistake.played else _("The best move")
    lines = [f"{heading}."]
    if mistake.better:
        best = Narrator(before).move(Move.parse(mistake.better[0]))
        lines.insert(
            0,
            (
                _("Better: {moves}.", moves=best)
                if mistake.played
                else _("Best: {moves}.", moves=best)
            ),
        )
    return speech(lines, heading, paragraphs)


def mistake_words(before: Position, mistake: Mistake, *, numbered: bool = False) -> MistakeWords:
    """The same as `mistake_speech`, as plain text in parts."""
    account = _Account(before, mistake, numbered=numbered)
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
    luck = _("That was bad luck: the move was sound, but what it turned up was unkind.")
    return f"{fall} {luck}" if drop.is_luck else fall


class _Account:
    """Tells of one mistake. Its causes see every card, and its table reason only those face up."""

    def __init__(self, before: Position, mistake: Mistake, *, numbered: bool = False) -> None:
        self.before, self.mistake = before, mistake
        self.say = Narrator(before, numbered=numbered)
        self.move = Move.parse(mistake.played) if mistake.played else None
        self.line = [Move.parse(text) for text in mistake.better]
        self.causes = mistake.causes[:_MOST_CAUSES] if self.move else ()
        named = (spot for cause in self.causes for spot in cause_spots(before, cause))
        self.face_down = [spot for spot in named if not positions.is_face_up(before, spot)]
        self.has_plain_cause = bool(self.causes) and not self.face_down and is_short(self.causes[0])
        self.reason = self._table_reason()

    def _table_reason(self) -> Reason | None:
        if not self.line:
            return None
        table = positions.face_up(self.before)
        return compare(table, self.line, self.move) if self.move else explain(table, self.line)

    def _table_fact(self) -> tuple[Move, Fact] | None:
        """What the face-up cards say against the move, where no cause says it plainly."""
        mistake = self.mistake
        if self.has_plain_cause or mistake.blame == "luck" or mistake.needed_memory:
            return None
        for move, fact, _chance in self.reason.rivals if self.reason else ():
            if fact and fact.why not in (Why.SAME_PLAN, Why.REVERSIBLE):
                is_clear = drawbacks.is_evident(self.before, fact) or bool(mistake.chances)
                return (move, fact) if is_clear else None
        return None

    def played(self) -> str:
        # Translators: {move} is like "draw from the stock".
        return _("You played: {move}.", move=self.say.move(self.move)) if self.move else ""

    def why(self) -> str:
        if not self.move:
            return ""
        told = [it for cause in self.causes for it in cause_sentences(self.say, self.move, cause)]
        if self.causes and not is_short(self.causes[0]):
            told.append(_("That lies many moves ahead."))
        if (found := self._table_fact()) and not (told and found[1].why is Why.DRAWS_PAST):
            seen = drawback_sentences(self.say, *found)
            told += [_("The table gave a warning."), *seen] if told else seen
        return sentences(told or [_("The coach has no short reason against it.")])

    def better(self) -> list[tuple[Role, str]]:
        if not self.line:
            return []
        say, move, line = self.say, self.move, self.line
        left = self._card_left()
        if len(line) > 1:
            start = _("Better:") if move else _("Best:")
            if left:
                start = _("Better: leave {card} where it is, and play:", card=left)
            told: list[tuple[Role, str]] = [("action", start)]
            told += [("step", step) for step in say.steps(line)]
        elif left:
            better = _(
                "Better: leave {card} where it is, and {moves}.", card=left, moves=say.move(line[0])
            )
            told = [("action", better)]
        elif move:
            told = [("action", _("Better: {moves}.", moves=say.move(line[0])))]
        else:
            told = [("action", _("Best: {moves}.", moves=say.move(line[0])))]
        if self.reason and not self.causes:
            told.append(("cause", sentences(self._purpose(self.reason))))
        return told

    def _card_left(self) -> str:
        """The card that was moved, if the better moves leave it alone."""
        if not (self.move and self.move.target):
            return ""
        if any(move.source == self.move.source for move in self.line):
            return ""
        return self.say.name(self.before.piles[self.move.source][-1])

    def _purpose(self, reason: Reason) -> list[str]:
        told = purpose_sentences(self.say, reason)
        if not self.move and (found := self._table_fact()):
            told.append(_("Why not {move}?", move=self.say.move(found[0])))
            told += drawback_sentences(self.say, *found)
        return told

    def judgement(self, *, spoil: bool = True) -> str:
        """Whether it could be foreseen. `spoil` allows it to name a card that gives the answer."""
        mistake = self.mistake
        if not self.move:
            return ""
        if mistake.advised:
            return _("That was bad luck: the coach would have made the same move.")
        if mistake.needed_memory:
            in_stock = [spot for spot in self.face_down if spot.pile == "s"]
            if in_stock and spoil:
                card = self.say.subject(in_stock[0])
                return _(
                    "To see it coming, you had to recall from the round before when {card} comes.",
                    card=card,
                )
            return _("To see it coming, you had to recall the stock from the round before.")
        if mistake.blame == "luck":
            return _("That was bad luck: nothing that had shown pointed to the winning move.")
        if not mistake.blame:
            return _("It isn't known whether that could have been foreseen.")
        if self.face_down:
            return _(
                "You could not see every card that mattered, but those on the table already "
                "favoured another move."
            )
        if self.has_plain_cause or self._table_fact():
            return _("That was a mistake that could be seen on the table.")
        return _("The cards on the table favoured another move, though that was hard to see.")

    def rule(self) -> str:
        if self.mistake.blame == "luck":
            return ""
        if self.has_plain_cause:
            return cause_maxim(self.before, self.causes[0])
        found = self._table_fact()
        return maxim(self.before, found[1]) if found else ""


def _chances(mistake: Mistake) -> str:
    if not mistake.chances:
        return ""
    best, other = map(percent, mistake.chances)
    if best == other:
        return ""
    if mistake.played:
        return _(
            "By what had shown, the better move wins about {best} of the time, and yours {other}.",
            best=best,
            other=other,
        )
    return _(
        "It wins about {best} of the time, and the next best choice {other}.",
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
