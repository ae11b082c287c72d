"""Starting a guided first game, going back to its way, and leaving it."""

from contextlib import suppress

from backbone.coach.lessons import lesson_for
from backbone.engine import find_variant
from backbone.service import attempts
from backbone.service.context import Service
from backbone.service.operations.dealing import Opened, put_on_table
from backbone.service.operations.playing import Acted
from backbone.service.operations.requests import Named, Stored, Whole
from backbone.service.views.lesson import LEVEL, lesson_step
from backbone.service.views.table import table_view
from backbone.store import Help, SavedGame, Unreadable


class Guided(Stored, frozen=True):
    revision: Whole


async def start_lesson(service: Service, request: Named) -> Opened:
    """The guide to this game's family. One that was left half way goes on."""
    games = service.games
    fresh = lesson_for(find_variant(request.game).family).game.up_to(0)
    for id in filter(None, (games.in_progress(fresh.id), games.latest_attempt(fresh))):
        with suppress(Unreadable):
            step = lesson_step(earlier := games.get(id))
            if step and step["stage"] != "over":
                return put_on_table(service, earlier)
    saved = SavedGame(fresh, level=LEVEL, last_winnable=0)
    games.give_help(saved, Help.HINT)
    return put_on_table(service, saved)


async def rejoin_lesson(service: Service, request: Guided) -> Acted:
    """Undo the moves that left the guide's way."""
    games = service.games
    with games.changing():
        saved = games.get(request.id, request.revision)
        if place := lesson_for(saved.game.variant.family).place(saved.game):
            saved = attempts.go_to(games, saved, place.move_count)
    return Acted(table=table_view(saved), order=[])


async def leave_lesson(service: Service, request: Guided) -> Acted:
    """The game goes on as a plain winnable deal, in every window."""
    games = service.games
    with games.changing():
        saved = games.get(request.id, request.revision)
        if saved.level == LEVEL:
            saved.level = "winnable"
            attempts.commit(games, saved)
    return Acted(table=table_view(saved), order=[])
