"""backbone show"""

from rich.table import Table
from rich.text import Text

from backbone.cli.common import (
    AsJson,
    DealNumber,
    GameOrRecord,
    RuleOptions,
    game_fields,
    game_title,
    load_game,
    print_json,
)
from backbone.cli.console import out
from backbone.engine import Position
from backbone.engine.cards import Suit, rank_label
from backbone.engine.display import DIRECTIONS, SIDE_BY_SIDE, piles_by_kind, shown_cards


def show(
    source: GameOrRecord,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Print a deal, or the end of a record. With --json, hidden cards are listed too."""
    game = load_game(source, deal, settings)
    position = game.position
    state = game.state
    legal = [str(move) for move in game.legal_moves()]
    if as_json:
        facts = ("score", "round", "redeals_left", "base_rank", "direction")
        return print_json(
            game_fields(game)
            | {"state": state, "move_count": game.move_count, "legal_moves": legal}
            | {name: getattr(position, name) for name in facts}
            | {"piles": {name: list(map(str, cards)) for name, cards in position.piles.items()}}
        )
    out.print(game_title(game), style="bold")
    out.print(
        f"Score {position.score} of {position.rules.card_count}, move {game.move_count}, "
        f"round {position.round} of {position.rules.redeals + 1}, {state}"
    )
    if position.base_rank:
        way = DIRECTIONS[position.direction]
        out.print(f"Base rank {rank_label(position.base_rank)}, building {way}")
    table = Table.grid(padding=(0, 2))
    for kind, names in piles_by_kind(position):
        if kind in SIDE_BY_SIDE:
            tops = (Text.assemble(f"{name}\u00a0", _cards(position, name)) for name in names)
            table.add_row(kind, "", Text("  ").join(tops))
        else:
            for name in names:
                table.add_row(kind if name == names[0] else "", name, _cards(position, name))
    out.print("", table, "", sep="\n")
    return out.print(f"Moves: {' '.join(legal) or 'none'}")


def _cards(position: Position, name: str) -> Text:
    """A pile, bottom first."""
    hidden = position.hidden_count(name)
    parts = [Text(f"[{hidden} hidden]", "dim")] if hidden else []
    for card in shown_cards(position, name):
        ink = "red3" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "grey0"
        parts.append(Text(card.label, f"{ink} on bright_white"))
    return Text(" ").join(parts or [Text("--", "dim")])
