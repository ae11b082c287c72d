"""What a player with a perfect memory knows. No other part of the fair player reads a game."""

from bisect import bisect_left
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from backbone.engine import Card, Game, Move, Position
from backbone.solver.blanks import BLANK as BLANK
from backbone.solver.blanks import with_blanks_filled

# At least this many moves are remembered, and under twice as many, so a hint's work is bounded.
_RECENT_MOVES = 500


@dataclass(frozen=True)
class Knowledge:
    """All that a strategy is told."""

    position: Position
    """With BLANK for each card that has never shown. Those lie at the bottoms of their piles."""
    unseen: tuple[Card, ...]
    """The cards that the blanks stand for, sorted."""
    visited: tuple[Hashable, ...] = ()
    """The keys of earlier positions, oldest first, that a plan should not return to."""
    best_score: int = 0
    """The highest score since the last move that can't be reversed."""

    def sample(self, rng: Random) -> Position:
        """Deal the unseen cards over the blanks at random."""
        return with_blanks_filled(self.position, rng.sample(self.unseen, len(self.unseen)))


class Memory(NamedTuple):
    """A game's latest moves since a card last showed for the first time, the unseen blanked."""

    positions: list[Position]
    moves: list[Move]
    unseen: tuple[Card, ...]


def remember(game: Game) -> Memory:
    """Reduce a game, up to its current move, to what has shown in it."""
    positions = game.positions
    blanks: dict[str, int] = {}
    start = max(game.move_count // _RECENT_MOVES - 1, 0) * _RECENT_MOVES
    for name in positions[0].piles:
        if positions[0].hidden_count(name):
            # A card shows before it leaves its pile, so the unseen are those hidden all along.
            blanks[name], revealed_at = _fewest_hidden(positions, name)
            start = max(start, revealed_at)
    recent = positions[start:]
    if not any(blanks.values()):
        return Memory(recent, game.moves[start:], ())
    recent = [_blanked(position, blanks) for position in recent]
    return Memory(recent, game.moves[start:], unseen_cards(recent[-1]))


def known_positions(game: Game) -> Iterator[Position]:
    """Yield each position of a game, with BLANK for the cards that had not shown by then."""
    first = game.positions[0]
    blanks = {name: count for name in first.piles if (count := first.hidden_count(name))}
    for position in game.positions:
        blanks = {name: min(count, position.hidden_count(name)) for name, count in blanks.items()}
        yield _blanked(position, blanks)


def blanked_game(game: Game) -> Game:
    """The same game and moves with no deal number, and BLANK for each card that has never shown."""
    positions = game.positions
    unseen = {
        card.serial
        for name, pile in positions[0].piles.items()
        if positions[0].hidden_count(name)
        for card in pile[: _fewest_hidden(positions, name)[0]]
    }
    pack = [BLANK if card.serial in unseen else card for card in game.pack]
    twin = Game(game.variant, game.position.rules, pack, None)
    for move in game.moves:
        twin.play(move)
    return twin


def unseen_cards(position: Position) -> tuple[Card, ...]:
    """List the cards that a position's blanks stand for, sorted."""
    copies = [position.rules.decks] * len(_PLAIN_CARDS) + [0]  # the last counts the blanks
    for pile in position.piles.values():
        for card in pile:
            copies[card.code] -= 1
    return tuple(card for card in _PLAIN_CARDS for _ in range(copies[card.code]))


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
    return any(
        pile and pile[-1] is BLANK and _shows_top(position, name)
        for name, pile in position.piles.items()
    )


def _shows_top(position: Position, name: str) -> bool:
    return position.hidden_count(name) < len(position.piles[name])


def _blanked(position: Position, blanks: dict[str, int]) -> Position:
    piles = position.piles
    return position.with_piles({name: (BLANK,) * n + piles[name][n:] for name, n in blanks.items()})


# A dealt card's serial tells where it lies, so unseen cards are replaced by these.
_PLAIN_CARDS = [Card.from_code(code) for code in range(52)]
