"""A review's verdict."""

from typing import NamedTuple

from backbone.coach.hints.reasons import reason_for
from backbone.coach.review.causes import Cause
from backbone.coach.review.mistakes import Drop, Findings, Mistake
from backbone.engine import Game, Move, Position
from backbone.wording.cards import card_as_object
from backbone.wording.causes import cause_words
from backbone.wording.language import _
from backbone.wording.moves import Describe, move_phrase
from backbone.wording.reasons import percent, reason_words

_MOST_CAUSES = 2


class MistakeWords(NamedTuple):
    """Its sentences, any of which may be empty. The first two don't give the answer away."""

    played: str
    judgement: str
    why: str
    better: str  # with its purpose, where no cause tells why
    chances: str


def review_summary(game: Game, found: Findings, describe: Describe = move_phrase) -> str:
    """Where the game was lost and, if one move lost it, why and what was better."""
    last, first = found.last_winnable, found.first_unwinnable
    if found.mistake is None or last is None:
        return _without_a_losing_move(game, last, first)
    words = mistake_words(game.positions[last], found.mistake, describe)
    sentences = (words.played, words.why, words.better, words.judgement, words.chances)
    return " ".join(filter(None, (lost_words(last), *sentences)))


def lost_words(count: int) -> str:
    """Moves are numbered from 1, so the one after `count` moves is number `count + 1`."""
    return _("Move {number} lost the game.", number=count + 1)


def drop_words(drop: Drop, chances: tuple[float, ...]) -> str:
    before, after = map(percent, chances[drop.count : drop.count + 2])
    fall = _(
        "At move {number} the chance fell from {before} to {after}.",
        number=drop.count + 1,
        before=before,
        after=after,
    )
    luck = _("That was bad luck: the move was sound, but what it turned up was unkind.")
    return f"{fall} {luck}" if drop.is_luck else fall


def mistake_words(
    before: Position, mistake: Mistake, describe: Describe = move_phrase
) -> MistakeWords:
    played = Move.parse(mistake.played) if mistake.played else None
    better = _better(before, played, mistake, describe) if mistake.better else ""
    purpose = ""
    if mistake.better and not mistake.lost:
        purpose = reason_words(before, reason_for(before, map(Move.parse, mistake.better)))
    return MistakeWords(
        # Translators: {move} is like "draw from the stock".
        played=_("You played: {move}.", move=describe(before, played)) if played else "",
        judgement=_judgement(mistake) if played else "",
        why=_why(before, played, mistake.causes),
        better=f"{better} {purpose}".strip(),
        chances=_chances(mistake),
    )


def _why(before: Position, played: Move | None, causes: tuple[Cause, ...]) -> str:
    return " ".join(cause_words(before, played, it) for it in causes[:_MOST_CAUSES] if played)


def _better(before: Position, played: Move | None, mistake: Mistake, describe: Describe) -> str:
    position, phrases, moved = before, [], set()
    for move in map(Move.parse, mistake.better):
        phrases.append(describe(position, move))
        moved.add(move.source)
        position = position.play(move)
    plan = phrases[0]
    for phrase in phrases[1:]:
        plan = _("{first}, then {second}", first=plan, second=phrase)
    if not played:
        return _("Best: {moves}.", moves=plan)
    if played.target and played.source not in moved:
        card = card_as_object(before.piles[played.source][-1])
        return _("Better: leave {card} where it is, and {moves}.", card=card, moves=plan)
    return _("Better: {moves}.", moves=plan)


def _chances(mistake: Mistake) -> str:
    if not mistake.chances:
        return ""
    best, other = map(percent, mistake.chances)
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


def _judgement(mistake: Mistake) -> str:
    if mistake.needed_memory:
        return _("To see it coming, you had to recall the stock from the round before.")
    if mistake.blame == "mistake":
        return _("That was a mistake that could be seen on the table.")
    if mistake.blame == "luck":
        return _("That was bad luck: nothing that had shown pointed to the winning move.")
    return _("It isn't known whether that could have been foreseen.")


def _without_a_losing_move(game: Game, last: int | None, first: int | None) -> str:
    if game.is_won:
        return _("You won, so no move lost the game.")
    if last == game.move_count:
        return _("No move has lost the game: it can still be won.")
    if first == 0:
        return _("This deal could never be won, whatever you played.")
    if last is None:
        if first is None:
            return _("The solver could not decide this game in the time.")
        return _(
            "The game was lost by move {number}. It isn't known whether the deal could be won.",
            number=first,
        )
    if first is not None:
        return _(
            "The game was lost between moves {first} and {last}; the solver can't narrow it.",
            first=last + 1,
            last=first,
        )
    if last == 0:
        return _("The game could be won at the deal. The solver could not decide what came after.")
    return _(
        "The game could be won after move {number}. The solver could not decide what came after.",
        number=last,
    )
