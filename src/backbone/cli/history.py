"""backbone history"""

from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import date, timedelta
from typing import NamedTuple

from backbone.cli.common import AsJson, game_fields, game_title, print_json
from backbone.cli.streams import printable
from backbone.engine import Game, Move, assist
from backbone.engine.record import write_record
from backbone.store import Database, data_folder, results
from backbone.store.entries import Entry
from backbone.store.facts import dealt
from backbone.store.saved_game import replayed


class _Listed(NamedTuple):
    entry: Entry
    deal: Game  # with no move made, as a replay of each game would be slow
    moves: list[Move]

    @property
    def is_won(self) -> bool:
        return bool(self.entry.won) or self.entry.score == self.deal.position.rules.card_count


def history(as_json: AsJson = False) -> None:
    """List your games, the newest first."""
    with closing(Database.for_reading(data_folder())) as database:
        if as_json:
            print_json([_fields(game) for game in _games(database)])
            return
        lines = [_words(game) for game in _games(database)]
    print("\n".join(map(printable, lines)) or "You have not played a game yet.")


def _games(database: Database) -> Iterator[_Listed]:
    """A damaged game is left out."""
    for _id, entry in results.history(database, 0, -1):
        with suppress(ValueError):
            if entry:
                line = results.line_of(database, entry)
                start, texts = line.start, line.history.text.split()
                moves = [Move.parse(text) for text in texts[: line.history.move_count]]
                if entry.won and entry.can_finish:
                    moves += assist.finishing_moves(replayed(line).position)
                yield _Listed(
                    entry, dealt(start.game, start.options, start.deal, start.pack), moves
                )


def _fields(game: _Listed) -> dict[str, object]:
    deal = game.deal
    record = write_record(deal.id, deal.deal_number or deal.pack, deal.options, game.moves)
    counts = bool(game.entry.counts)
    return game_fields(deal) | {"won": game.is_won, "counts": counts, "record": record}


def _words(game: _Listed) -> str:
    entry, count = game.entry, len(game.moves)
    parts = ["won" if game.is_won else f"score {entry.score}", f"{count} move{'s' * (count != 1)}"]
    with suppress(OverflowError):
        parts.append(str(date(1970, 1, 1) + timedelta(seconds=entry.local_time)))
    if entry.other_line:
        parts.append("another line of this game, not counted")
    elif not entry.counts:
        parts.append("not counted")
    return f"{game_title(game.deal)}: {', '.join(parts)}"
