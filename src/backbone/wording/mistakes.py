"""One mistake in words: why it was wrong, what was better, and whether it could be foreseen."""

from backbone.coach.hints.reasons import Fact, Why, compare, drawbacks, positions
from backbone.coach.hints.reasons.reason import MOVES_AHEAD, NO_DRAWBACK
from backbone.coach.hints.steps import steps_of
from backbone.coach.lessons.maxims import ruling
from backbone.coach.review.causes import Harm, card_and_pile
from backbone.coach.review.mistakes import Mistake
from backbone.engine import Kind, Move, Position
from backbone.wording.cards import listed
from backbone.wording.causes import cause_sentences, cause_spots, is_short
from backbone.wording.drawbacks import drawback_sentences
from backbone.wording.language import _
from backbone.wording.narrator import Narrator
from backbone.wording.purposes import purpose_sentences
from backbone.wording.reasons import percent, rule_sentence
from backbone.wording.recall import later_place
from backbone.wording.speech import Role, sentences
from backbone.wording.workings import working

_MOST_STEPS = 12
_POOR_CHANCE = 0.1
_FILLING = (Why.FILLS_SPACE, Why.UPSETS)  # their first sentence says that a place is filled
# These say nothing of a better move that its cause has not said.
_PLAIN_PURPOSES = (Why.WAITS, Why.NOTHING_ELSE, Why.STORES, Why.SAVES, Why.HARMLESS, Why.SAFE)


class Account:
    """The parts of a mistake's explanation, to be asked for in the order in which they are read.

    The cause sees every card. Where it rests on a face-down card or lies far ahead, the account
    adds what the face-up cards said against the move.
    """

    def __init__(self, before: Position, mistake: Mistake, *, numbered: bool = False) -> None:
        self.before, self.mistake = before, mistake
        self.say = Narrator(before, numbered=numbered)
        self.move = Move.parse(mistake.played)
        self.line = [Move.parse(text) for text in mistake.better]
        self.cause = next(iter(mistake.causes), None)
        takes_moves = self.cause and self.cause.harm in (Harm.DRAWN_PAST, Harm.SPACE)
        if len(self.line) > MOVES_AHEAD + 1 and not takes_moves:
            self.line = self.line[:1]  # the rest follows from not making the mistake
        named = cause_spots(before, self.cause) if self.cause else []
        self.face_down = [spot for spot in named if not positions.is_face_up(before, spot)]
        table = positions.face_up(before)
        self.reason = compare(table, self.line, self.move) if self.line else None
        self.is_plain = self._is_short() and not self.face_down and not self._needs_a_draw()
        self.warning = self._table_warning()

    def _is_short(self) -> bool:
        if len(self.line) > MOVES_AHEAD + 1:
            return False
        if self.cause and self.cause.harm is Harm.DRAWN_PAST and self.line:
            return True
        return bool(self.cause and is_short(self.cause)) and not self._is_bare_choice()

    def _is_bare_choice(self) -> bool:
        """Whether another card needed the empty place, and nothing near shows why that one."""
        if not (self.cause and self.cause.harm is Harm.SPACE and self.reason):
            return False
        purpose, fact = self.reason.purpose, self.reason.rivals[0].fact
        is_bare = not purpose or (purpose.why is Why.CLEARS and not purpose.goal)
        return is_bare and not fact and len(self.line) == 1 and bool(self.line[0].target)

    def _needs_a_draw(self) -> bool:
        """Whether the place that was filled is wanted only after a card that had not shown."""
        is_space = bool(self.cause and self.cause.harm is Harm.SPACE)
        return is_space and any(not move.target for move in self.line)

    def _table_warning(self) -> tuple[Move, Fact] | None:
        """What the face-up cards say against the move, where no cause says it plainly."""
        mistake = self.mistake
        if self.is_plain or mistake.blame == "luck" or mistake.needed_memory or not self.reason:
            return None
        rivals = self.reason.rivals
        if mistake.plan and not self.cause:  # the better moves may end before the plan's gain
            table, plan = positions.face_up(self.before), map(Move.parse, mistake.plan)
            rivals += compare(table, plan, self.move).rivals
        for move, fact, *_rest in rivals:
            is_repeated = self.cause and self.cause.harm is Harm.DRAWN_PAST
            if fact and fact.why not in NO_DRAWBACK and not is_repeated:
                is_clear = drawbacks.is_evident(self.before, fact) or bool(mistake.chances)
                return (move, fact) if is_clear else None
        return None

    def played(self) -> str:
        # Translators: {move} is like "draw from the stock".
        return _("You played: {move}.", move=self.say.move(self.move))

    def clue(self) -> str:
        """A face-up card that leads to the better move, without giving it away."""
        named = cause_spots(self.before, self.cause) if self.cause else []
        if self.cause and self.cause.harm is Harm.WRONG_FOUNDATION:  # it names no card
            own = positions.spot_of(self.before, self.before.piles[self.move.source][-1])
            twins = (it for it in positions.copies(self.before, own.card) if it != own)
            named = [it for it in twins if positions.is_face_up(self.before, it)]
        if self.mistake.blame != "mistake" or not named or self.face_down:
            return ""
        return _("Look at {card}.", card=self.say.object_at(named[0]))

    def why(self) -> str:
        if self.mistake.blame == "luck" and not self.cause:
            return "" if self.line else self._turned_up()
        told = cause_sentences(self.say, self.move, self.cause, self.line) if self.cause else []
        is_on_table = self.mistake.blame != "luck" and not self.mistake.needed_memory
        if self.cause and is_on_table and not self._is_short():
            told.append(_("Why that matters shows only many moves later."))
        if self.warning:
            seen = drawback_sentences(self.say, *self.warning)
            if self.cause:
                is_told = self.cause.harm is Harm.SPACE and self.warning[1].why in _FILLING
                seen = seen[is_told:]
                seen = seen and [_("This much showed on the table at the time:"), *seen]
            told += seen
        return sentences(told or [_("The coach has no short reason against it.")])

    def _turned_up(self) -> str:
        after = self.before.play(self.move)
        tops = (positions.spot_of(after, pile[-1]) for pile in after.piles.values() if pile)
        shown = (positions.card_at(after, it) for it in tops if positions.is_face_up(after, it))
        spots = (positions.spot_of(self.before, card) for card in shown)
        new = [self.say.object(it) for it in spots if not positions.is_face_up(self.before, it)]
        return _("That turned up {cards}.", cards=listed(new)) if new else ""

    def better(self) -> list[tuple[Role, str]]:
        if not self.line:
            return []
        told: list[tuple[Role, str]] = [("action", self._opening())]
        if len(self.line) > 1:
            told += [("step", step) for step in self.say.steps(self.line[:_MOST_STEPS])]
        if len(self.line) > _MOST_STEPS:
            return [*told, ("cause", _("That is only the start of a long combination."))]
        return [*told, ("cause", sentences(self._purpose()))]

    def _opening(self) -> str:
        """The better move, or the words that lead into a list of several."""
        left = self._card_left() if self.mistake.blame != "luck" else ""
        if len(self.line) > 1:
            if self.mistake.blame == "luck":
                return _("As the cards lay, this would have kept the win:")
            if left:
                return _("Better: leave {card} where it is, and play:", card=left)
            return _("Better:")
        move = self.say.move(self.line[0])
        if self.mistake.blame == "luck":
            return _("As the cards lay, this would have kept the win: {move}.", move=move)
        if left:
            return _("Better: leave {card} where it is, and {moves}.", card=left, moves=move)
        return _("Better: {moves}.", moves=move)

    def _card_left(self) -> str:
        """The card that was moved, if the better moves leave it alone."""
        if not self.move.target:
            return ""
        if any(move.source == self.move.source for move in self.line):
            return ""
        return self.say.name(self.before.piles[self.move.source][-1])

    def _purpose(self) -> list[str]:
        """What the better moves are for."""
        if not (reason := self.reason) or self.mistake.blame == "luck":
            return []
        if reason.chain and len(reason.chain) >= len(self.line) - 1:
            return purpose_sentences(self.say, reason)
        if len(self.line) > 1:
            return self._aim_of_long_line()
        if worked := self._working():
            return worked
        is_shared = self.move.source == self.line[0].source
        is_plain = reason.purpose and reason.purpose.why in _PLAIN_PURPOSES
        return [] if is_shared or is_plain else purpose_sentences(self.say, reason)

    def _working(self) -> list[str]:
        """What the rule that is given finds in the better move, in a game with rows."""
        found = self.say.rules.names(Kind.ROW) and ruling(self.before, self.line[0], self.move)
        return working(self.say, found.maxim, self.line[0], is_best=True) if found else []

    def _aim_of_long_line(self) -> list[str]:
        later = steps_of(self.before, self.line)[1:]
        card = next((step.card for step in later if step.scores and step.card), None)
        if card is None:
            return []
        return [_("The aim is to get {cards} to a foundation.", cards=self.say.name(card))]

    def judgement(self, *, spoil: bool = True) -> str:
        """Whether it could be foreseen. `spoil` allows it to name a card that gives the answer."""
        mistake = self.mistake
        if mistake.blame == "luck":
            return self._luck()
        if mistake.needed_memory:
            return self._lapse_of_memory(spoil)
        if not mistake.blame:
            return _("It isn't known whether that could have been foreseen.")
        if self.face_down:
            return _(
                "You could not see every card that mattered, but those on the table already "
                "favoured another move."
            )
        if self.is_plain or (
            self.warning and drawbacks.is_evident(self.before, self.warning[1]) and not self.cause
        ):
            return _("That was a mistake that could be seen on the table.")
        return _("The cards on the table favoured another move, though that was hard to see.")

    def _luck(self) -> str:
        is_all_seen = not any(map(self.before.hidden_count, self.before.piles))
        if self.mistake.advised and is_all_seen:
            return _("Only a long search shows this: the coach would have made the same move.")
        if self.mistake.advised:
            return _("That was bad luck: the coach would have made the same move.")
        chance = self.mistake.chance_before
        if chance is not None and chance < _POOR_CHANCE:
            return _(
                "By what had shown, your chance was already down to {chance}, so this move is "
                "hardly to blame.",
                chance=percent(chance),
            )
        if self.mistake.coach_loses_too:
            return _(
                "The coach rates your move lower than its own. But as the cards lay, its plan "
                "would have lost too, so this counts as bad luck."
            )
        if is_all_seen:
            return _("Only a long search shows this, so it was no mistake.")
        if not self.line:
            return _("That was no clear mistake: by what had shown, no move was much better.")
        return _("That was bad luck: nothing that had shown pointed clearly to the winning move.")

    def _lapse_of_memory(self, spoil: bool) -> str:
        recalled, pile = [spot for spot in self.face_down if spot.pile == "s"], ""
        if (serial := self.mistake.recalled) is not None and not recalled:
            recalled = [positions.spot_of(self.before, card_and_pile(self.before, serial)[0])]
            pile = self.mistake.recalled_to
        if not (recalled and spoil):
            return _("To see it clearly, you had to recall the stock from the round before.")
        if positions.kind_of(self.before, recalled[0].pile) not in (Kind.STOCK, Kind.WASTE):
            return _(
                "To see it clearly, you had to recall that {card} is not in the stock.",
                card=self.say.subject(recalled[0]),
            )
        card = self.say.subject(recalled[0])
        when = _(
            "To see it clearly, you had to recall from the round before when {card} comes.",
            card=card,
        )
        if not pile or (self.cause and serial in self.cause.cards):  # the cause has said why
            return when
        parts = {"card": card, "place": later_place(self.say, pile)}
        return sentences([when, _("Your move kept {card} from going {place}.", **parts)])

    def rule(self) -> str:
        """What to remember. After a lapse of memory too, as a rule would have made up for it."""
        if self.mistake.blame == "luck":
            return ""
        return rule_sentence(self.before, self.line[0], self.move) if self.line else ""
