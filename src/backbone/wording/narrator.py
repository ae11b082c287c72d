"""Names the cards, piles and moves of one position within one text."""

from collections.abc import Sequence

from backbone.coach.hints.reasons import memory, positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, Spot
from backbone.engine import Card, Kind, Move, Position
from backbone.wording import cards, moves
from backbone.wording.language import _, ngettext
from backbone.wording.piles import builds_up, pile_in
from backbone.wording.speech import NamedCard, chip

MOST_LISTED = 3


class Narrator:
    """It marks each card as a chip, and calls a card "the other" once its twin has been named.

    So a text's sentences must be made in the order in which they are read. `numbered` names
    piles by their numbers, as the command line shows them.
    """

    def __init__(self, position: Position, *, numbered: bool = False) -> None:
        self.position, self.rules, self.numbered = position, position.rules, numbered
        self._first_named: dict[int, Spot] = {}

    def label(self, spot: Spot) -> str:
        """A card without its article: 7♠."""
        named = NamedCard(face=str(spot.card), id=None, pile=spot.pile or None, index=None)
        if positions.is_face_up(self.position, spot):
            named["id"] = positions.card_at(self.position, spot).serial
            named["index"] = len(self.position.piles[spot.pile]) - 1 - spot.depth
        return chip(cards.card_label(spot.card), named)

    def subject(self, spot: Spot) -> str:
        form = cards.twin_as_subject if self._is_other(spot) else cards.card_as_subject
        return form(spot.card, self.label(spot))

    def object(self, spot: Spot) -> str:
        form = cards.twin_as_object if self._is_other(spot) else cards.card_as_object
        return form(spot.card, self.label(spot))

    def _is_other(self, spot: Spot) -> bool:
        return self._first_named.setdefault(spot.code, spot) != spot

    def name(self, card: Card) -> str:
        """A card of the position, as a sentence's object."""
        return self.object(positions.spot_of(self.position, card))

    def subject_at(self, spot: Spot, *, briefly: bool = False) -> str:
        """A card and where it lies: "the 7♠ in the braid (under 2 cards)"."""
        return self._placed(self.subject(spot), spot, briefly)

    def object_at(self, spot: Spot, *, briefly: bool = False) -> str:
        return self._placed(self.object(spot), spot, briefly)

    def _placed(self, card: str, spot: Spot, briefly: bool) -> str:
        if not spot.pile:
            return card if briefly else _("{card} (still to come)", card=card)
        pile = self.rules.piles[spot.pile]
        # Translators: as in "the 7♠ in the braid".
        placed = _("{card} {where}", card=card, where=pile_in(self.rules, pile))
        if briefly:
            return placed
        if pile.kind is Kind.STOCK:
            return placed + self._draws_away(spot)
        if not positions.is_face_up(self.position, spot):
            return f"{placed} {_('(face down)')}"
        if count := positions.cover(self.position, spot):
            return f"{placed} {ngettext('(under {count} card)', '(under {count} cards)', count)}"
        return placed + moves.which_pile(self.position, spot.pile, self.name)

    def _draws_away(self, spot: Spot) -> str:
        if (draws := memory.draws_until(self.position, spot)) > MOVES_AHEAD:
            return ""
        return " " + ngettext("(the next draw)", "({count} draws away)", draws)

    def chain(self, spots: Sequence[Spot]) -> str:
        """Cards that follow one another, each with its place, or a long run by its two ends."""
        if len(spots) > MOST_LISTED:
            first, last = self.label(spots[0]), self.label(spots[-1])
            return _("{count} cards ({first} to {last})", count=len(spots), first=first, last=last)
        if len(spots) > 1 and not any(spot.pile for spot in spots):
            named = cards.listed(map(self.object, spots))
            if len(spots) == 2:
                return _("{cards} (both still to come)", cards=named)
            return _("{cards} (all still to come)", cards=named)
        return cards.listed(map(self.object_at, spots))

    def move(self, move: Move, position: Position | None = None) -> str:
        """A move as a phrase. It is made in `position`, which by default is the narrator's own."""
        phrase = moves.numbered_move_phrase if self.numbered else moves.move_phrase
        return phrase(position or self.position, move, self.name)

    def steps(self, line: Sequence[Move]) -> list[str]:
        """A sentence for each move of a line."""
        sentences, position = [], self.position
        for move in line:
            sentences.append(f"{moves.capital(self.move(move, position))}.")
            position = position.play(move)
        return sentences

    def place(self, pile: str, position: Position | None = None) -> str:
        """Where a card would go on this pile: "onto the 7♠"."""
        return moves.place_words(position or self.position, pile, self.name)

    def foundation(self, name: str) -> str:
        """One of a suit's foundations, as against the other, as a sentence's subject."""
        pile, below = self.rules.piles[name], self.position.piles[name]
        suit = cards.suit_name(pile.suit)
        if (is_up := builds_up(self.rules, pile)) is None:
            which = _("the other foundation for {suit}", suit=suit)
        elif is_up:
            which = _("the upward foundation for {suit}", suit=suit)
        else:
            which = _("the downward foundation for {suit}", suit=suit)
        if not below:
            return _("{foundation} (still empty)", foundation=which)
        top = self.label(Spot(below[-1].code, name))
        return _("{foundation} (now at {card})", foundation=which, card=top)

    def space(self, pile: str) -> str:
        """An empty place, as a sentence's object."""
        return {
            Kind.HELPER: _("a helper"),
            Kind.FIELD: _("a field"),
            Kind.RESERVE: _("a reserve"),
            Kind.OUTER: _("an outer row"),
            Kind.ROW: _("a place in the casket") if self.rules.names(Kind.LID) else _("a row"),
        }[self.rules.piles[pile].kind]
