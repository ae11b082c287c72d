"""What starts, replaces and ends an attempt at a deal. Call these inside `Games.changing`.

- An attempt counts as played from its first move.
- A win settles it at once. Leaving it settles nothing, so that a slip is free: it is lost only when
  a move is made in another deal of the same game.
- The moves of a settled attempt never change. Play goes on in a copy, which is a new attempt.
- Help belongs to the cards, and marks an attempt from the next move made in it.
"""

from collections.abc import Callable
from contextlib import suppress

from backbone.engine import IllegalMove, Move, assist
from backbone.engine.record import MAX_MOVES
from backbone.store import Games, SavedGame, Unreadable
from backbone.wording import _


def put_on_table(games: Games, saved: SavedGame) -> None:
    """A game that is left when only Finish remains is finished, since it is won."""
    for id in {games.in_progress(), games.in_progress(saved.game.id)} - {None, saved.id}:
        _finish_formality(games, id or 0)
    games.bring_forward(saved)


def play(games: Games, saved: SavedGame, moves: list[Move], seconds: float = 0) -> SavedGame:
    """Play legal moves as one undo step. Returns the attempt in which they were played."""
    if saved.game.move_count + len(moves) > MAX_MOVES:
        raise IllegalMove(_("A saved game holds at most {limit:,} moves.", limit=MAX_MOVES))
    if saved.is_past and not _can_reopen(games, saved):
        saved = copied(games, saved)
    saved.settled, saved.seconds = None, max(saved.seconds, seconds)
    if saved.is_copy and saved.is_replay_of_a_win(moves):
        saved.go_to(saved.game.move_count + len(moves))
        return commit(games, saved)
    for id in reversed(games.unsettled(saved.game.id)):
        if id != saved.id and not _finish_formality(games, id):
            games.settle(id, saved.game.id)
    saved.help |= games.help_given(saved)
    saved.play(moves)
    commit(games, saved)
    if saved.win:
        games.settle(saved.id, saved.game.id)
    return saved


def go_to(games: Games, saved: SavedGame, count: int) -> SavedGame:
    """Undo or redo to a count of moves."""
    return retrace(games, saved, lambda attempt: attempt.go_to(count))


def retrace(
    games: Games, saved: SavedGame, step: Callable[[SavedGame], None], seconds: float = 0
) -> SavedGame:
    """Step back or forth among the moves made. Returns the attempt in which that was done."""
    if saved.is_past:
        saved = copied(games, saved)
    keep_time(saved, seconds)
    step(saved)
    return commit(games, saved)


def copied(games: Games, saved: SavedGame) -> SavedGame:
    """Start a new attempt from an old one."""
    # The revisions run on from one to the other, so a repeated request is stale in both.
    saved.revision += 1
    games.save(saved)
    copy = saved.copy()
    copy.revision = saved.revision
    return games.add(copy)


def keep_time(saved: SavedGame, seconds: float) -> None:
    if saved.is_under_way:
        saved.seconds = max(saved.seconds, seconds)


def commit(games: Games, saved: SavedGame) -> SavedGame:
    games.save(saved, moved=True)
    games.bring_forward(saved)
    return saved


def _can_reopen(games: Games, saved: SavedGame) -> bool:
    """Coming back to a game and going on with it overwrites nothing, until a later win has
    made its loss the end of a streak."""
    is_at_its_end = not (saved.win or saved.game.is_won or saved.game.can_redo)
    return is_at_its_end and not games.has_win_since(saved)


def _finish_formality(games: Games, id: int) -> bool:
    with suppress(Unreadable):
        saved = games.get(id)
        if saved.is_under_way and assist.finishing_moves(saved.game.position):
            count = saved.game.move_count
            saved.go_to(MAX_MOVES)  # the win follows the undone moves, if it can
            if not assist.finishing_moves(saved.game.position):
                _set_line_aside(games, saved)
                saved.go_to(count)
            saved.play(assist.finishing_moves(saved.game.position))
            games.save(saved, moved=True)
            games.settle(id, saved.game.id)
            return True
    return False


def _set_line_aside(games: Games, saved: SavedGame) -> None:
    """Keep moves that the player never chose to overwrite. They are listed, but are no result."""
    line = saved.copy()
    line.is_copy = False
    games.add(line)
