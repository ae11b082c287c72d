"""Changes to a line of moves that make it easier to follow. The engine checks each one."""

from collections.abc import Hashable, Iterable, Sequence
from functools import reduce

from backbone.engine import IllegalMove, Kind, Move, Position
from backbone.players.fair.knowledge import turns_a_card


def until_a_card_turns(position: Position, line: Iterable[Move]) -> list[Move]:
    """Cut a line after its first draw or redeal, or after the first move that shows a blank."""
    kept = []
    for move in line:
        kept.append(move)
        position = position.play(move)
        if turns_a_card(move, position):
            break
    return kept


def with_common_moves_first(
    position: Position, line: Sequence[Move], other: Sequence[Move]
) -> list[Move]:
    """Reorder a line, but for its last move, to open as the other does for as long as it can."""
    line, goal = list(line), end_key(position, line)
    for at, move in enumerate(other):
        if move not in line[at:-1]:
            break
        rest = line[at:]
        rest.remove(move)
        if end_key(position, reordered := [*line[:at], move, *rest]) != goal:
            break
        line = reordered
    return line


def without_idle_take_backs(position: Position, line: Sequence[Move]) -> list[Move]:
    """Leave on its foundation each card that the line takes back and makes no use of.

    Such a card either goes back, or could as well be taken once the next card has shown.
    """
    line, foundations = list(line), position.rules.names(Kind.FOUNDATION)
    for at in reversed(range(len(line) - 1)):
        move = line[at]
        if move.source not in foundations:
            continue
        goal, before, after = end_key(position, line), line[:at], line[at + 1 :]
        returns = (n for n, each in enumerate(after) if each == Move(move.target, move.source))
        shorter = ([*before, *after[:n], *after[n + 1 :]] for n in returns)
        if end_key(position, [*before, *after, move]) == goal:
            line = before + after
        else:
            line = next((each for each in shorter if end_key(position, each) == goal), line)
    return line


def end_key(position: Position, line: Iterable[Move]) -> Hashable | None:
    """Return the key of the position that a line leads to, or None if a move is illegal."""
    try:
        return reduce(Position.play, line, position).key()
    except IllegalMove:
        return None
