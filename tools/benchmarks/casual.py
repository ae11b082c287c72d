"""A player who never looks ahead: a stand-in for a person playing quickly."""

from backbone import Game, Move, Position
from backbone.engine import Kind
from backbone.engine.assist import useful_moves

_PARKING = (Kind.HELPER, Kind.FIELD, Kind.RESERVE)
_NEAR = 2  # a card is parked if a foundation is this close to it


def plays_to_a_win(game: Game) -> bool:
    seen = set()
    while not game.is_won:
        position = game.position
        seen.add(position.key())
        turns = [move for move in position.legal_moves() if not move.target]
        ranked = sorted(useful_moves(position) + turns, key=lambda move: -appeal(position, move))
        wanted = (move for move in ranked if appeal(position, move) >= 0)
        if not (move := next((m for m in wanted if position.play(m).key() not in seen), None)):
            break
        game.play(move)
    return game.is_won


def appeal(position: Position, move: Move) -> float:
    """Above 1 to come before a draw, and below 0 for a move never made."""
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
