"""The positions and moves of a game, with undo and redo."""

from copy import copy
from typing import Literal, Self, SupportsIndex

from backbone.engine.errors import quoted
from backbone.engine.moves import Move
from backbone.engine.position import Position
from backbone.engine.stuck import is_stuck


class History:
    """The part of a `Game` that plays on from a first position, wherever that came from.

    >>> History(Game.deal("fort", 1).position).move_count
    0
    """

    def __init__(self, start: Position) -> None:
        # These three run on past the present position, into what redo would bring back.
        self._positions = [start]
        self._moves: list[Move] = []
        self._step_ends = [0]  # the count of moves after each undo step
        self._step = 0

    def up_to(self, move_count: int) -> Self:
        """A new game of the same deal, with only the first `move_count` moves played.

        >>> game = Game.deal("braid", 7)
        >>> game.play("draw", "draw", "draw")
        >>> game.up_to(1).moves, game.move_count
        ([<Move draw>], 3)

        The count works as a slice's end, so -1 leaves out the last move.
        """
        if not isinstance(move_count, SupportsIndex):
            raise TypeError(f"A count of moves is a whole number, not {quoted(move_count)}.")
        earlier = copy(self)
        earlier._moves = self.moves[:move_count]
        earlier._step = len(earlier._moves)
        earlier._step_ends = list(range(earlier._step + 1))
        del earlier._positions[earlier._step + 1 :]
        return earlier

    @property
    def move_count(self) -> int:
        """The number of moves played, draws and redeals included, and not undone.

        >>> game = Game.deal("braid", 7)
        >>> game.play("draw", "draw")
        >>> game.move_count
        2
        """
        return self._step_ends[self._step]

    @property
    def position(self) -> Position:
        """Where the cards lie now. A position never changes, so read this again after a move.

        >>> Game.deal("braid", 7).position.piles["h1"]
        (<Card 3C>,)
        """
        return self._positions[self.move_count]

    @property
    def positions(self) -> list[Position]:
        """Every position so far. `positions[n]` is the one after n moves.

        >>> game = Game.deal("braid", 7)
        >>> game.play("draw")
        >>> [len(position.piles["w"]) for position in game.positions]
        [0, 1]
        """
        return self._positions[: self.move_count + 1]

    @property
    def moves(self) -> list[Move]:
        """The moves played and not undone. Changing the list doesn't change the game.

        >>> game = Game.deal("braid", 7)
        >>> game.play("h5-f1")
        >>> game.moves
        [<Move h5-f1>]
        """
        return self._moves[: self.move_count]

    @property
    def score(self) -> int:
        """The number of cards on the foundations, those dealt there included.

        >>> Game.deal("fort", 1).score
        8
        """
        return self.position.score

    @property
    def is_won(self) -> bool:
        """Whether every card is on the foundations. To ask whether it can be won, use `solve`.

        >>> Game.deal("fort", 1).is_won
        False
        """
        return self.position.is_won

    @property
    def is_stuck(self) -> bool:
        """Whether only pointless moves remain.

        >>> game = Game.deal("backbone", 2, redeals=0, rows=4)
        >>> while not game.is_stuck:
        ...     game.play(game.legal_moves()[-1])
        >>> game.position.piles["s"]
        ()

        A stuck game may still have legal moves, and a game may be lost long before it is stuck.
        """
        return is_stuck(self.position)

    @property
    def state(self) -> Literal["playing", "won", "stuck"]:
        """`is_won` and `is_stuck` as one word.

        >>> Game.deal("fort", 1).state
        'playing'
        """
        return "won" if self.is_won else "stuck" if self.is_stuck else "playing"

    @property
    def can_undo(self) -> bool:
        """Whether `undo` has a step to take back.

        >>> Game.deal("fort", 1).can_undo
        False
        """
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        """Whether `redo` has a step to play again. A new move discards all such steps.

        >>> game = Game.deal("fort", 1)
        >>> game.play("draw")
        >>> game.undo(), game.can_redo
        (True, True)
        """
        return self._step < len(self._step_ends) - 1

    def legal_moves(self) -> list[Move]:
        """Every move that the rules allow now. A draw or a redeal comes last.

        >>> Game.deal("braid", 7).legal_moves()
        [<Move h5-f1>, <Move h5-f2>, <Move h7-f3>, <Move h7-f4>, <Move b-f7>, <Move draw>]

        Pointless moves are included, so a loop that plays until none is left may never end.
        A move doesn't equal its text: look for `Move.parse("draw")`, not for `"draw"`.
        """
        return self.position.legal_moves()

    def play(self, move: Move | str, *more: Move | str) -> None:
        """Play a move, or several as one undo step.

        >>> game = Game.deal("braid", 7)
        >>> game.play("h5-f1", "draw")
        >>> game.score
        2

        If any of them is refused, this raises IllegalMove and plays none. Unpack a list of moves:
        `game.play(*moves)`.
        """
        moves = [m if isinstance(m, Move) else Move.parse(str(m)) for m in (move, *more)]
        positions = [self.position]
        for each in moves:
            positions.append(positions[-1].play(each))
        played = self.move_count
        self._positions[played:] = positions
        self._moves[played:] = moves
        self._step += 1
        self._step_ends[self._step :] = [len(self._moves)]

    def undo(self) -> bool:
        """Take back the last step, which is all the moves of one `play`. False if there is none.

        >>> game = Game.deal("fort", 1)
        >>> game.play("draw", "draw")
        >>> game.undo(), game.move_count, game.undo()
        (True, 0, False)
        """
        possible = self.can_undo
        self._step -= possible
        return possible

    def redo(self) -> bool:
        """Play an undone step again. False if there is none.

        >>> game = Game.deal("fort", 1)
        >>> game.play("draw")
        >>> game.undo(), game.redo(), game.redo()
        (True, True, False)
        """
        possible = self.can_redo
        self._step += possible
        return possible

    def __copy__(self) -> Self:
        """A game with a history of its own. Positions never change, and so are shared."""
        duplicate = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(duplicate, name, value.copy() if isinstance(value, list) else value)
        return duplicate
