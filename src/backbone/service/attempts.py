"""Which attempt an action belongs to. Call these inside `Games.changing`.

No result is written here, as the store derives them all. A past game never changes, so play
goes on in a copy of it, which is a new attempt.
"""

from contextlib import suppress
from functools import reduce

from backbone.engine import IllegalMove, Move, Position, assist
from backbone.engine.record import MAX_MOVES
from backbone.store import Games, SavedGame, Unreadable
from backbone.store.facts import FINISH, GO_TO, digest
from backbone.store.lines import moves_in
from backbone.wording import _


def put_on_table(games: Games, saved: SavedGame) -> None:
    """Show this game, and leave the others."""
    _finish_others(games, saved, games.finishable())
    games.bring_forward(saved)


def play(
    games: Games, saved: SavedGame, moves: list[Move], seconds: float = 0, is_finish: bool = False
) -> SavedGame:
    """Play legal moves as one undo step. Returns the attempt in which they were played."""
    count = saved.game.move_count + len(moves)
    if count > MAX_MOVES:
        raise IllegalMove(_("A saved game holds at most {limit:,} moves.", limit=MAX_MOVES))
    if (saved.is_copy or saved.is_past) and saved.is_replay_of_a_win(moves):
        return go_to(games, saved, count)
    _finish_others(games, saved, games.finishable(saved.game.id))
    return act(games, saved, FINISH * is_finish + "+".join(map(str, moves)), seconds)


def go_to(games: Games, saved: SavedGame, count: int) -> SavedGame:
    """Undo or redo to a count of moves. Returns the attempt in which that was done."""
    if saved.is_past:
        saved = games.add_copy(saved, count)
    return act(games, saved, f"{GO_TO}{count}")


def act(games: Games, saved: SavedGame, what: str, seconds: float = 0) -> SavedGame:
    """Record an action. Returns the attempt in which it was made."""
    if games.was_left_at_finish(saved) and not _keeps_the_win(saved, what):
        count = saved.game.move_count
        _finish(games, saved)
        saved, seconds = games.add_copy(games.get(saved.id), count), 0
    if saved.is_past:
        saved, seconds = games.add_copy(saved, saved.game.move_count), 0
    saved = games.record(saved, what, seconds)
    games.bring_forward(saved)
    return saved


def _keeps_the_win(saved: SavedGame, what: str) -> bool:
    """Whether an action plays moves after which the game is won, or Finish still shows."""
    if not (moves := moves_in(what)):
        return False
    after = reduce(Position.play, moves, saved.game.position)
    return after.is_won or bool(assist.finishing_moves(after))


def _finish_others(games: Games, saved: SavedGame, ids: list[int]) -> None:
    """Send home the cards of games that were left with Finish showing, and so are won."""
    for id in ids:
        with suppress(Unreadable):
            if (other := games.get(id)).entry.attempt != saved.entry.attempt:
                _finish(games, other)


def _finish(games: Games, saved: SavedGame) -> None:
    """Undone moves are played too or, if they would spoil the finish, kept as another entry."""
    position, undone = saved.game.position, saved.undone
    rest = assist.finishing_moves(reduce(Position.play, undone, position))
    if undone and not rest:
        games.set_aside(saved, digest(saved.entry.attempt, saved.line.history.text))
        undone, rest = [], assist.finishing_moves(position)
    if rest:
        games.record(saved, FINISH + "+".join([*undone, *map(str, rest)]))
