"""Turns a relaxed win into a real one: a search that only arranges the rows.

The relaxed win's log is the *line* to follow: the cards in the order that they come into play, and
the draws and other moves between them. If this search fails, nothing is known.
"""

from collections.abc import Callable, Iterable

from backbone.engine import Kind, Move, Position
from backbone.kernels.jit import kernel
from backbone.kernels.keys import EMPTY_KEY, Key, extend_key
from backbone.kernels.structs import Array, Struct, shaped
from backbone.solver.families.rows.card_sets import KING, rank_of, suit_of
from backbone.solver.families.rows.codes import log_and_apply
from backbone.solver.families.rows.encoding import packed_suits
from backbone.solver.families.rows.packed_suit import (
    MAX_MOVES,
    OUTSIDE,
    add_moves,
    list_suit_moves,
    lower_height,
    pack_move,
    rows_used,
    safe_move,
    unpack_move,
)
from backbone.solver.search.contract import (
    OPEN,
    WON,
    Evaluation,
    Kernels,
    LogEntry,
    MoveLog,
    SearchSpec,
    log_move,
)

_MAX_LINE = 1024  # Five passes of 104 draws, and as many cards again.
_NODES = 100_000
_ANYWHERE, _ON_CARDS = 1 << 12, 1 << 13
_NO_CARD = -1
_FOLLOW_LINE = 0
"""The step that only follows the line. Any other is a move times 4, plus its suit."""


class LineMove(Struct):
    source: int
    target: int  # Of a move that brings no card into play.
    card: int
    may_use_space: bool


class RelaxedLine(Struct):
    rows: int
    take_back: bool
    length: int
    moves: Array[LineMove] = shaped(_MAX_LINE)
    suit_moves: Array[int] = shaped(MAX_MOVES)


class State(Struct):
    suits: Array[int] = shaped(4)
    played: int  # Moves of the line.
    placed: int
    rearrangements: int  # Since the last card was placed.


@kernel
def log_card_played(log: MoveLog, source: int, card: int, may_use_space: bool) -> None:
    """Log, in a relaxed search, that a card comes into play."""
    log_move(log, source, card | (_ANYWHERE if may_use_space else _ON_CARDS))


def refinement_search_spec(
    position: Position, decode: Callable[[list[LogEntry]], Iterable[Move]], entries: list[LogEntry]
) -> SearchSpec:
    """Set up the search for real moves that play a relaxed win from this position."""
    line, root = RelaxedLine.new(), State.new()
    line.rows, line.take_back = len(position.rules.names(Kind.ROW)), position.rules.take_back
    line.length = len(entries)
    for line_move, (source, target) in zip(line.moves, entries, strict=False):
        line_move.source, line_move.target, line_move.may_use_space = (
            source,
            target,
            bool(target & _ANYWHERE),
        )
        line_move.card = target % _ANYWHERE if target >= _ANYWHERE else _NO_CARD
    root.suits[:] = packed_suits(position)
    kernels = Kernels(list_steps, play, transposition_key, evaluate)
    return SearchSpec(kernels, root, line, decode, proves_loss=False, head_start=_NODES, quantum=0)


@kernel
def list_steps(state: State, line: RelaxedLine, steps: Array[int]) -> int:
    line_move = line.moves[state.played]
    steps[0] = _FOLLOW_LINE
    if state.played == line.length or line_move.card == _NO_CARD:
        return 1
    count, free = 0, line.rows - _rows_in_use(state)
    for suit in range(4):
        packed = state.suits[suit]
        lowest_taken_back = lower_height(packed) + 2 if line.take_back else KING + 1
        found = list_suit_moves(
            packed, rows_used(packed) + free, lowest_taken_back, line.suit_moves
        )
        if suit == suit_of(line_move.card):
            partial_move = pack_move(rank_of(line_move.card), OUTSIDE, 0)
            found = add_moves(
                packed, partial_move, line_move.may_use_space and free > 0, line.suit_moves, found
            )
        for move in line.suit_moves[:found]:
            steps[count] = 4 * move + suit
            count += 1
    return count


@kernel
def play(state: State, line: RelaxedLine, step: int, log: MoveLog) -> None:
    if step != _FOLLOW_LINE:
        move, suit = step // 4, step % 4
        source = line.moves[state.played].source
        state.suits[suit] = log_and_apply(log, suit, state.suits[suit], move, source)
        state.rearrangements += 1
        if unpack_move(move).source == OUTSIDE:
            state.played += 1
            state.placed += 1
            state.rearrangements = 0
    for suit in range(4):
        packed = state.suits[suit]
        while safe_move(packed):
            packed = log_and_apply(log, suit, packed, safe_move(packed), 0)
        state.suits[suit] = packed
    while state.played < line.length and line.moves[state.played].card == _NO_CARD:
        log_move(log, line.moves[state.played].source, line.moves[state.played].target)
        state.played += 1


@kernel
def transposition_key(state: State, line: RelaxedLine) -> Key:
    key = extend_key(EMPTY_KEY, state.played)
    for suit in range(4):
        key = extend_key(key, state.suits[suit])
    return key


@kernel
def evaluate(state: State, line: RelaxedLine, evaluation: Evaluation) -> int:
    rows = _rows_in_use(state)
    # Going on from the furthest card first, it tries the fewest rows before it backs up.
    evaluation.cost = rows + state.rearrangements / 16 - 64 * state.placed
    return WON if state.played == line.length and not rows else OPEN


@kernel
def _rows_in_use(state: State) -> int:
    rows = 0
    for suit in range(4):
        rows += rows_used(state.suits[suit])
    return rows
