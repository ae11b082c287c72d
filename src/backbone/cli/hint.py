"""backbone hint"""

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
from backbone.engine import Game
from backbone.players.fair import MoveChance, analyse
from backbone.wording.library.hint import hint as find_hint
from backbone.wording.moves import capital, numbered_move_phrase
from backbone.wording.reasons import percent


def hint(
    source: GameOrRecord,
    deal: DealNumber = None,
    settings: RuleOptions = None,
    as_json: AsJson = False,
) -> None:
    """Advise a move, say why, and give each move's chance. Sees no hidden card."""
    game = load_game(source, deal, settings)
    found, chances = find_hint(game), [] if game.is_won else analyse(game)
    unknown = game.position.unknown_tops()
    reason = found.reason if found else _why_no_hint(game)
    if as_json:
        fields = {
            "move": found and str(found.move),
            "plan": [str(move) for move in found.plan] if found else [],
            "reason": reason,
            "unknown_tops": unknown,
            "needs_memory": bool(found and found.needs_memory),
            "chances": [{"move": str(move), "chance": round(each, 4)} for move, each in chances],
        }
        return print_json(game_fields(game) | fields)
    out.print(game_title(game), style="bold")
    for pile in unknown:
        out.print(f"Say which card is on {pile}: add, for example, {pile}=4H to the moves.")
    if found:
        out.print(f"{found.move}: {capital(numbered_move_phrase(game.position, found.move))}.")
    out.print(reason)
    if found and len(found.plan) > 1:
        out.print("The plan:", *map(str, found.plan))
    if chances:
        _print_chances(game, chances)
    return None


def _print_chances(game: Game, recalled: list[MoveChance]) -> None:
    """A reason gives the table's chances, so those stand beside memory's where the two differ."""
    by_table = dict(analyse(game, memory=False))
    is_one_column = by_table == dict(recalled)
    out.print("\nThe chance of winning after each move", style="dim")
    if not is_one_column:
        out.print("By the table alone, as in a reason, and with a perfect memory", style="dim")
        out.print("table  memory", style="dim")
    for move, chance in recalled:
        figures = f"{percent(chance):>4}"
        if not is_one_column:
            figures = f"{percent(by_table[move]):>5}  {percent(chance):>6}"
        words = numbered_move_phrase(game.position, move)
        out.print(f"{figures}  {move!s:<7} {words}", soft_wrap=True)


def _why_no_hint(game: Game) -> str:
    return "The game is won." if game.is_won else "The coach sees no way forward."
