"""What a player knows of a game, at each level of knowledge."""

from bisect import bisect_left
from enum import StrEnum
from random import Random
from typing import NamedTuple

from backbone.engine import Game, Move, Position
from backbone.solver.blanks import BLANK as BLANK

# At least this many moves are remembered, and under twice as many, so a hint's work is bounded.
_RECENT_MOVES = 500


class Level(StrEnum):
    """How much a judgement knows."""

    TABLE = "table"
    """The cards that show, and which are still to come."""
    MEMORY = "memory"
    """Also the order of the cards that showed in an earlier round."""
    EVERY_CARD = "every card"


class History(NamedTuple):
    """The moves since a card was last turned over, with BLANK for those that have never shown."""

    positions: list[Position]
    moves: list[Move]


def remember(game: Game) -> History:
    """Reduce a game, up to its current move, to what has shown in it."""
    positions = game.positions
    blanks: dict[str, int] = {}
    start = max(game.move_count // _RECENT_MOVES - 1, 0) * _RECENT_MOVES
    for name in positions[0].piles:
        if positions[0].hidden_count(name):
            # A card shows before it leaves its pile, so the unseen are those hidden all along.
            blanks[name], revealed_at = _fewest_hidden(positions, name)
            start = max(start, revealed_at)
    stock = positions[-1].piles["s"]
    if any(card is BLANK for card in stock):  # A table of real cards may be only partly known.
        blanks["s"] = len(stock)
    elif positions[0].round > 1:
        blanks["s"] = 0
    start = max(start, bisect_left(positions, _turns(positions[-1]), key=_turns))
    return History([_blanked(each, blanks) for each in positions[start:]], game.moves[start:])


def position_at(game: Game, level: Level) -> Position:
    """Return the game's position, with BLANK for each card that is not known at this level."""
    if level is Level.TABLE:
        return on_the_table(game.position)
    return remember(game).positions[-1] if level is Level.MEMORY else game.position


def on_the_table(position: Position) -> Position:
    """Return the position with BLANK for every face-down card."""
    hidden = {name: count for name in position.piles if (count := position.hidden_count(name))}
    return _blanked(position, hidden)


def turns_a_card(move: Move, after: Position) -> bool:
    """Say whether a move, played in a blanked position, turns any card face up or face down."""
    return not move.target or shows_blank(after)


def with_guesses(position: Position, seed: int = 0) -> Position:
    """Deal cards over the face-up blanks of a table of real cards, which the kernels can't hold.

    They can hold a blank that has just come from a face-down pile, so that one stays. With nothing
    to guess, the position itself is returned.
    """
    rules, guessed, guess = position.rules, {}, None
    for name, pile in position.piles.items():
        supply = rules.piles[rules.refills.get(name, name)]
        start, end = position.hidden_count(name), len(pile) - bool(rules.hidden_count(supply, 2))
        if any(card is BLANK for card in pile[start:end]):
            guess = guess or position.sample(Random(seed))
            guessed[name] = pile[:start] + guess.piles[name][start:end] + pile[end:]
    return position.with_piles(guessed) if guessed else position


def _turns(position: Position) -> tuple[int, int]:
    """A number pair that rises with each draw and redeal, and with no other move."""
    return position.round, -len(position.piles["s"])


def _fewest_hidden(positions: list[Position], name: str) -> tuple[int, int]:
    """The fewest cards that a pile has hidden, and when it first did. Only a redeal hides more."""

    def order(position: Position) -> tuple[int, int]:
        return position.round, -position.hidden_count(name)

    rounds = range(positions[0].round, positions[-1].round + 1)
    ends = [positions[bisect_left(positions, (each, 1), key=order) - 1] for each in rounds]
    lowest = min(ends, key=lambda position: position.hidden_count(name))
    return lowest.hidden_count(name), bisect_left(positions, order(lowest), key=order)


def shows_blank(position: Position) -> bool:
    """Say whether a move has turned up a card that was never seen."""
    return bool(position.unknown_tops())


def _blanked(position: Position, blanks: dict[str, int]) -> Position:
    piles = position.piles
    return position.with_piles({name: (BLANK,) * n + piles[name][n:] for name, n in blanks.items()})
