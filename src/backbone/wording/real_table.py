"""Set up my table: its questions, each as a title and a sentence of help, and its refusals."""

from backbone.engine import Card, Kind, Pile, Position, Rules, SetupError
from backbone.engine.cards import UNKNOWN
from backbone.engine.faults import Refusal
from backbone.wording.cards import card_label, listed, rank_mark
from backbone.wording.errors import explain
from backbone.wording.language import _, ngettext, pgettext
from backbone.wording.piles import pile_in, pile_title

Question = tuple[str, str]


def round_question() -> Question:
    return _("Which round are you in?"), _(
        "A new round starts each time that you turn the waste over. If you never have, it is 1."
    )


def base_rank_question() -> Question:
    return _("What do the foundations start with?"), _("Look at the bottom card of any foundation.")


def direction_question() -> Question:
    return _("Which way do they build?"), _("It is still open if no foundation has a second card.")


def check_question() -> Question:
    return _("Is this your table?"), _(
        "Tap any card or pile to correct it. The stock holds all the cards that are left."
    )


def round_label(number: int) -> str:
    return _("Round {number}", number=number)


def base_rank_label(rank: int) -> str:
    return _("Base rank {rank}", rank=rank_mark(rank) if rank else "?")


def direction_label(direction: int) -> str:
    return {1: _("Upwards ↑"), -1: _("Downwards ↓"), 0: _("Still open")}[direction]


def skip_label(is_empty: bool, is_adding: bool) -> str:
    if is_empty:
        return pgettext("of a pile", "It's empty")
    return _("No more cards here") if is_adding else pgettext("question", "Next")


def card_question(position: Position, pile: Pile, index: int, is_new: bool) -> Question:
    """For the card at `index`, which is added or else replaces the one there."""
    rules, size = position.rules, len(position.piles[pile.name])
    name = pile_title(rules, pile)
    top = _("{pile}: top card?", pile=name)
    first = _("{pile}: first card?", pile=name)
    if pile.kind is Kind.FOUNDATION:
        if starters := rules.foundation_starters():  # two of a suit, which build opposite ways
            card = card_label(starters[pile.number - 1])
            return top, _("The one that starts with the {card}. Its top card is enough.", card=card)
        return top, _("The top card is enough. Those under it follow by themselves.")
    if pile.kind in (Kind.ROW, Kind.OUTER):
        if not index:
            return first, _("Begin with the card that lies under the others, or alone.")
        if is_new:
            card = card_label(position.piles[pile.name][index - 1])
            title = _("{pile}: any cards on the {card}?", pile=name, card=card)
            return title, _("Tap the last one. Those between follow by themselves.")
        return top, _("The cards between follow by themselves.")
    if rules.capacity(pile, position.round) == 1:
        return _("{pile}: which card?", pile=name), _("Tap the card that lies at the marked place.")
    if pile.kind in (Kind.WASTE, Kind.RESERVE):
        if (depth := size + is_new - index) == 1:
            return top, _("Only the top card for now. You count the others next.")
        title = _("{pile}: card {number} from the top?", pile=name, number=depth)
        return title, _("Name as many as you know, and then go on.")
    if not index:
        return first, _("Begin with the card that lies under all the others.")
    title = _("{pile}: card {number}?", pile=name, number=index + 1)
    if not is_new:
        return title, _("Choose the right card in its place.")
    return title, _("The card that lies on the one before.")


def count_question(position: Position, pile: Pile) -> Question:
    title = _("{pile}: how many cards?", pile=pile_title(position.rules, pile))
    if pile.kind is Kind.FOUNDATION:
        return title, _("This foundation goes through its suit twice.")
    if pile.kind is Kind.JEWELS:
        return title, _("Count them without looking at their faces.")
    if position.rules.names(Kind.WASTE) != (pile.name,):
        return title, _("Count the top card too.")
    return title, ngettext(
        "That leaves {count} card in the stock. Count whichever pile is thinner.",
        "That leaves {count} cards in the stock. Count whichever pile is thinner.",
        len(position.piles["s"]),
    )


def turned_up(rules: Rules, pile: Pile) -> Question:
    if rules.names(Kind.WASTE) == (pile.name,):
        return _("Which card is on the waste now?"), _(
            "If the count is off, tap Correct and then the stock."
        )
    words = _("Name the card that now lies on top there on your table.")
    return _("{pile}: which card came?", pile=pile_title(rules, pile)), words


def all_copies_used(position: Position, pile: Pile, card: Card) -> str:
    rules = position.rules
    holders = [rules.piles[name] for name, cards in position.piles.items() if card in cards]
    holders = [it for it in holders if it.kind is not Kind.STOCK] or holders
    return _(
        "{pile}: every {card} is used already, {places}.",
        pile=pile_title(rules, pile),
        card=card_label(card),
        places=listed(dict.fromkeys(pile_in(rules, it) for it in holders)),
    )


def out_of_order(position: Position, pile: Pile, card: Card) -> str:
    """Why a card can't come, at once or later, after those that `position` has on a pile."""
    rules = position.rules
    if card is UNKNOWN:
        cause = _("Its cards lie in order, so it needs a known card.")
    elif pile.kind is Kind.FOUNDATION and card.suit == pile.suit:
        cause = _("It can't have a second card while the direction is still open.")
    else:
        in_hand = position.with_piles({"s": (card,)})
        cause = explain(rules.why_refused(in_hand, rules.piles["s"], pile))
    return f"{pile_title(rules, pile)}: {cause}"


def impossible(rules: Rules, error: SetupError) -> str:
    """The engine's refusal of a whole table, with a pile's title in place of its name."""
    if not (fault := error.fault) or fault.code is Refusal.NO_BASE_CARD:
        return _("The foundations are empty, but the deal starts one. Tap it to enter its card.")
    name = pile_title(rules, rules.piles[str(fault.parts["name"])])
    return explain(fault._replace(parts={**fault.parts, "name": f"“{name}”"}))


def doubts(rules: Rules, left_empty: list[Pile], missing: int) -> list[str]:
    """What play could not have led to, though the coach can work with it."""
    found = []
    if left_empty:
        names = listed(pile_title(rules, pile) for pile in left_empty)
        found.append(_("Empty, though the rules refill it at once: {piles}.", piles=names))
    if missing:
        found.append(
            ngettext(
                "{count} card is missing from the table, and counts as being in the stock.",
                "{count} cards are missing from the table, and count as being in the stock.",
                missing,
            )
        )
    return found


def waste_closed(rules: Rules, pile: Pile) -> str:
    return _("{pile}: that round doesn't use it, so empty it first.", pile=pile_title(rules, pile))


def base_rank_needed() -> str:
    return _("The coach needs to know which rank the foundations start with.")


def no_card_left() -> str:
    return _("That is more cards than the game has. Is a pile's count too high?")


def not_in_use() -> str:
    return _("That place holds no cards now.")


def not_asked() -> str:
    return _("That doesn't answer the question that is being asked.")


def still_entering() -> str:
    return _("Finish setting up your table first.")


def needs_every_card() -> str:
    return _("This needs every card, and some of yours aren't known. Hints and chances work.")


def no_restart() -> str:
    return _("To begin again with real cards, choose Set up my table.")


def needs_the_deal() -> str:
    return _("This needs every card and every move since the deal. Hints and chances work.")
