"""Turns a loose win into a real one: a search that only arranges the rows.

The loose win's notes are its *script*: the cards in the order that they come into play, and the
draws and other moves between them. If this search fails, nothing is known.
"""

from collections.abc import Callable, Iterable

from backbone.engine import Kind, Move, Position
from backbone.kernels.jit import kernel
from backbone.kernels.keys import NO_KEY, Key, absorb
from backbone.kernels.structs import Array, Struct, shaped
from backbone.solver.families.rows.cardsets import KING, rank_of, suit_of
from backbone.solver.families.rows.codes import note_move
from backbone.solver.families.rows.encoding import packed_suits
from backbone.solver.families.rows.suit import (
    MAX_MOVES,
    OUTSIDE,
    add_moves,
    list_shifts,
    low_of,
    pack_move,
    rows_of,
    safe_move,
    unpack_move,
)
from backbone.solver.search.contract import (
    OPEN,
    WON,
    Attempt,
    Evaluation,
    Kernels,
    LogEntry,
    MoveLog,
    log_move,
)

_MAX_CUES = 1024  # Five passes of 104 draws, and as many cards again.
_NODES = 100_000
_ANYWHERE, _ON_CARDS = 1 << 12, 1 << 13
_NO_CARD = -1
_FINISH = 0
"""The step that only follows the script. Any other is a move times 4, plus its suit."""


class Cue(Struct):
    source: int
    target: int  # Of a move that brings no card into play.
    card: int
    may_use_space: bool


class Script(Struct):
    rows: int
    take_back: bool
    length: int
    cues: Array[Cue] = shaped(_MAX_CUES)
    moves: Array[int] = shaped(MAX_MOVES)


class Progress(Struct):
    suits: Array[int] = shaped(4)
    cue: int
    placed: int
    shifts: int  # Since the last card was placed.


@kernel
def note_card(log: MoveLog, source: int, card: int, may_use_space: bool) -> None:
    """Note, in a loose search, that a card comes into play."""
    log_move(log, source, card | (_ANYWHERE if may_use_space else _ON_CARDS))


def follow_script(
    position: Position, decode: Callable[[list[LogEntry]], Iterable[Move]], entries: list[LogEntry]
) -> Attempt:
    """Set up the search for real moves that play a loose win from this position."""
    script, root = Script.new(), Progress.new()
    script.rows, script.take_back = len(position.rules.names(Kind.ROW)), position.rules.take_back
    script.length = len(entries)
    for cue, (source, target) in zip(script.cues, entries, strict=False):
        cue.source, cue.target, cue.may_use_space = source, target, bool(target & _ANYWHERE)
        cue.card = target % _ANYWHERE if target >= _ANYWHERE else _NO_CARD
    root.suits[:] = packed_suits(position)
    kernels = Kernels(list_steps, play, transposition_key, evaluate)
    return Attempt(kernels, root, script, decode, proves_loss=False, head_start=_NODES, share=0)


@kernel
def list_steps(progress: Progress, script: Script, steps: Array[int]) -> int:
    cue = script.cues[progress.cue]
    steps[0] = _FINISH
    if progress.cue == script.length or cue.card == _NO_CARD:
        return 1
    count, free = 0, script.rows - _rows_in_use(progress)
    for suit in range(4):
        packed = progress.suits[suit]
        lowest_back = low_of(packed) + 2 if script.take_back else KING + 1
        found = list_shifts(packed, rows_of(packed) + free, lowest_back, script.moves)
        if suit == suit_of(cue.card):
            lifted = pack_move(rank_of(cue.card), OUTSIDE, 0)
            found = add_moves(packed, lifted, cue.may_use_space and free > 0, script.moves, found)
        for move in script.moves[:found]:
            steps[count] = 4 * move + suit
            count += 1
    return count


@kernel
def play(progress: Progress, script: Script, step: int, log: MoveLog) -> None:
    if step != _FINISH:
        move, suit = step // 4, step % 4
        source = script.cues[progress.cue].source
        progress.suits[suit] = note_move(log, suit, progress.suits[suit], move, source)
        progress.shifts += 1
        if unpack_move(move).source == OUTSIDE:
            progress.cue += 1
            progress.placed += 1
            progress.shifts = 0
    for suit in range(4):
        packed = progress.suits[suit]
        while safe_move(packed):
            packed = note_move(log, suit, packed, safe_move(packed), 0)
        progress.suits[suit] = packed
    while progress.cue < script.length and script.cues[progress.cue].card == _NO_CARD:
        log_move(log, script.cues[progress.cue].source, script.cues[progress.cue].target)
        progress.cue += 1


@kernel
def transposition_key(progress: Progress, script: Script) -> Key:
    key = absorb(NO_KEY, progress.cue)
    for suit in range(4):
        key = absorb(key, progress.suits[suit])
    return key


@kernel
def evaluate(progress: Progress, script: Script, rating: Evaluation) -> int:
    rows = _rows_in_use(progress)
    # Going on from the furthest card first, it tries the tidiest tables before it backs up.
    rating.cost = rows + progress.shifts / 16 - 64 * progress.placed
    return WON if progress.cue == script.length and not rows else OPEN


@kernel
def _rows_in_use(progress: Progress) -> int:
    rows = 0
    for suit in range(4):
        rows += rows_of(progress.suits[suit])
    return rows
