"""Reading and writing the real table's state, and passing it off as a stored game."""

from dataclasses import replace

import msgspec

from backbone.engine import CATALOGUE, Game
from backbone.service.real_table.entering import Entering
from backbone.service.real_table.following import Following
from backbone.store import Database, Games, SavedGame, Stale, real_table

Stage = Entering | Following


def read(database: Database, revision: int | None = None) -> tuple[int, Stage]:
    """Raises Stale if there is no table, or it is not at the revision given."""
    found = real_table.current(database)
    if not found or revision not in (None, found[0]):
        raise Stale
    try:
        return found[0], msgspec.json.decode(found[1], type=Stage)
    except (msgspec.DecodeError, TypeError):  # a damaged table counts as none
        raise Stale from None


def write(database: Database, stage: Stage, *, is_step: bool = True) -> None:
    real_table.write(database, msgspec.json.encode(stage).decode(), is_step=is_step)


def game_of(stage: Stage) -> Game:
    if isinstance(stage, Following):
        return stage.game
    draft = stage.draft
    return Game(CATALOGUE[draft.game], draft.rules, draft.position, None)


class RealTableGames(Games):
    """Gives the real table to the coach's operations as if it were a stored game.

    What they note about it, such as help, goes to a database in memory that nothing else reads.
    """

    def __init__(self, database: Database) -> None:
        super().__init__(Database(None))
        self._stored_in = database
        self._blank = self.deal(Game.deal("fort", 1))

    def get(self, id: int, revision: int | None = None) -> SavedGame:
        if id != real_table.ID:
            return super().get(id, revision)
        revision, stage = read(self._stored_in, revision)
        return replace(self._blank, id=id, revision=revision, game=game_of(stage))
