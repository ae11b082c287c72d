"""Turns a record into its game, reusing the moves that it shares with the previous record."""

from contextlib import suppress

from backbone.engine import Game, IllegalMove


class Replayer:
    """Keeps the last game, since most records differ from the one before by a move or two."""

    def __init__(self) -> None:
        self._game: Game | None = None
        self._header = ""
        self._moves: list[str] = []

    def __call__(self, record: str) -> Game:
        """The game is to be read and not played, and holds only until the next call."""
        header, _, text = record.partition("\nmoves:\n")
        moves = text.split()
        game, self._game = self._game, None
        if not (game and header == self._header and self._catch_up(game, moves)):
            game = Game.from_record(record)
        if game.move_count == len(moves):  # else it wasn't written as we write them
            self._game, self._header, self._moves = game, header, moves
        return game

    def _catch_up(self, game: Game, moves: list[str]) -> bool:
        shared = min(len(moves), len(self._moves))
        if moves[:shared] != self._moves[:shared]:
            shared = next(at for at, move in enumerate(moves) if move != self._moves[at])
        while game.move_count > shared:
            game.undo()
        with suppress(IllegalMove):
            for move in moves[shared:]:
                game.play(move)
            return True
        return False
