"""Turns a move log, which names piles by what they hold, into the engine's moves."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from backbone.engine import DRAW, REDEAL, Kind, Move, Position
from backbone.solver.families.rows import codes
from backbone.solver.search.contract import DRAWN, LogEntry


def decode(
    position: Position, source_piles: Mapping[int, str], entries: list[LogEntry]
) -> Iterator[Move]:
    """Name the piles of each move, from this position on. `source_piles` names the family's own."""
    piles = _piles_by_code(position)
    moves = position.rules.moves
    for before, after in _without_cycles(entries):
        if before < 0:
            yield DRAW if before == DRAWN else REDEAL
            continue
        if after in source_piles:
            yield moves[source_piles[before]][source_piles[after]]
            continue
        target = piles[codes.without_top(after)].pop()
        source = source_piles.get(before)
        if source is None:
            source = piles[before].pop()
            piles[codes.without_top(before)].append(source)
        piles[after].append(target)
        yield moves[source][target]


def _piles_by_code(position: Position) -> dict[int, list[str]]:
    rules = position.rules
    piles = defaultdict(list)
    for name in reversed(rules.names(Kind.FOUNDATION)):
        height = len(position.piles[name])
        piles[codes.foundation_code(rules.piles[name].suit, height)].append(name)
    for name in reversed(rules.names(Kind.ROW)):
        run = position.piles[name]
        code = codes.run_code(run[0].suit, run[0].rank, run[-1].rank) if run else codes.EMPTY_ROW
        piles[code].append(name)
    return piles


def _without_cycles(entries: list[LogEntry]) -> list[LogEntry]:
    """Cut out moves that lead back to the same table, as when a step undoes a normalising move."""
    kept: list[LogEntry] = []
    layouts = [0]
    for before, after in entries:
        if before < codes.FOUNDATION:
            kept.append((before, after))
            layouts = [0]
            continue
        layout = layouts[-1] + _layout_term(after) - _layout_term(before)
        if layout in layouts:
            cycle = len(layouts) - 1 - layouts.index(layout)
            del kept[len(kept) - cycle :], layouts[len(layouts) - cycle :]
        else:
            kept.append((before, after))
            layouts.append(layout)
    return kept


@cache
def _layout_term(code: int) -> int:
    """Return what a pile's top card adds to the table's number, which has a digit a code."""
    return (1 << 3 * code) - (1 << 3 * codes.without_top(code))
