"""Tables and colour. Rich is slow to import, so only the commands that print these load it."""

from rich.console import Console

out = Console(highlight=False, markup=False, emoji=False)
err = Console(stderr=True, highlight=False, markup=False, emoji=False)
