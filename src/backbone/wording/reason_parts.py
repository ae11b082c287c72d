"""A reason's fields as phrases, from which its sentences are made."""

from collections.abc import Callable

from backbone.coach.hints.reasons.reason import Reason
from backbone.engine import Card, Kind, Rules
from backbone.wording.cards import card_as_object, card_as_subject, card_list
from backbone.wording.language import _, pgettext
from backbone.wording.moves import place_words
from backbone.wording.piles import pile_in


class Phrases:
    """Words the cards and piles of one reason."""

    def __init__(self, rules: Rules, reason: Reason) -> None:
        self.rules, self.reason = rules, reason

    def card(self, name: Callable[[Card], str] = card_as_subject) -> str:
        assert self.reason.card
        return name(self.reason.card)

    def cards(self, name: Callable[[Card], str] = card_as_object) -> str:
        return card_list(self.reason.cards, name)

    def goal(self, name: Callable[[Card], str] = card_as_subject) -> str:
        assert self.reason.goal
        # Translators: as in "the 7♠ in the braid".
        return _("{card} {where}", card=name(self.reason.goal.card), where=self.where)

    @property
    def where(self) -> str:
        assert self.reason.goal
        return pile_in(self.rules, self.rules.piles[self.reason.goal.pile])

    @property
    def target_kind(self) -> Kind:
        return self.rules.piles[self.reason.target].kind

    @property
    def place(self) -> str:
        return place_words(self.rules, self.rules.piles[self.reason.target], self.reason.card)

    @property
    def space(self) -> str:
        """The empty place, as a sentence's object."""
        return {
            Kind.HELPER: _("a helper"),
            Kind.FIELD: _("a field"),
            Kind.RESERVE: _("a reserve"),
            Kind.OUTER: _("an outer row"),
            Kind.ROW: _("a place in the casket") if self.rules.names(Kind.LID) else _("a row"),
        }[self.target_kind]

    def combination(self, shortest: int = 3) -> str:
        """The subject of a sentence on what the move achieves."""
        if self.reason.moves < shortest:
            return pgettext("as in: that frees the 7♠", "that")
        return _("this plan of {count} moves", count=self.reason.moves)
