"""Turns the lower layers' facts into a player's sentences, in the player's language."""

from backbone.wording.cards import rank_mark
from backbone.wording.errors import explain
from backbone.wording.games import game_name, options_text, variant_json
from backbone.wording.guides import guide
from backbone.wording.language import _, ngettext, pgettext, using_language
from backbone.wording.moves import move_words
from backbone.wording.page_files import page_files
from backbone.wording.piles import pile_onto, pile_title
from backbone.wording.places import empty_place
from backbone.wording.reasons import reason_words

__all__ = [
    "_",
    "empty_place",
    "explain",
    "game_name",
    "guide",
    "move_words",
    "ngettext",
    "options_text",
    "page_files",
    "pgettext",
    "pile_onto",
    "pile_title",
    "rank_mark",
    "reason_words",
    "using_language",
    "variant_json",
]
