"""The games' names and summaries, and their options."""

from collections.abc import Callable

from backbone.engine import CATALOGUE, Options, Variant
from backbone.wording.language import _, ngettext, translated


def game_name(variant: Variant) -> str:
    return translated(variant.name)


def variant_json(variant: Variant) -> dict[str, object]:
    """A game's entry in the catalogue. Its name in this language may be one of its others."""
    others = [each for each in variant.other_names if each != game_name(variant)]
    return variant.as_json(translated) | {"other_names": others}


def catalogue_sentences() -> list[str]:
    """The words that the engine's catalogue holds as data, for the translations."""
    return [
        text
        for variant in CATALOGUE.values()
        for text in (
            variant.name,
            variant.summary,
            *(option.about for option in variant.rules_class.known_options),
        )
    ]


_OPTIONS: dict[str, Callable[[int], str]] = {
    "rows": lambda n: ngettext("{count} row", "{count} rows", n),
    "columns": lambda n: ngettext("{count} column", "{count} columns", n),
    "column": lambda n: ngettext("{count} card in each column", "{count} cards in each column", n),
    "coccyx": lambda on: _("with a coccyx") if on else _("no coccyx"),
    "redeals": lambda n: ngettext("{count} redeal", "{count} redeals", n) if n else _("no redeal"),
    "reserve_to_space": lambda on: (
        _("backbone cards may fill an empty row")
        if on
        else _("backbone cards may not fill an empty row")
    ),
    "take_back": lambda on: (
        _("foundation cards may be taken back") if on else _("foundation cards stay there")
    ),
    "decks": lambda n: ngettext("{count} deck", "{count} decks", n),
    "braid": lambda n: ngettext("{count} card in the braid", "{count} cards in the braid", n),
    "jewels": lambda n: ngettext("{count} jewel", "{count} jewels", n) if n else _("no jewels"),
    "reserve": lambda n: ngettext(
        "{count} card in each reserve", "{count} cards in each reserve", n
    ),
    "wastes": lambda n: ngettext("{count} waste", "{count} wastes", n),
    "outer": lambda n: (
        ngettext("{count} outer row", "{count} outer rows", n) if n else _("no outer row")
    ),
    "outer_any": lambda on: (
        _("any card may start an outer row") if on else _("only an ace starts an outer row")
    ),
}


def options_text(variant: Variant, options: Options) -> str:
    """Changed rules in words, in the game's own order: "12 rows, no redeal"."""
    names = (name for name in variant.defaults if name in options)
    return ", ".join(_OPTIONS[name](options[name]) for name in names)
