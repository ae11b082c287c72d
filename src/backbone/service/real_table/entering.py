"""Entering a table: which question comes next, and what each answer does to the draft.

| pile | is asked for |
|---|---|
| a foundation | its top card and, if that could lie at two heights, its count |
| a row | its first card, and then its top card |
| a waste or a reserve | its top card, its count and, if they are spread out, the other cards |
| the jewels | their count |
| any other | each card from the bottom, until it is full |
"""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from backbone.engine import Card, Kind, Pile, SetupError
from backbone.engine.cards import KING, UNKNOWN
from backbone.engine.piles import ANY_CARD
from backbone.engine.position import Cards
from backbone.service.real_table.draft import Draft
from backbone.wording import real_table as words

ROUND, BASE_RANK, DIRECTION = "round", "base rank", "direction"

_ROWS = (Kind.ROW, Kind.OUTER)
_COUNTED = (Kind.WASTE, Kind.RESERVE, Kind.JEWELS)
_ORDER = (
    *(Kind.FOUNDATION, Kind.BRAID, Kind.COLUMN, Kind.COCCYX, Kind.FIELD, Kind.HELPER),
    *(Kind.LID, Kind.JEWELS, *_ROWS, Kind.RESERVE, Kind.WASTE),
)


class Question(Struct, frozen=True):
    kind: Literal["choice", "card", "count", "check"]
    place: str = ""  # a pile's name, or ROUND, BASE_RANK or DIRECTION
    index: int = 0  # of the card, from the bottom
    is_new: bool = False  # the card is put in there, and replaces none


class Entering(Struct, frozen=True, tag=True):
    """Each method that answers gives the next state, or raises SetupError with the cause."""

    draft: Draft
    question: Question = Question("check")
    unasked: tuple[str, ...] = ()  # places

    @classmethod
    def begin(cls, draft: Draft) -> "Entering":
        every = places(draft)
        return cls(draft, unasked=every).open(every[0])

    @property
    def pile(self) -> Pile | None:
        return self.draft.rules.piles.get(self.question.place)

    @property
    def cards(self) -> Cards:
        return self.draft.piles.get(self.question.place, ())

    def open(self, place: str, depth: int = 0) -> "Entering":
        """Ask about a place: the card `depth` from its top or, without that, what it lacks."""
        draft, pile = self.draft, self.draft.rules.piles.get(place)
        if place == "s":  # its count follows from the waste's
            is_counted = "w" in draft.piles and self._is_counted(draft.rules.piles["w"])
            if is_counted and "w" in self.unasked:  # its top card comes first
                return self.open("w")
            return self._ask(Question("count", "w") if is_counted else Question("check"))
        if place not in places(draft):
            raise SetupError(words.not_in_use())
        if not pile:
            return self._ask(Question("choice", place))
        if pile.kind is Kind.FOUNDATION and draft.has_base_rank and not draft.base_rank:
            return self.open(BASE_RANK)
        size = len(draft.piles[place])
        if pile.kind is Kind.JEWELS:
            full = (UNKNOWN,) * draft.capacity(pile)
            start = self._with(place, full) if place in self.unasked and not size else self
            return start._ask(Question("count", place))
        if size and (pile.kind is Kind.FOUNDATION or draft.position.hidden_count(place)):
            depth = 1
        if size and depth:
            return self._ask(Question("card", place, max(0, size - depth)))
        if size and self._is_counted(pile):
            return self._ask(Question("count", place))
        if size and not self._has_room(pile):
            return self._ask(Question("card", place, size - 1))
        return self._ask(Question("card", place, size, is_new=True))

    def skip(self) -> "Entering":
        """Go on without an answer."""
        pile, question = self.pile, self.question
        if question.place == BASE_RANK and not self.draft.base_rank:
            raise SetupError(words.base_rank_needed())
        is_top = question.kind == "card" and question.index == len(self.cards) - 1
        if pile and is_top and self._is_counted(pile):
            return self._ask(Question("count", pile.name))
        # The only waste is squared. The other piles that can be named show all their cards.
        is_spread = question.place != "w" and "name more" in self.actions()
        if is_spread and question.place in self.unasked and len(self.cards) > 1:
            return self.open(question.place, depth=2)
        return self._leave()

    def check(self) -> "Entering":
        """Leave the places that are still to come as they are."""
        return Entering(self.draft)

    def choices(self) -> list[int]:
        """The answers to a choice."""
        if self.question.kind != "choice":
            return []
        if self.pile:
            return [len(cards) for cards in self._foundations_under(self.pile, self.cards[-1])]
        return {
            ROUND: list(range(1, self.draft.rules.redeals + 2)),
            BASE_RANK: list(range(1, KING + 1)),
            DIRECTION: [1, -1, 0],
        }[self.question.place]

    def choose(self, value: int) -> "Entering":
        draft, place = self.draft, self.question.place
        if value not in self.choices():
            raise SetupError(words.not_asked())
        if self.pile:
            return self._with(place, draft.run_after(self.pile, ())[:value])._leave()
        if place == ROUND:
            draft = replace(draft, round=value)
            for name in draft.rules.names(Kind.WASTE):
                if draft.piles[name] and name not in places(draft):
                    raise SetupError(words.waste_closed(draft.rules, draft.rules.piles[name]))
            return replace(self, draft=draft)._leave()
        field = "base_rank" if place == BASE_RANK else "direction"
        if getattr(draft, field) == value:
            return self._leave()
        # The foundations' cards followed from the old answer.
        draft, foundations = replace(draft, **{field: value}), draft.rules.names(Kind.FOUNDATION)
        again = [n for n in foundations if len(draft.piles[n]) > (place == DIRECTION)]
        for name in again:
            draft = draft.with_pile(name, ())
        return Entering(draft, self.question, (*self.unasked, *again))._leave()

    def count_range(self) -> range:
        """The counts that the pile may be given. Only unknown cards come and go."""
        if not self.pile or self.question.kind != "count":
            return range(0)
        unknown = next((at for at, card in enumerate(self.cards) if card is not UNKNOWN), None)
        fewest = 0 if unknown is None else len(self.cards) - unknown
        is_face_down = self.draft.position.hidden_count(self.pile.name)
        if is_face_down:
            fewest = int(self.pile.kind is not Kind.JEWELS)
        return range(fewest, self.draft.capacity(self.pile) + 1)

    def count(self, wanted: int) -> "Entering":
        if not (allowed := self.count_range()):
            raise SetupError(words.not_asked())
        size = max(allowed[0], min(wanted, allowed[-1]))
        cards = (UNKNOWN,) * size + self.cards
        return self._with(self.question.place, cards[len(cards) - size :])

    def takes(self) -> list[Card]:
        """The answers to a card's question."""
        if not self.pile or self.question.kind != "card":
            return []
        pile, outside = self.pile, self.draft.copies_outside(self.pile.name)
        room = len(self.cards) + len(self.draft.piles["s"])
        decks = self.draft.rules.decks
        return [
            card
            for card, cards in self._outcomes(pile).items()
            if len(cards) <= room
            and all(it is UNKNOWN or outside[it] + cards.count(it) <= decks for it in cards)
        ]

    def enter(self, card: Card) -> "Entering":
        pile, question = self.pile, self.question
        if not pile or question.kind != "card":
            raise SetupError(words.not_asked())
        if not (cards := self._outcomes(pile).get(card)):
            below = () if pile.kind is Kind.FOUNDATION else self.cards[: question.index]
            position = self.draft.position.with_piles({pile.name: below})
            raise SetupError(words.out_of_order(position, pile, card))
        entered = self._with(pile.name, cards)
        if pile.kind is Kind.FOUNDATION:
            is_ambiguous = len(entered._foundations_under(pile, card)) > 1
            return entered._ask(Question("choice", pile.name)) if is_ambiguous else entered._leave()
        is_top = pile.kind in _ROWS or question.index == len(cards) - 1
        if self._is_counted(pile):
            return entered._go_down(pile, is_top)
        is_adding = pile.name in self.unasked or (is_top and question.is_new)
        is_adding |= pile.kind in _ROWS and not question.index
        has_more = is_adding and entered._has_room(pile)
        return entered.open(pile.name) if has_more else entered._leave()

    def actions(self) -> list[Literal["remove", "add", "name more"]]:
        """What else can be done with the pile."""
        pile, question = self.pile, self.question
        if not pile or question.is_new or question.kind == "choice":
            return []
        is_hidden = self.draft.position.hidden_count(pile.name)
        if question.kind == "count":
            return ["name more"] if UNKNOWN in self.cards and not is_hidden else []
        if pile.kind is Kind.FOUNDATION:
            rules = self.draft.rules
            return [] if rules.foundation_starters() and not rules.take_back else ["remove"]
        return ["remove", "add"] if self._has_room(pile) else ["remove"]

    def act(self, action: str) -> "Entering":
        pile, cards, at = self.pile, self.cards, self.question.index
        if not pile or action not in self.actions():
            raise SetupError(words.not_asked())
        if action == "name more":
            return self.open(pile.name, cards[::-1].index(UNKNOWN) + 1)
        if action == "add":
            at = len(cards) if pile.kind in _ROWS else at + 1
            return self._ask(Question("card", pile.name, at, is_new=True))
        rest = () if pile.kind is Kind.FOUNDATION else cards[:at]
        removed = self._with(pile.name, rest if pile.kind in _ROWS else rest + cards[at + 1 :])
        return removed.open(pile.name) if pile.name in self.unasked else removed._leave()

    def _outcomes(self, pile: Pile) -> dict[Card, Cards]:
        """The pile as each card that the rules allow would leave it."""
        at, cards = self.question.index, self.cards
        if pile.kind is Kind.FOUNDATION or (pile.kind in _ROWS and at):
            below = () if pile.kind is Kind.FOUNDATION else cards[:at]
            run = self.draft.run_after(pile, below)
            return {run[end]: below + run[: end + 1] for end in reversed(range(len(run)))}
        if pile.kind in _ROWS:
            codes = self.draft.rules.intake(self.draft.position.with_piles({pile.name: ()}), pile)[
                0
            ]
            first = [*map(Card.from_code, codes), *[UNKNOWN] * (codes == ANY_CARD)]
            return {card: (card,) for card in first}
        above = cards[at if self.question.is_new else at + 1 :]
        return {it: (*cards[:at], it, *above) for it in (*map(Card.from_code, ANY_CARD), UNKNOWN)}

    def _foundations_under(self, pile: Pile, top: Card) -> list[Cards]:
        """Each foundation that has this top card. Well's goes through its suit twice."""
        run = self.draft.run_after(pile, ())
        return [run[: at + 1] for at, card in enumerate(run) if card == top]

    def _go_down(self, pile: Pile, was_top: bool) -> "Entering":
        at, cards = self.question.index, self.cards
        if not was_top:
            is_unknown = at and cards[at - 1] is UNKNOWN
            return self._ask(Question("card", pile.name, at - 1)) if is_unknown else self._leave()
        counting = self._ask(Question("count", pile.name))
        is_dealt_full = pile.name in self.unasked and pile.name in self.draft.rules.dealing_order()
        return counting.count(self.draft.capacity(pile)) if is_dealt_full else counting

    def _is_counted(self, pile: Pile) -> bool:
        return pile.kind in _COUNTED and self.draft.rules.capacity(pile, self.draft.round) > 1

    def _has_room(self, pile: Pile) -> bool:
        cards = self.draft.piles[pile.name]
        if pile.kind in _ROWS:
            return UNKNOWN not in cards and bool(self.draft.run_after(pile, cards))
        return len(cards) < self.draft.capacity(pile)

    def _with(self, name: str, cards: Cards) -> "Entering":
        draft, pile = self.draft, self.draft.rules.piles[name]
        outside = draft.copies_outside(name)
        for card in reversed(cards):
            if card is not UNKNOWN and outside[card] + cards.count(card) > draft.rules.decks:
                raise SetupError(words.all_copies_used(draft.position, pile, card))
        if len(cards) > len(draft.piles[name]) + len(draft.piles["s"]):
            raise SetupError(words.no_card_left())
        return replace(self, draft=draft.with_pile(name, cards))

    def _ask(self, question: Question) -> "Entering":
        return replace(self, question=question)

    def _leave(self) -> "Entering":
        """Go to the next place that has not been asked about, or else to the final check."""
        every, here = places(self.draft), self.question.place
        start = every.index(here) + 1 if here in every else 0
        unasked = tuple(p for p in every[start:] + every[:start] if p in self.unasked and p != here)
        rest = Entering(self.draft, unasked=unasked)
        return rest.open(unasked[0]) if unasked else rest


def places(draft: Draft) -> tuple[str, ...]:
    """All that is asked about, in order."""
    rules = draft.rules
    facts = (ROUND,) * bool(rules.redeals) + (BASE_RANK, DIRECTION) * draft.has_base_rank
    piles = (rules.piles[name] for kind in _ORDER for name in rules.names(kind))
    in_order = (Kind.FOUNDATION, *_ROWS)
    return facts + tuple(
        pile.name for pile in piles if pile.kind in in_order or rules.capacity(pile, draft.round)
    )
