"""Trims a winning line of detours, and proves it by replaying it through the engine."""

from collections import defaultdict
from collections.abc import Sequence

from backbone.engine import DRAW, REDEAL, IllegalMove, Kind, Move, Position


def checked_line(start: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """Return the line without its detours. Raises RuntimeError unless the engine wins with it.

    Shortcuts are found from the moves alone, so one may break a rule. The replay shows that, and
    goes on without it.
    """
    talon_piles = (*start.rules.names(Kind.STOCK), *start.rules.names(Kind.WASTE))
    refused: set[int] = set()
    played: list[Move] = []
    positions = [start]
    while True:
        trimmed = _TrimmedLine(line, talon_piles, refused)
        indexes = sorted(trimmed.moves)
        moves = [trimmed.moves[index] for index in indexes]
        _replay(moves, played, positions)
        if positions[-1].is_won:
            return _without_repeats(played, positions)
        if not trimmed.shortcuts:
            raise RuntimeError(f"The solver's line fails after {len(played)} moves.")
        failed = indexes[len(played)] if len(played) < len(indexes) else len(line)
        refused.add(trimmed.likeliest_cause(failed))


def _without_repeats(played: list[Move], positions: list[Position]) -> tuple[Move, ...]:
    """Cut out moves that only swap interchangeable piles, which a shortcut can leave behind."""
    while repeat := _first_repeat(played, positions):
        first, again = repeat
        names = _matching_piles(positions[again], positions[first])
        rest = [
            Move(names.get(move.source, move.source), names.get(move.target, move.target))
            for move in played[again:]
        ]
        _replay(played[:first] + rest, played, positions)
        if not positions[-1].is_won:
            raise RuntimeError(f"The solver's line fails after {len(played)} moves.")
    return tuple(played)


def _first_repeat(played: list[Move], positions: list[Position]) -> tuple[int, int] | None:
    """Keys are slow to make, so compare only equal scores with no one-way move between them."""
    rules = positions[0].rules
    foundations = set(rules.names(Kind.FOUNDATION))
    supplies = {name for kind in rules.supply_kinds for name in rules.names(kind)}
    score, by_score = 0, {0: [0]}
    for count, move in enumerate(played, 1):
        if not move.target or move.source in supplies:
            by_score = {}
        score += (move.target in foundations) - (move.source in foundations)
        earlier = by_score.setdefault(score, [])
        if earlier:
            sizes = _sizes(positions[count])
            for first in earlier:
                if _sizes(positions[first]) == sizes and (
                    positions[first].key() == positions[count].key()
                ):
                    return first, count
        earlier.append(count)
    return None


def _sizes(position: Position) -> list[int]:
    return sorted(map(len, position.piles.values()))


def _matching_piles(position: Position, other: Position) -> dict[str, str]:
    """Name, for each pile of a position, one that holds the same cards in an equivalent one."""
    names = {}
    for group in position.rules.groups:
        free = list(group)
        for name in group:
            names[name] = next(each for each in free if other.piles[each] == position.piles[name])
            free.remove(names[name])
    return names


def _replay(moves: list[Move], played: list[Move], positions: list[Position]) -> None:
    """Play as far as the rules allow, keeping what an earlier replay has in common."""
    common = 0
    while common < min(len(moves), len(played)) and moves[common] == played[common]:
        common += 1
    del played[common:], positions[common + 1 :]
    position = positions[-1]
    for move in moves[common:]:
        try:
            position = position.play(move)
        except IllegalMove:
            return
        played.append(move)
        positions.append(position)


class _TrimmedLine:
    """Joins two moves of one card wherever its stop on the way served nothing."""

    def __init__(self, line: Sequence[Move], talon_piles: Sequence[str], refused: set[int]) -> None:
        self.moves: dict[int, Move] = {}
        """The moves that stay, by their place in the line."""
        self.shortcuts: list[tuple[int, int]] = []
        """The places of each two moves that were joined."""
        self._uses: dict[str, list[int]] = defaultdict(lambda: [-1])
        for index, move in enumerate(line):
            if move in (DRAW, REDEAL):
                self._keep(index, move, talon_piles)
            elif index in refused:
                self._keep(index, move, (move.source, move.target))
            else:
                self._add(index, move)

    def likeliest_cause(self, failed: int) -> int:
        """Pick the shortcut most likely to have spoilt the move at this place."""

        def likelihood(shortcut: tuple[int, int]) -> tuple[bool, bool, int]:
            return failed in shortcut, shortcut[0] <= failed, shortcut[1]

        return max(self.shortcuts, key=likelihood)[1]

    def _keep(self, index: int, move: Move, piles: Sequence[str]) -> None:
        self.moves[index] = move
        for pile in piles:
            self._uses[pile].append(index)

    def _add(self, index: int, move: Move) -> None:
        via, target = move.source, move.target
        arrival = self._uses[via][-1]
        earlier = self.moves.get(arrival)
        if earlier is None or earlier.target != via:
            self._keep(index, move, (via, target))
        elif self._uses[earlier.source][-1] == arrival:
            # The card could have waited where it was.
            self.shortcuts.append((arrival, index))
            del self.moves[arrival], self._uses[via][-1], self._uses[earlier.source][-1]
            if earlier.source != target:
                self._add(index, Move(earlier.source, target))
        elif self._uses[target][-1] < arrival:
            # The card could have gone straight there.
            self.shortcuts.append((arrival, index))
            del self._uses[via][-1]
            self._keep(arrival, Move(earlier.source, target), (target,))
        else:
            self._keep(index, move, (via, target))
