"""Opening a record, or a link that was pasted in its place."""

from contextlib import suppress
from itertools import count as count_up

from backbone.engine import Game
from backbone.service import attempts, links
from backbone.service.context import Service
from backbone.service.operations import real_table
from backbone.service.operations.dealing import COMPARED, Link, Opened, open_link, put_on_table
from backbone.service.operations.requests import Request
from backbone.store import Games, Help, SavedGame, Unreadable
from backbone.store.facts import cards_key, digest


class Import(Request, frozen=True):
    record: bytes


async def import_record(service: Service, request: Import) -> Opened:
    """Takes a record, or a link to a deal. A record of a position becomes the real table."""
    if link := links.pasted_link(request.record):
        return await open_link(service, Link(link))
    game = Game.from_record(request.record)
    if not game.pack:
        return real_table.follow(service, game)
    with service.games.changing():
        saved = _imported(service.games, game) if game.move_count else service.games.deal(game)
    return put_on_table(service, saved)


def _imported(games: Games, game: Game) -> SavedGame:
    """A record is listed once, however often and wherever it is imported, until it is played on."""
    moves = [str(move) for move in game.moves]
    # The record of a win of the player's own opens that win.
    for id in games.attempts_at(game, played=None if game.is_won else False)[:COMPARED]:
        with suppress(Unreadable):
            saved = games.get(id)
            is_same = saved.game.pack == game.pack and saved.line.history.text.split() == moves
            if is_same and (saved.game.is_won or Help.IMPORTED in saved.help):
                return attempts.go_to(games, saved, len(moves)) if saved.undone else saved
    names = (digest(game.id, game.deal_number, cards_key(game), moves, n) for n in count_up())
    return games.add_imported(game, next(name for name in names if not games.has_attempt(name)))
