"""Turns the lower layers' facts into a player's sentences, in the player's language."""

from backbone.wording.language import _, ngettext, pgettext, speaking
from backbone.wording.page_files import page_files

__all__ = ["_", "ngettext", "page_files", "pgettext", "speaking"]
