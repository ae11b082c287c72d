"""A game: a deal and its history, with undo and redo."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Literal, Self, SupportsIndex

from backbone.engine.cards import Card
from backbone.engine.catalogue import Variant, find_variant
from backbone.engine.deals import checked_pack, deal_number, random_deal, shuffled_pack
from backbone.engine.errors import IllegalMove, RecordError, quoted
from backbone.engine.faults import Refusal
from backbone.engine.moves import Move
from backbone.engine.position import Position
from backbone.engine.record import read_record, write_record
from backbone.engine.rules import Rules
from backbone.engine.stuck import is_stuck


class Game:
    """Start one with `deal`, `from_pack` or `from_record`."""

    def __init__(
        self, variant: Variant, rules: Rules, pack: Sequence[Card], number: str | None
    ) -> None:
        self.variant = variant
        self.deal_number = number
        self.pack = tuple(pack)
        # These three run on past the present position, into what redo would bring back.
        self._positions = [rules.deal(pack)]
        self._moves: list[Move] = []
        self._step_ends = [0]
        self._step = 0

    @classmethod
    def deal(cls, game: str, deal: int | str | None = None, **options: int | str) -> Self:
        """Deal a game by id or name. Without a deal number, one is picked at random."""
        variant = find_variant(game)
        rules = variant.rules(options)
        number = random_deal() if deal is None else deal_number(deal)
        return cls(variant, rules, shuffled_pack(rules, number), number)

    @classmethod
    def from_pack(cls, game: str, pack: Iterable[Card | str] | str, **options: int | str) -> Self:
        """Deal a game from cards listed in the order that they are dealt."""
        variant = find_variant(game)
        rules = variant.rules(options)
        if isinstance(pack, bytes) or not isinstance(pack, Iterable):
            raise TypeError(f"A pack is text or a list of cards, not {type(pack).__name__}.")
        cards = pack.split() if isinstance(pack, str) else pack
        return cls(variant, rules, checked_pack(rules, cards), None)

    @classmethod
    def from_record(cls, record: str | bytes) -> Self:
        """Replay a record. Raises RecordError with the line and the cause."""
        read = read_record(record)
        game = cls(read.variant, read.rules, read.pack, read.deal_number)
        for count, (line, move) in enumerate(read.moves, 1):
            try:
                game.play(move)
            except IllegalMove as error:
                fault = Refusal.ILLEGAL_MOVE.fault(number=count, move=move, refusal=error.fault)
                raise RecordError(line, fault) from None
        return game

    def to_record(self) -> str:
        """The game as text, up to the current move."""
        return write_record(self.id, self.deal_number or self.pack, self.options, self.moves)

    def up_to(self, move_count: int) -> Self:
        """A new game of the same deal, with only the first `move_count` moves played."""
        if not isinstance(move_count, SupportsIndex):
            raise TypeError(f"A count of moves is a whole number, not {quoted(move_count)}.")
        earlier = copy(self)
        earlier._moves = self.moves[:move_count]
        earlier._step = len(earlier._moves)
        earlier._step_ends = list(range(earlier._step + 1))
        del earlier._positions[earlier._step + 1 :]
        return earlier

    @property
    def id(self) -> str:
        return self.variant.id

    @property
    def options(self) -> dict[str, int]:
        """The options that differ from this game's standard rules."""
        return self.variant.custom_options(self.position.rules)

    @property
    def move_count(self) -> int:
        return self._step_ends[self._step]

    @property
    def position(self) -> Position:
        return self._positions[self.move_count]

    @property
    def positions(self) -> list[Position]:
        """Every position from the deal to the present one."""
        return self._positions[: self.move_count + 1]

    @property
    def moves(self) -> list[Move]:
        """The moves played, without those undone."""
        return self._moves[: self.move_count]

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def is_won(self) -> bool:
        return self.position.is_won

    @property
    def is_stuck(self) -> bool:
        """Whether only pointless moves remain."""
        return is_stuck(self.position)

    @property
    def state(self) -> Literal["playing", "won", "stuck"]:
        return "won" if self.is_won else "stuck" if self.is_stuck else "playing"

    @property
    def can_undo(self) -> bool:
        return self._step > 0

    @property
    def can_redo(self) -> bool:
        return self._step < len(self._step_ends) - 1

    def legal_moves(self) -> list[Move]:
        return self.position.legal_moves()

    def play(self, move: Move | str, *more: Move | str) -> None:
        """Play a move, or several as one undo step. Raises IllegalMove and changes nothing."""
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
        """Take back the last step. False if there is none."""
        possible = self.can_undo
        self._step -= possible
        return possible

    def redo(self) -> bool:
        """Play an undone step again. False if there is none."""
        possible = self.can_redo
        self._step += possible
        return possible

    def __copy__(self) -> Self:
        """A game with a history of its own. Positions never change, and so are shared."""
        duplicate = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(duplicate, name, value.copy() if isinstance(value, list) else value)
        return duplicate

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    def __repr__(self) -> str:
        return f"<Game {self.id}, deal {self.deal_number or 'from a pack'}, move {self.move_count}>"
