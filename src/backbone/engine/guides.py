"""Each family's rules in a player's words, true to the options in force."""

from collections.abc import Callable
from typing import NamedTuple

from backbone.engine.rules import Rules


class Guide(NamedTuple):
    aim: str
    play: list[str]
    advice: list[str]
    terms: dict[str, str]


_TERMS = {
    "Foundation": "A pile on which one suit is gathered, in order. Each card there scores a point.",
    "Stock": "The face-down cards that are still to be drawn.",
    "Waste": "Where drawn cards lie, face up. Its top card is in play.",
    "In suit": "On a card of the same suit, one rank away: the 6♠ builds down on the 7♠.",
}
_REDEAL = {"Redeal": "Turning the waste over, unshuffled, to go through it again as the stock."}
_ROW = {"Row": "A working pile, on which you build while you wait for the foundations."}
_ONE_CARD = "Only the top card of a pile moves, one card at a time."
_FROM_THE_ACE = "Build all eight foundations up in suit, from ace to king."


def guide(rules: Rules) -> Guide:
    return _GUIDES[rules.family](rules)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _redeals(rules: Rules) -> str:
    if not rules.redeals:
        return "There is no redeal: you go through the stock once."
    return f"You have {_count(rules.redeals, 'redeal')}, for {rules.redeals + 1} rounds in all."


def _stock(rules: Rules) -> str:
    return (
        f"Draw from the stock to the waste whenever you like, a card at a time. {_redeals(rules)}"
    )


def _take_back(rules: Rules) -> str:
    if rules.take_back:
        return "The top card of a foundation may be taken back into play."
    return "Cards on the foundations stay there."


def _backbone(rules: Rules) -> Guide:
    options = rules.options
    columns = f"{_count(options['columns'], 'column')} of {_count(options['column'], 'card')}"
    space = "any card" if options["reserve_to_space"] else "any card except one from the backbone"
    coccyx = ["The coccyx blocks the backbone until it has been played."] * options["coccyx"]
    terms = {"Backbone": "The face-up cards down the middle. Nothing is ever played onto them."}
    if options["coccyx"]:
        terms["Coccyx"] = "The single card across the end of the backbone."
    return Guide(
        _FROM_THE_ACE,
        [
            _ONE_CARD,
            f"The {options['rows']} rows build down in suit. An empty row takes {space}.",
            f"The backbone is {columns}. A column's top card plays to a row or a foundation.",
            *coccyx,
            _stock(rules),
            "The waste's top card plays to a row or a foundation.",
            _take_back(rules),
        ],
        [
            "Empty rows are your working room: keep one in hand, and fill it with a purpose.",
            "Look for low cards buried in the backbone, and dig towards them.",
        ],
        terms | _ROW | _TERMS | _REDEAL,
    )


def _plaited(rules: Rules, aim: str, foundations: list[str], advice: str) -> Guide:
    others = " or a foundation" if rules.take_back else ""
    return Guide(
        aim,
        [
            *foundations,
            f"The braid holds {rules.options['braid']} cards. Its top card plays to a foundation.",
            "So do the cards in the four fields, the eight helpers and the top of the waste.",
            "An emptied field is refilled from the braid at once. When the braid is used up, "
            "an empty field takes any card that is in play.",
            f"An empty helper takes a card from the waste{others} only, and may be left empty.",
            _stock(rules),
            _take_back(rules),
        ],
        [advice, "Park cards that you will need soon, and leave a helper open for the right card."],
        {
            "Braid": "The plait of face-up cards down the middle.",
            "Field": "One of the four corner places that the braid feeds.",
            "Helper": "One of eight places in which to park a single card.",
        }
        | _TERMS
        | _REDEAL,
    )


def _braid(rules: Rules) -> Guide:
    found = _plaited(
        rules,
        f"Build all {4 * rules.decks} foundations in suit, 13 cards each, from the base rank.",
        [
            "The first card built on a base card may be one rank higher or lower. That fixes the "
            "direction of every foundation for good. King and ace are neighbours.",
        ],
        "Read the braid before you choose: pick the direction in which its cards come off.",
    )
    base = {"Base rank": "The rank that starts every foundation, set by the card dealt to one."}
    return found._replace(terms=base | found.terms)


def _fort(rules: Rules) -> Guide:
    return _plaited(
        rules,
        "Build each suit twice: up from ace to king, and down from king to ace.",
        ["An ace and a king of each suit start the eight foundations."],
        "When both foundations want a card, give it to the one that unravels the braid.",
    )


def _casket(rules: Rules) -> Guide:
    jewels = rules.options["jewels"]
    refill = f"An emptied place in the lid is refilled at once while the jewels ({jewels}) last."
    return Guide(
        _FROM_THE_ACE,
        [
            _ONE_CARD,
            "The casket's eight piles build down in suit. An empty one takes any but a lid card.",
            "The five lid cards play to the casket or a foundation. "
            + (refill if jewels else "There are no jewels to refill the lid."),
            "The waste holds one card: play it, or put it on a reserve, before you draw again.",
            "The three reserves take any cards, from the waste only. Their top cards play to the "
            "casket or a foundation.",
            _redeals(rules),
            _take_back(rules),
        ],
        [
            "Keep one reserve for high cards, and try not to bury a low card under a higher one.",
            "Play from the lid whenever you can: the jewels may hide the card that you need.",
        ],
        {
            "Casket": "The eight working piles that form the box.",
            "Lid": "The five single cards that arch over the casket.",
            "Jewels": "The face-down cards inside the casket.",
            "Reserve": "A pile for waste cards that have nowhere else to go.",
        }
        | _TERMS,
    )


def _well(rules: Rules) -> Guide:
    options = rules.options
    start = "any card" if options["outer_any"] else "only an ace"
    outer = (
        f"You also have {_count(options['outer'], 'outer row')}, built in the same way. "
        f"An empty outer row takes {start}."
    )
    fewer = " Each round uses one waste fewer than the last." * (rules.redeals > 0)
    return Guide(
        "Build the four foundations down in suit, from king to ace and then king to ace again.",
        [
            _ONE_CARD,
            "The four rows build up in suit, and the ace goes on the king. An emptied row is "
            "refilled from its reserve at once. When that is used up, the row takes any card.",
            *[outer] * (options["outer"] > 0),
            f"Each reserve starts with {_count(options['reserve'], 'card')}, and only the top one "
            "shows. It plays to any row or foundation, as does the top card of each waste.",
            f"A draw deals one card to each of {options['wastes']} wastes.",
            _redeals(rules) + fewer,
            _take_back(rules),
        ],
        ["Uncover the reserves early: the wastes come round again, but the reserves only wait."],
        {"Reserve": "One of the four squared piles that form the well."} | _ROW | _TERMS | _REDEAL,
    )


_GUIDES: dict[str, Callable[[Rules], Guide]] = {
    "backbone": _backbone,
    "braid": _braid,
    "fort": _fort,
    "casket": _casket,
    "well": _well,
}
