"""Starting a guided first game, going back to its way, and leaving it."""

from contextlib import suppress

from backbone.coach.guided import guided_game
from backbone.engine import find_variant
from backbone.service import attempts
from backbone.service.context import Service
from backbone.service.operations.dealing import Opened, put_on_table
from backbone.service.operations.playing import Acted
from backbone.service.operations.requests import Named, Stored, Whole
from backbone.service.views.guided import guided_step
from backbone.service.views.table import table_view
from backbone.store import Help, Unreadable
from backbone.store.facts import END_GUIDE
from backbone.store.lines import GUIDED


class Guided(Stored, frozen=True):
    revision: Whole


async def start_guided(service: Service, request: Named) -> Opened:
    """The guide to this game's family. One that was left half way goes on."""
    games = service.games
    fresh = guided_game(find_variant(request.game).family).game.up_to(0)
    for id in filter(None, [games.in_progress(fresh.id), *games.attempts_at(fresh)[:1]]):
        with suppress(Unreadable):
            step = guided_step(earlier := games.get(id))
            if step and step["stage"] != "over":
                return put_on_table(service, earlier)
    with games.changing():
        saved = games.deal(fresh, GUIDED)
        games.give_help(saved, Help.HINT)
    return put_on_table(service, saved)


async def rejoin_guided(service: Service, request: Guided) -> Acted:
    """Undo the moves that left the guide's way."""
    games = service.games
    with games.changing():
        saved = games.get(request.id, request.revision)
        if place := guided_game(saved.game.variant.family).place(saved.game):
            saved = attempts.go_to(games, saved, place.move_count)
    return Acted(table=table_view(saved), order=[])


async def leave_guided(service: Service, request: Guided) -> Acted:
    """The game goes on without its guide, in every window. It is still no result."""
    games = service.games
    with games.changing():
        saved = games.get(request.id, request.revision)
        if saved.level == GUIDED:
            saved = attempts.act(games, saved, END_GUIDE)
    return Acted(table=table_view(saved), order=[])
