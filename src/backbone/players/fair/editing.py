"""Changes to a line of moves that make it easier to follow. The engine checks each one."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate

from backbone.engine import IllegalMove, Kind, Move, Position
from backbone.engine.assist import useful_moves
from backbone.players.fair.knowledge import turns_a_card

_BUILT_ON = (Kind.ROW, Kind.OUTER)


def until_a_card_turns(position: Position, line: Iterable[Move]) -> list[Move]:
    """Cut a line after its first draw or redeal, or after the first move that shows a blank.

    A line that was found for a guess at the blanks also ends where it needs that guess.
    """
    kept = []
    with suppress(IllegalMove):
        for move in line:
            position = position.play(move)
            kept.append(move)
            if turns_a_card(move, position):
                break
    return kept


def obvious_moves(position: Position) -> list[Move]:
    """List the moves that score, or that build on a card without splitting a row.

    Each is progress, so no series of them comes back to where it began.
    """
    rules, piles = position.rules, position.piles

    def is_obvious(move: Move) -> bool:
        source, target = rules.piles[move.source].kind, rules.piles[move.target].kind
        if Kind.FOUNDATION in (source, target):
            return source is not Kind.FOUNDATION
        if target not in _BUILT_ON or not piles[move.target]:
            return False
        return source not in _BUILT_ON or len(piles[move.source]) == 1

    return list(filter(is_obvious, useful_moves(position)))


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


def can_open_with(position: Position, line: Sequence[Move], opening: Sequence[Move]) -> bool:
    """Say whether a line comes to the same end if it starts with these moves instead."""
    if end_key(position, until_a_card_turns(position, line)) == end_key(position, opening):
        return True
    rest = list(line)
    for move in opening:
        if move not in rest:
            return False
        rest.remove(move)
    return end_key(position, [*opening, *rest]) == end_key(position, line)


def without_loops(position: Position, line: Sequence[Move]) -> list[Move]:
    """Cut out the moves that only lead back to a position, or swap its interchangeable piles."""
    keys = [each.key() for each in accumulate(line, Position.play, initial=position)]
    last = {key: at for at, key in enumerate(keys)}
    if len(last) == len(keys):
        return list(line)
    kept, at = [], last[keys[0]]
    while at < len(line):
        moves = sorted(position.legal_moves(), key=lambda move: move != line[at])
        kept.append(next(move for move in moves if position.play(move).key() == keys[at + 1]))
        position, at = position.play(kept[-1]), last[keys[at + 1]]
    return kept


def without_detours(position: Position, line: Sequence[Move]) -> list[Move]:
    """Move a card once where a line moves it twice, and not at all where it only comes back.

    The searches count no safe move as a step, so a detour through a row costs them nothing.
    """
    kept, goal, here, at = list(line), end_key(position, line), position, 0
    while at < len(kept):
        for shorter in _joined_with_next_move(kept[at:]):
            if end_key(here, shorter) == goal:
                kept[at:] = shorter
                break
        else:
            here, at = here.play(kept[at]), at + 1
    # Joining two later moves may let an earlier one be joined with them.
    return kept if len(kept) == len(line) else without_detours(position, kept)


def _joined_with_next_move(line: list[Move]) -> Iterator[list[Move]]:
    """Yield the line with one move in place of its first card's two: early, and then late."""
    first, height = line[0], 1
    for at, move in enumerate(line[1:] if first.target else (), 1):
        height += (move.target == first.target) - (move.source == first.target)
        if not height:
            direct = [Move(first.source, move.target)] * (first.source != move.target)
            yield direct + line[1:at] + line[at + 1 :]
            yield line[1:at] + direct + line[at + 1 :]
            return


def without_idle_moves(position: Position, line: Sequence[Move]) -> list[Move]:
    """Drop the rearranging that could as well be made once the line has turned its card.

    An idle move takes a card from a foundation or splits a row.
    """
    line, positions = list(line), list(accumulate(line, Position.play, initial=position))
    if not (line and turns_a_card(line[-1], positions[-1])):
        return line
    goal = positions[-1].key()
    for at in reversed(range(len(line) - 1)):
        move, before, rest = line[at], positions[at], line[at + 1 :]
        if _rearranges(before, move) and end_key(before, [*rest, move]) == goal:
            line[at:], goal = rest, end_key(before, rest)
    return line


def takes_back(position: Position, move: Move) -> bool:
    """Say whether a move takes a card from a foundation."""
    return bool(move.target) and position.rules.piles[move.source].kind is Kind.FOUNDATION


def _rearranges(position: Position, move: Move) -> bool:
    source, target = (position.rules.piles[name].kind for name in (move.source, move.target))
    splits = source in _BUILT_ON and target in _BUILT_ON and len(position.piles[move.source]) > 1
    return splits or takes_back(position, move)


def end_key(position: Position, line: Iterable[Move]) -> Hashable | None:
    """Return the key of the position that a line leads to, or None if a move is illegal."""
    try:
        return reduce(Position.play, line, position).key()
    except IllegalMove:
        return None
