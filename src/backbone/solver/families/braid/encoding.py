"""From an engine position to a search's first state, and from its log back to moves."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from operator import itemgetter

import numpy as np

from backbone.engine import DRAW, REDEAL, Card, Kind, Move, Position
from backbone.kernels.bitsets import LANE
from backbone.solver.directions import DIRECTIONS, DOWN, UP
from backbone.solver.families.braid.codes import ANY_CELL, CELL, CLOCK, FOUNDATION, RESERVE
from backbone.solver.families.braid.model import (
    CODES,
    MAX_RESERVE,
    NOWHERE,
    RANKS,
    ROUND,
    TALON_WORDS,
    WORD,
    Context,
    DominanceEntry,
    Frame,
    MemoEntry,
    Setup,
    State,
    add_height,
)
from backbone.solver.search.contract import LogEntry


class Encoding:
    """Numbers the cards and piles of one position."""

    def __init__(self, position: Position) -> None:
        rules, piles = position.rules, position.piles
        self.position = position
        self.is_symmetric = rules.family == "braid"
        self.foundations = list(rules.names(Kind.FOUNDATION))
        if self.is_symmetric:
            self.foundations.sort(key=lambda name: (rules.piles[name].suit, -len(piles[name])))
        self.fields = [name for name in rules.names(Kind.FIELD) if piles[name]]
        self.reserve = [*piles["b"], *(piles[name][0] for name in self.fields)]
        self.talon = [*piles["w"], *reversed(piles["s"])]
        self.helpers = rules.names(Kind.HELPER)
        self.empty_cells = [n for n in self.helpers + rules.names(Kind.FIELD) if not piles[n]]

    def root(self) -> State:
        position, piles = self.position, self.position.piles
        state, heights = State.new(), 0
        for number, name in enumerate(self.foundations):
            heights = add_height(heights, number, len(piles[name]))
        state.heights = heights
        state.reserve = 2 ** len(self.reserve) - 1
        talon = (2 ** len(self.talon) - 1).to_bytes(TALON_WORDS * WORD // 8, "little")
        state.talon[:] = np.frombuffer(talon, "<i8")
        state.now = state.free_since[:] = len(piles["w"])
        state.free = len(self.empty_cells)
        state.direction = DIRECTIONS.index(position.direction) if self.is_symmetric else UP
        for name in self.helpers:
            for card in piles[name]:
                state.parked[card.code] += 1
        return state

    def context(self, table_size: int, *, take_back: bool = False, pruned: bool = True) -> Context:
        """Make what the kernels need. `table_size` is a power of two."""
        setup = self._setup()
        setup.take_back, setup.pruned = take_back, pruned
        setup.has_safe_moves = setup.checks_burial = pruned and not take_back
        return Context(
            setup,
            MemoEntry.array(2 * table_size),
            Frame.array(MAX_RESERVE),
            DominanceEntry.array(table_size),
        )

    def _setup(self) -> Setup:
        position = self.position
        setup: Setup = np.array(
            [_empty_setup(position.rules.decks, position.base_rank)], Setup.DTYPE
        )[0]
        setup.redeals, setup.talon_size = position.redeals_left, len(self.talon)
        setup.reserve_cards[: len(self.reserve)] = _codes(self.reserve)
        setup.talon_cards[: len(self.talon)] = _codes(self.talon)
        reserve_copies, talon_copies = setup.reserve_copies, setup.talon_copies
        for place, card in enumerate(self.reserve):
            reserve_copies[card.code] |= 1 << place
        found = [0] * CODES
        for place, card in enumerate(self.talon):
            talon_copies[card.code, found[card.code]] = place
            found[card.code] += 1
        return setup

    def decode(self, entries: list[LogEntry]) -> list[Move]:
        """Put the logged moves in the order of their times, with the draws between them."""
        timed, clock = [], 0
        for source, target in entries:
            if source == CLOCK:
                clock = target
            else:
                timed.append((clock, source, target))
        decoder = _Decoder(self)
        moves: list[Move] = []
        for time, source, target in sorted(timed, key=itemgetter(0)):
            moves += decoder.turn_to(time)
            moves.append(decoder.move(source, target))
        return [*moves, *decoder.turn_to(clock)]


class _Decoder:
    """Follows a line, to know which pile holds each card."""

    def __init__(self, encoding: Encoding) -> None:
        piles = encoding.position.piles
        self.encoding = encoding
        self.round_start = 0
        self.waste = list(range(len(piles["w"])))
        self.stock = list(reversed(range(len(self.waste), len(encoding.talon))))
        self.braid_size = len(piles["b"])
        self.fields = dict(enumerate(encoding.fields, self.braid_size))
        self.empty_cells = list(encoding.empty_cells)
        self.homes = [_codes(piles[name]) for name in encoding.foundations]
        self.cells: dict[int, list[str]] = defaultdict(list)
        for name in encoding.helpers:
            for card in piles[name]:
                self.cells[card.code].append(name)

    def turn_to(self, time: int) -> Iterator[Move]:
        while True:
            if self.stock and self.round_start + self.stock[-1] < time:
                self.waste.append(self.stock.pop())
                yield DRAW
            elif self.round_start + ROUND <= time:
                self.stock, self.waste, self.round_start = (
                    self.waste[::-1],
                    [],
                    self.round_start + ROUND,
                )
                yield REDEAL
            else:
                return

    def move(self, source: int, target: int) -> Move:
        pile, code = self._take(source)
        if target == ANY_CELL:
            destination = self.empty_cells.pop(0)
            self.cells[code].append(destination)
        else:
            destination = self.encoding.foundations[target]
            self.homes[target].append(code)
        return self.encoding.position.rules.moves[pile][destination]

    def _take(self, source: int) -> tuple[str, int]:
        if source < RESERVE:
            return "w", self.encoding.talon[self.waste.pop()].code
        if source < CELL:
            return self._take_from_reserve(source - RESERVE), self.encoding.reserve[
                source - RESERVE
            ].code
        if source < FOUNDATION:
            self.empty_cells.append(self.cells[source - CELL].pop())
            return self.empty_cells[-1], source - CELL
        return self.encoding.foundations[source - FOUNDATION], self.homes[source - FOUNDATION].pop()

    def _take_from_reserve(self, place: int) -> str:
        pile = self.fields.pop(place, "b")
        if self.braid_size:
            self.braid_size -= 1
            if pile != "b":
                self.fields[self.braid_size] = pile
        else:
            self.empty_cells.append(pile)
        return pile


def _codes(cards: Sequence[Card]) -> list[int]:
    return [card.code for card in cards]


@cache
def _empty_setup(decks: int, base_rank: int) -> Setup:
    """Tabulate what each foundation wants. Fort has no base rank."""
    setup = Setup.new()
    setup.decks, setup.is_symmetric = decks, base_rank > 0
    setup.talon_copies[:] = [[NOWHERE]]
    for direction, sign in ((UP, 1), (DOWN, -1)):
        for foundation in range(4 * decks):
            first, stride = (base_rank - 1, sign) if base_rank else _FORT[foundation % 2]
            for height in range(RANKS):
                code = foundation // decks * RANKS + (first + stride * height) % RANKS
                setup.wanted[direction, foundation][height] = code
                setup.height_for[direction, foundation][code] = height
                if foundation % decks == 0:
                    bit = foundation // decks * LANE + height
                    setup.bits[direction, code], setup.codes[direction, bit] = 1 << bit, code
    return setup


# The first rank, from 0, and the step of each of a suit's two foundations.
_FORT = ((0, 1), (RANKS - 1, -1))
