"""Records with `position:`, as someone at a table of real cards would write them."""

from backbone.engine import Kind
from backbone.engine.options import format_options

COVERED = (Kind.WASTE, Kind.BRAID, Kind.COLUMN, Kind.RESERVE)


def position_record(game, rng=None):
    """A game's present position. With `rng`, all face-down and many covered cards are unknown."""
    position, lines = game.position, []
    share = rng.choice([0, 0.3, 1]) if rng else 0
    for name, pile in position.piles.items():
        words = [card.label for card in pile]
        for at in range(len(pile)) if rng else ():
            is_covered = position.rules.piles[name].kind in COVERED and at < len(pile) - 1
            if at < position.hidden_count(name) or (is_covered and rng.random() < share):
                words[at] = "??"
        if not (rng and name == "s"):
            lines.append(f"{name}: {' '.join(words)}")
    header = [f"game: {game.id}", f"options: {format_options(game.options)}"]
    return "\n".join([*header, f"round: {position.round}", "position:", *lines])
