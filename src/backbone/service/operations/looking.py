"""Looking at any moment of a game, or of a line played on from it. Nothing stored changes."""

from datetime import date
from functools import reduce
from typing import NamedTuple, TypedDict

from backbone.engine import Move, Position
from backbone.service.context import Service
from backbone.service.operations.daily import day_played
from backbone.service.operations.requests import Moment, Stored
from backbone.service.views.table import Moves, View, move_view, position_view
from backbone.store import SavedGame
from backbone.wording import move_words


class Resolved(NamedTuple):
    saved: SavedGame
    played: int  # how many of the game's own moves come before the line
    line: list[Move]
    position: Position

    @property
    def record(self) -> str:
        game = self.saved.game.up_to(self.played)
        if self.line:
            game.play(*self.line)
        return game.to_record()


class Step(TypedDict):
    move: str
    action: str


class Sight(TypedDict):
    view: View
    moves: Moves
    next: list[Step]  # the move that the player made here, if any


class Timeline(TypedDict):
    revision: int
    scores: list[int]
    is_won: bool
    seconds: float
    day: date | None  # of a daily deal


def resolve(service: Service, moment: Moment) -> Resolved:
    saved = service.games.get(moment.id, moment.revision)
    count = saved.game.move_count
    if moment.count is not None:
        count = min(count, moment.count)
    line = [Move.parse(text) for text in moment.line]
    return Resolved(saved, count, line, reduce(Position.play, line, saved.game.positions[count]))


async def look(service: Service, request: Moment) -> Sight:
    saved, count, line, position = resolve(service, request)
    service.coach.drop(f"game/{saved.id}/outlook")
    following = [] if line else saved.game.moves[count : count + 1]
    return Sight(
        view=position_view(saved.game, position, count + len(line)),
        moves=move_view(position),
        next=[Step(move=str(move), action=move_words(position, move)) for move in following],
    )


async def timeline(service: Service, request: Stored) -> Timeline:
    saved = service.games.get(request.id)
    scores = [position.score for position in saved.game.positions]
    return Timeline(
        revision=saved.revision,
        scores=scores,
        is_won=saved.game.is_won,
        seconds=saved.seconds,
        day=day_played(saved.entry),
    )


async def record(service: Service, request: Moment) -> str:
    return resolve(service, request).record
