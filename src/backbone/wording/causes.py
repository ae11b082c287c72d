"""Why a move lost the game, by the cards as they really lay."""

from collections.abc import Sequence

from backbone.coach.hints.reasons import drawbacks, positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Fact, Spot, Why
from backbone.coach.hints.steps import step_of
from backbone.coach.review.causes import Cause, Harm, card_and_pile, way_to_make_room
from backbone.engine import REDEAL, Kind, Move, Position
from backbone.wording.cards import listed
from backbone.wording.drawbacks import stalling_sentences, twin_sentences, waiting_sentence
from backbone.wording.language import _, ngettext
from backbone.wording.narrator import Narrator

_SPACES = (*positions.BUILDING_KINDS, *positions.PARKING_KINDS)
# These can be told from where the cards lie, however late the win would have run into them.
_TIMELESS = (Harm.DIRECTION, Harm.TWIN, Harm.TOO_SOON, Harm.BURIED, Harm.WRONG_FOUNDATION)


def cause_spots(before: Position, cause: Cause) -> list[Spot]:
    """Where the cards lie that a cause names. An older stored cause may name one twice."""
    cards = (card_and_pile(before, serial)[0] for serial in dict.fromkeys(cause.cards))
    return [positions.spot_of(before, card) for card in cards]


def is_short(cause: Cause) -> bool:
    """Whether the cause can be understood without looking far ahead."""
    is_near = cause.step <= MOVES_AHEAD and cause.harm is not Harm.NEXT_ROUND
    return is_near or cause.harm in _TIMELESS


def cause_sentences(
    say: Narrator, move: Move, cause: Cause, better: Sequence[Move] = ()
) -> list[str]:
    """Say how `move`, which has just been named, stood in the way of the win `better`."""
    before = say.position
    spots = cause_spots(before, cause)
    if cause.harm is Harm.DIRECTION:
        return _direction(say, before.play(move).direction, spots)
    if cause.harm is Harm.DRAWN_PAST:
        return _drawn_past(say, move, spots, better)
    moved = positions.spot_of(before, before.piles[move.source][-1])
    match cause.harm:
        case Harm.WRONG_FOUNDATION:
            return _wrong_foundation(say, move, moved)
        case Harm.NEXT_ROUND:
            return [
                _(
                    "Taking {card} out changed how the next round is dealt to the wastes."
                    " It had to stay until after the redeal.",
                    card=say.object(moved),
                )
            ]
        case Harm.BURIED:
            return _buried(say, move, moved, spots[0])
        case Harm.SPACE:
            return _space(say, move, spots[0])
        case Harm.TWIN:
            return _twin(say, move, spots[0])
        case Harm.TOO_SOON:
            return [
                _(
                    "That sent {card} to the foundation too soon: {other} had to go onto it first.",
                    card=say.object(moved),
                    other=say.subject_at(spots[0]),
                )
            ]
    return [
        _(
            "That was the wrong reserve. It was needed for {other}, which would now bury {card}.",
            other=say.object_at(spots[0]),
            card=say.object(moved),
        )
    ]


def _direction(say: Narrator, direction: int, spots: list[Spot]) -> list[str]:
    if direction > 0:
        wrong = _("That set the wrong direction: only building down could win.")
    else:
        wrong = _("That set the wrong direction: only building up could win.")
    if not spots:
        return [wrong]
    blocked = ngettext(
        "In your direction, {cards} is needed late, and holds up the cards behind it.",
        "In your direction, {cards} are needed late, and hold up the cards behind them.",
        len(spots),
        cards=listed(map(say.subject_at, spots)),
    )
    return [wrong, blocked]


def _drawn_past(say: Narrator, move: Move, spots: list[Spot], better: Sequence[Move]) -> list[str]:
    before, first = say.position, spots[0]
    # The win may go on to play cards that could as well have waited.
    played = (it for it in spots[1:] if not better or it.pile in {each.source for each in better})
    cards = listed(map(say.object_at, (first, *played)))
    if move == REDEAL:
        passed = _("The redeal came too soon: you had to play {cards} first.", cards=cards)
    elif len(before.rules.names(Kind.WASTE)) > 1:  # a covered card often comes free in its round
        passed = _("The draw came too soon: you had to play {cards} first.", cards=cards)
    elif before.redeals_left:
        passed = _("That covered {cards}, and the next round is too late.", cards=cards)
    else:
        passed = _("That covered {cards}, and no redeal was left.", cards=cards)
    if any(each.source == first.pile for each in before.legal_moves()):
        return [passed]
    card = say.subject(first)
    if not (room := way_to_make_room(before, first.pile, better)):
        return [passed, _("{card} had no place yet, but one could be made.", card=card)]
    made = _(
        "{card} had no place yet, but one could be made: {move}.", card=card, move=say.move(room)
    )
    return [passed, made]


def _wrong_foundation(say: Narrator, move: Move, moved: Spot) -> list[str]:
    (other,) = set(say.rules.foundations_of(moved.card.suit)) - {move.target}
    table = positions.face_up(say.position)  # the choice was to be made without seeing the twin
    twin = next((it for it in positions.copies(table, moved.card) if it != moved), None)
    if not twin:
        parts = {"card": say.object(moved), "place": say.place(other)}
        return [_("That was the wrong foundation: you had to play {card} {place}.", **parts)]
    if positions.next_card(say.position, other) != moved.card:  # there was no choice yet
        return _twin(say, move, twin)
    stalled = drawbacks.stalls(step_of(table, move)) or Fact(Why.STALLS, moved, twin, other)
    return [_("That was the wrong foundation."), *stalling_sentences(say, stalled)]


def _buried(say: Narrator, move: Move, moved: Spot, under: Spot) -> list[str]:
    parts = {"card": say.subject(moved), "under": say.object(under)}
    is_loose = positions.kind_of(say.position, move.target) is Kind.RESERVE
    if is_loose and moved.card.suit == under.card.suit and moved.card.rank > under.card.rank:
        return [_("Now {card} buries {under}, and yet must follow it to a foundation.", **parts)]
    buries = _("That buried {under}, which had to move first.", under=parts["under"])
    fact = drawbacks.buries(step_of(say.position, move))
    return [buries, waiting_sentence(say, fact) if fact else ""]


def _space(say: Narrator, move: Move, needy: Spot) -> list[str]:
    after, other = say.position.play(move), say.object_at(needy)
    if all(after.piles[name] for kind in _SPACES for name in after.rules.names(kind)):
        return [_("That filled the last empty place, which was needed for {other}.", other=other)]
    return [_("That filled an empty place, and left too few for {other}.", other=other)]


def _twin(say: Narrator, move: Move, twin: Spot) -> list[str]:
    taken = _("Your move took the place that {goal} needs.", goal=say.subject_at(twin))
    fact = drawbacks.takes_place(step_of(positions.face_up(say.position), move), twin)
    return [taken, *(twin_sentences(say, move, fact) if fact else ())]
