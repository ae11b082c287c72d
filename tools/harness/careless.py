"""A stand-in for a person who plays quickly, for tests, benchmarks and training.

It never looks ahead, and shares no code with the players that it is used to check. `carelessness`
is the share of its moves that are random. At 0 it always plays a deal the same way.
"""

from random import Random

from backbone import Game, Move, Position
from backbone.engine import Kind
from backbone.engine.assist import foundation_moves, useful_moves

_PARKING = (Kind.HELPER, Kind.FIELD, Kind.RESERVE)
_NEAR = 2  # a card is parked if a foundation is this close to it
_SCORING = 0.8  # Random moves favour the foundations, so that games get somewhere.
_MOST_MOVES = 2000


def careless_move(rng: Random, position: Position, carelessness: float = 1) -> Move | None:
    """Choose a move, or None to give up. At a carelessness of 1, only if no move is legal."""
    if carelessness < 1 and rng.random() >= carelessness:
        turns = [move for move in position.legal_moves() if not move.target]
        appeals = {move: _appeal(position, move) for move in useful_moves(position) + turns}
        return max((move for move in appeals if appeals[move] >= 0), key=appeals.get, default=None)
    legal, scoring = position.legal_moves(), list(foundation_moves(position))
    return rng.choice(scoring if scoring and rng.random() < _SCORING else legal) if legal else None


def play_carelessly(
    game: Game, rng: Random | None = None, carelessness: float = 0, moves: int = _MOST_MOVES
) -> Game:
    """Play on in place until the game is won, given up or `moves` long, and return it."""
    rng = rng or Random(0)
    while game.move_count < moves and not game.is_won:
        if not (move := careless_move(rng, game.position, carelessness)):
            break
        game.play(move)
    return game


def _appeal(position: Position, move: Move) -> float:
    """Score a move. A draw scores 1, and a move that scores below 0 is never made on purpose."""
    if not move.target:
        return 1
    source, target = (position.rules.piles[name] for name in (move.source, move.target))
    card, under = position.piles[source.name][-1], position.piles[target.name]
    digs = source.kind not in (Kind.WASTE, Kind.HELPER, Kind.ROW, Kind.OUTER)
    if source.kind is Kind.FOUNDATION:
        return -1
    if target.kind is Kind.FOUNDATION:
        return 9 + digs
    if target.kind is Kind.RESERVE:
        return 0.5 if under and under[-1].rank >= card.rank else 0.3 if under else 0.4
    if target.kind in _PARKING:
        homes = (position.piles[name] for name in position.rules.foundations_of(card.suit))
        way = position.direction
        gaps = [
            (card.rank - home[-1].rank) * way % 13 if way else abs(card.rank - home[-1].rank)
            for home in homes
            if home
        ]
        return 2 if source.kind is Kind.WASTE and any(0 < gap <= _NEAR + 1 for gap in gaps) else -1
    if source.kind in (Kind.ROW, Kind.OUTER):
        return 7 if under and len(position.piles[source.name]) == 1 else -1
    return 5 + digs if under else 2 + digs
