"""What the page is told of a game's result, the player's own or a friend's. It names no card."""

from typing import TypedDict

from backbone.service.challenges import Challenge


class Result(TypedDict):
    player: str  # a name, which may be empty
    won: bool
    score: int
    card_count: int
    round: int
    move_count: int
    seconds: int  # 0 if it was not timed
    helped: bool
    used_undo: bool


def result_view(challenge: Challenge) -> Result:
    game = challenge.game
    return Result(
        player=challenge.name,
        won=game.is_won,
        score=game.score,
        card_count=game.position.rules.card_count,
        round=game.position.round,
        move_count=game.move_count,
        seconds=challenge.seconds,
        helped=challenge.had_help,
        used_undo=challenge.used_undo,
    )
