"""Each family's rules in a player's words, adapted to the game's options."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from backbone.coach.lessons.maxims import taught
from backbone.engine import Rules
from backbone.wording.advice import advice, advice_source, maxim_title
from backbone.wording.language import _, ngettext, pgettext


class Guide(NamedTuple):
    """The text of the Rules panel. `play` has a paragraph a rule, and `terms` is a glossary."""

    aim: str
    play: list[str]
    terms: dict[str, str]
    advice: Sequence[str] = ()
    advice_source: str = ""
    advice_titles: Sequence[str] = ()  # of all but the last paragraph, which is no maxim


def guide(rules: Rules, game_id: str = "") -> Guide:
    """Describe the rules, with the advice for `game_id` or else for the family's standard game."""
    game_id = game_id or rules.family
    text = _GUIDES[rules.family](rules)
    return text._replace(
        advice=advice(game_id, rules),
        advice_source=advice_source(game_id),
        advice_titles=[maxim_title(each.maxim, rules) for each in taught(game_id)],
    )


def _common_terms() -> dict[str, str]:
    return {
        _("Foundation"): _(
            "A pile on which one suit is gathered, in order. Each card there scores a point."
        ),
        _("Stock"): _("The face-down cards that are still to be drawn."),
        _("Waste"): _("Where drawn cards lie, face up. Its top card is in play."),
        _("In suit"): _("On a card of the same suit, one rank away: the 6♠ builds down on the 7♠."),
        _("Twin"): _("Another card of the same rank and suit, from another deck."),
    }


def _redeal_term() -> dict[str, str]:
    meaning = _("Turning the waste over, unshuffled, to go through it again as the stock.")
    return {pgettext("term", "Redeal"): meaning}


def _row_term() -> dict[str, str]:
    return {_("Row"): _("A working pile, on which you build while you wait for the foundations.")}


def _one_card() -> str:
    return _("Only the top card of a pile moves, one card at a time.")


def _from_the_ace() -> str:
    return _("Build all eight foundations up in suit, from ace to king.")


def _redeals(rules: Rules) -> str:
    if not rules.redeals:
        return _("There is no redeal: you go through the stock once.")
    return ngettext(
        "You have {count} redeal, for {rounds} rounds in all.",
        "You have {count} redeals, for {rounds} rounds in all.",
        rules.redeals,
        rounds=rules.redeals + 1,
    )


def _stock(rules: Rules) -> str:
    draw = _("Draw from the stock to the waste whenever you like, a card at a time.")
    return f"{draw} {_redeals(rules)}"


def _take_back(rules: Rules) -> str:
    if rules.take_back:
        return _("The top card of a foundation may be taken back into play.")
    return _("Cards on the foundations stay there.")


def _backbone(rules: Rules) -> Guide:
    options = rules.options
    if options["reserve_to_space"]:
        space = _("An empty row takes any card.")
    elif options["coccyx"]:
        space = _("An empty row takes any card except the coccyx or one from the backbone.")
    else:
        space = _("An empty row takes any card except one from the backbone.")
    if options["columns"] == 1:
        size = ngettext(
            "The backbone is 1 column of {count} card.",
            "The backbone is 1 column of {count} cards.",
            options["column"],
        )
    else:
        size = ngettext(
            "The backbone is 2 columns of {count} card.",
            "The backbone is 2 columns of {count} cards.",
            options["column"],
        )
    rows = ngettext(
        "The {count} row builds down in suit.",
        "The {count} rows build down in suit.",
        options["rows"],
    )
    columns = _("A column's top card plays to a row or a foundation.")
    coccyx = [_("The coccyx blocks the backbone until it has been played.")] * options["coccyx"]
    terms = {
        pgettext("pile", "Backbone"): _(
            "The face-up cards down the middle. Nothing is ever played onto them."
        )
    }
    if options["coccyx"]:
        terms[_("Coccyx")] = _("The single card across the end of the backbone.")
    return Guide(
        _from_the_ace(),
        [
            _one_card(),
            f"{rows} {space}",
            f"{size} {columns}",
            *coccyx,
            _stock(rules),
            _("The waste's top card plays to a row or a foundation."),
            _take_back(rules),
        ],
        terms | _row_term() | _common_terms() | _redeal_term(),
    )


def _braid_or_fort(rules: Rules, aim: str, foundations: str) -> Guide:
    return Guide(
        aim,
        [
            foundations,
            ngettext(
                "The braid holds {count} card. Its top card plays to a foundation.",
                "The braid holds {count} cards. Its top card plays to a foundation.",
                rules.options["braid"],
            ),
            _("So do the cards in the four fields, the eight helpers and the top of the waste."),
            _(
                "An emptied field is refilled from the braid at once. When the braid is used up, "
                "an empty field takes any card that is in play."
            ),
            _(
                "An empty helper takes a card from the waste or a foundation only, "
                "and may be left empty."
            )
            if rules.take_back
            else _("An empty helper takes a card from the waste only, and may be left empty."),
            _stock(rules),
            _take_back(rules),
        ],
        {
            pgettext("pile", "Braid"): _("The plait of face-up cards down the middle."),
            _("Field"): _("One of the four corner places that the braid feeds."),
            _("Helper"): _("One of eight places in which to park a single card."),
            _("To park"): _("To put the waste card in an empty helper or field."),
            _("Next four"): _("The four cards at the braid's uncovered end, which leave it first."),
        }
        | _common_terms()
        | _redeal_term(),
    )


def _braid(rules: Rules) -> Guide:
    found = _braid_or_fort(
        rules,
        _(
            "Build all {number} foundations in suit, 13 cards each, from the base rank.",
            number=4 * rules.decks,
        ),
        _(
            "The first card built on a base card may be one rank higher or lower. That fixes the "
            "direction of every foundation for good. King and ace are neighbours."
        ),
    )
    base = _("The rank that starts every foundation, set by the card dealt to one.")
    return found._replace(terms={_("Base rank"): base} | found.terms)


def _fort(rules: Rules) -> Guide:
    return _braid_or_fort(
        rules,
        _("Build each suit twice: up from ace to king, and down from king to ace."),
        _("An ace and a king of each suit start the eight foundations."),
    )


def _casket(rules: Rules) -> Guide:
    lid = _("The five lid cards play to the casket or a foundation.")
    if jewels := rules.options["jewels"]:
        refill = _(
            "An emptied place in the lid is refilled at once while the jewels ({number}) last.",
            number=jewels,
        )
    else:
        refill = _("There are no jewels to refill the lid.")
    return Guide(
        _from_the_ace(),
        [
            _one_card(),
            _(
                "The casket's eight piles build down in suit. An empty one takes any but a "
                "lid card."
            ),
            f"{lid} {refill}",
            _("The waste holds one card: play it, or put it on a reserve, before you draw again."),
            _(
                "The three reserves take any cards, from the waste only. Their top cards play to "
                "the casket or a foundation."
            ),
            _redeals(rules),
            _take_back(rules),
        ],
        {
            pgettext("pile", "Casket"): _("The eight working piles that form the box."),
            _("Lid"): _("The five single cards that arch over the casket."),
            _("Jewels"): _("The face-down cards inside the casket."),
            _("Reserve"): _("A pile for waste cards that have nowhere else to go."),
        }
        | _common_terms(),
    )


def _well(rules: Rules) -> Guide:
    options = rules.options
    outer = ngettext(
        "You also have {count} outer row, built in the same way.",
        "You also have {count} outer rows, built in the same way.",
        options["outer"],
    )
    if options["outer_any"]:
        start = _("An empty outer row takes any card.")
    else:
        start = _("An empty outer row takes only an ace.")
    reserves = ngettext(
        "Each reserve starts with {count} card, and only the top one shows.",
        "Each reserve starts with {count} cards, and only the top one shows.",
        options["reserve"],
    )
    tops = _("It plays to any row or foundation, as does the top card of each waste.")
    fewer = [_("Each round uses one waste fewer than the last.")] * (rules.redeals > 0)
    return Guide(
        _("Build the four foundations down in suit, from king to ace and then king to ace again."),
        [
            _one_card(),
            _(
                "The four rows build up in suit, and the ace goes on the king. An emptied row is "
                "refilled from its reserve at once. When that is used up, the row takes any card."
            ),
            *[f"{outer} {start}"] * (options["outer"] > 0),
            f"{reserves} {tops}",
            _("A draw deals one card to each of {number} wastes.", number=options["wastes"]),
            " ".join([_redeals(rules), *fewer]),
            _take_back(rules),
        ],
        {_("Reserve"): _("One of the four squared piles that form the well.")}
        | _row_term()
        | _common_terms()
        | _redeal_term(),
    )


_GUIDES: dict[str, Callable[[Rules], Guide]] = {
    "backbone": _backbone,
    "braid": _braid,
    "fort": _fort,
    "casket": _casket,
    "well": _well,
}
