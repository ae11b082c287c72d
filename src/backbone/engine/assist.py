"""Conveniences that need the rules: safe moves, shifting a run, finishing a won game."""

from collections.abc import Iterator

from backbone.engine.errors import IllegalMove
from backbone.engine.faults import Refusal
from backbone.engine.moves import Move
from backbone.engine.piles import ANY_CARD, Kind
from backbone.engine.position import Position

_BUILDING_KINDS = (Kind.ROW, Kind.OUTER)


def foundation_moves(position: Position) -> Iterator[Move]:
    """The legal moves that raise the score."""
    foundations = position.rules.names(Kind.FOUNDATION)
    return (
        m for m in position.legal_moves() if m.target in foundations and m.source not in foundations
    )


def safe_move(position: Position) -> Move | None:
    """A move to a foundation that can't turn a winnable position into a lost one."""
    rules = position.rules
    for move in foundation_moves(position):
        if rules.is_safe(position, rules.piles[move.source], rules.piles[move.target]):
            return move
    return None


def safe_moves(position: Position) -> list[Move]:
    """Safe moves, one after another, until none is left."""
    moves = []
    while move := safe_move(position):
        moves.append(move)
        position = position.play(move)
    return moves


def home_moves(position: Position) -> list[Move]:
    """For each pile, the move that sends its top card home, unless that takes a decision."""
    first: dict[str, Move] = {}
    for move in foundation_moves(position):
        if not position.rules.is_players_choice(position, position.piles[move.source][-1]):
            first.setdefault(move.source, move)
    return list(first.values())


def useful_moves(position: Position) -> list[Move]:
    """The legal card moves that change something, and of interchangeable targets only one."""
    rules, piles = position.rules, position.piles
    useful: dict[object, Move] = {}
    for move in position.legal_moves():
        if not move.target:
            continue
        source, target = rules.piles[move.source], rules.piles[move.target]
        supply = rules.refills.get(source.name)
        swaps_piles = piles[source.name][:-1] == piles[target.name] and not (
            supply and piles[supply]
        )
        alike = source.group == target.group or source.kind is target.kind is Kind.ROW
        if not (swaps_piles and alike):
            # Well's rows differ by their reserves, but an empty one has none left.
            group = target.kind if target.kind is Kind.ROW else target.group
            useful.setdefault((source.name, group, piles[target.name]), move)
    return list(useful.values())


def run_moves(position: Position, source: str, count: int, target: str) -> list[Move]:
    """Single moves that shift the top `count` cards of a row, by way of the empty rows."""
    rules, cards = position.rules, position.piles.get(source, ())
    if count == 1:
        return [Move(source, target)]
    rows = [name for kind in _BUILDING_KINDS for name in rules.names(kind)]
    if source not in rows or target not in rows or count > len(cards):
        raise IllegalMove.because(Refusal.ONLY_TOP_CARD)
    if source == target:
        raise IllegalMove.because(Refusal.CARDS_THERE)
    position.with_piles({source: cards[: len(cards) - count + 1]}).play(Move(source, target))
    spaces = [
        name
        for name in rows
        if name != target and rules.intake(position, rules.piles[name]).codes == ANY_CARD
    ]
    if count > 2 ** len(spaces):
        needed = (count - 1).bit_length()
        cause = Refusal.NEEDS_ROWS if needed > 1 else Refusal.NEEDS_A_ROW
        raise IllegalMove.because(cause, cards=count, rows=needed)
    return _shift(count, source, target, spaces)


def _shift(count: int, source: str, target: str, spaces: list[str]) -> list[Move]:
    if count == 1:
        return [Move(source, target)]
    space, *others = spaces
    parked = max(1, count - 2 ** len(others))
    return [
        *_shift(parked, source, space, others),
        *_shift(count - parked, source, target, others),
        *_shift(parked, space, target, others),
    ]


def legal_runs(position: Position) -> Iterator[tuple[str, int, str]]:
    """Every source, count and target for which `run_moves` shifts more than one card."""
    rules = position.rules
    rows = [name for kind in _BUILDING_KINDS for name in rules.names(kind)]
    intakes = {name: rules.intake(position, rules.piles[name]).codes for name in rows}
    spaces = sum(codes == ANY_CARD for codes in intakes.values())
    for source in rows if spaces else ():
        cards = position.piles[source]
        for target, codes in intakes.items():
            longest = min(len(cards), 2 ** (spaces - (codes == ANY_CARD)))
            for count in range(2, longest + 1):
                if target != source and cards[-count].code in codes:
                    yield source, count, target


def finishing_moves(position: Position) -> list[Move]:
    """The rest of the game, if every card shows and all can go straight home. Else empty."""
    if any(position.hidden_count(name) for name in position.piles):
        return []
    moves = []
    while move := safe_move(position) or next(foundation_moves(position), None):
        moves.append(move)
        position = position.play(move)
    return moves if position.is_won else []
