"""Pinned lost games, and ways to make positions for tests."""

from functools import cache
from pathlib import Path

from backbone import Card, Game, solve
from tools.harness.careless import play_carelessly
from tools.harness.wins import won_game

LOSSES = Path(__file__).with_name("losses")
# What was recorded for these can't be had for a variation that is added later.
FIRST_GAMES = (
    *("backbone", "backbone-one-pass", "backbone-strict", "backbone-short", "backbone-three-pass"),
    *("backbone-plus", "braid", "long-braid", "big-braid", "fort", "casket", "well", "very-well"),
)


def lost_game(name):
    """A careless player's game that ends with the move that lost it."""
    return Game.from_record((LOSSES / f"{name}.txt").read_bytes())


def recorded_game(name):
    """A game that once showed a fault of the coach's."""
    return Game.from_record((LOSSES.with_name("records") / f"{name}.txt").read_bytes())


def first_where(game_id, wanted):
    """The pinned game up to the first position of which `wanted` gives something, and that."""
    win = won_game(game_id)
    return next(
        (win.up_to(count), found)
        for count, position in enumerate(win.positions)
        if (found := next(iter(wanted(position)), None))
    )


def cards(text):
    return tuple(Card.parse(word) for word in text.split())


def arranged(game_id, options=None, **piles):
    """A position in which every pile is empty but those named."""
    position = Game.deal(game_id, 1, **(options or {})).position
    return position.with_piles(
        dict.fromkeys(position.piles, ()) | {name: cards(text) for name, text in piles.items()}
    )


def stuck_game():
    """A one-pass game played until only pointless moves remain."""
    game = play_carelessly(Game.deal("backbone-strict", 3))
    assert game.is_stuck
    return game


@cache
def thrown_game():
    """A game drawn to the end of its stock and so lost, and how many moves left it winnable."""
    game = won_game("fort").up_to(150)
    while turns := [move for move in game.legal_moves() if not move.target]:
        game.play(turns[0])
    verdicts = [solve(position, nodes=200_000).verdict for position in game.positions[150:]]
    assert set(verdicts) == {"winnable", "unwinnable"}
    return game, 149 + verdicts.index("unwinnable")
