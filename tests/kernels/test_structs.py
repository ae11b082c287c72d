"""Typed records read alike in Python and in compiled code."""

from backbone.kernels.jit import entry
from backbone.kernels.structs import Array, Int8, Struct, shaped


class Pile(Struct):
    size: Int8
    cards: Array[Int8] = shaped(3)


class Board(Struct):
    spare: Pile
    piles: Array[Pile] = shaped(2)


class ScoredBoard(Board):
    scores: Array[Array[float]] = shaped(2, 2)


def deal(board, card):
    board.piles[1].cards[board.piles[1].size] = card
    board.piles[1].size += 1
    board.scores[1, 0] += 0.5
    return board.spare.size << 8


def test_python_and_compiled_code_share_a_record():
    board = ScoredBoard.new()
    board.spare.size = 100
    assert deal(board, 7) == entry(deal)(board, 9) == 25_600
    assert board.piles[1].size == 2
    assert board.piles[1].cards.tolist() == [7, 9, 0]
    assert board.scores.tolist() == [[0, 0], [1, 0]]
