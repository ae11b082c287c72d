"""The chance that the fair player wins from a position. Every chance shown comes from here."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from statistics import fmean

from backbone.engine import DRAW, REDEAL, Kind, Move, Position
from backbone.engine.assist import safe_moves
from backbone.players.fair.calibration import Evidence, as_estimate, calibrated, evidence_of
from backbone.players.fair.editing import until_a_card_turns
from backbone.players.fair.endings import winnable_share
from backbone.players.fair.knowledge import BLANK, Level, on_the_table, shows_blank, with_guesses
from backbone.players.fair.strategy import is_open_endgame, searched, searcher_for, solved
from backbone.solver import Verdict

PROVED = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}
_SAMPLED_DRAWS, _GUESSES = 16, 12
_DOUBTED_GAP = 0.05


@lru_cache(maxsize=1024)
def position_chance(position: Position, level: Level = Level.TABLE) -> float:
    """Give the chance from a position that has BLANK for each card not known at this level."""
    if guesses := _guesses(position):
        return _mean(position_chance(each, level) for each in guesses)
    found = weigh(position, level)
    return calibrated(found) if isinstance(found, Evidence) else found


def weigh(position: Position, level: Level) -> float | Evidence:
    """Return the chance where the solver gives it, or else what it is estimated from."""
    if level is Level.TABLE:
        position = on_the_table(position)
    if (chance := _chance_in_ending(position)) is not None:
        return chance
    may_solve = level is not Level.TABLE and not position.unknown_cards()
    is_unsolved = may_solve or is_open_endgame(position)
    if is_unsolved and (verdict := solved(position).verdict) in PROVED:
        return PROVED[verdict]
    memory = _uses_memory(position, level)
    line = searched(position, memory=memory)
    if not memory and (moves := until_a_card_turns(position, line.moves))[-1:] == [REDEAL]:
        # A redeal shows no card, so the chances on both sides of it should be one figure.
        return weigh(reduce(Position.play, moves, position), level)
    return evidence_of(line.network, position, line.odds, memory, is_unsolved)


def _chance_in_ending(position: Position) -> float | None:
    """That each order can be won is no proof, as they may call for different moves."""
    share = winnable_share(position)
    return share and as_estimate(share)


def _uses_memory(position: Position, level: Level) -> bool:
    """With no stock to recall, now or later, every level judges alike."""
    can_recall = position.redeals_left > 0 or position != on_the_table(position)
    return level is not Level.TABLE and can_recall


def chance_after(position: Position, move: Move, level: Level) -> float:
    """Give the chance after a move, before any card that it turns up is seen."""
    after = position.play(move)
    if (chance := _chance_in_ending(after)) is not None:
        return chance
    is_blind_draw = move == DRAW and position.piles["s"][-1] is BLANK
    if not (is_blind_draw or (move.target and shows_blank(after) and not shows_blank(position))):
        return position_chance(after, level)
    if guesses := _guesses(position):
        return _mean(chance_after(each, move, level) for each in guesses)
    if move != DRAW:
        return _looked_into(position, move, level, position_chance(after, level))
    wastes = position.rules.names(Kind.WASTE)
    if any(safe.source in wastes for safe in safe_moves(position)):
        # The search makes safe moves unasked, so it can't rate a draw that buries one.
        return _mean(position_chance(each, level) for each in _sampled_turns(position, move))
    memory = _uses_memory(position, level)
    # The search judges a draw by the table as it stands, but most moves can as well come after it.
    tables = dict.fromkeys([position, _after_moves_that_can_wait(position, memory)])
    lines = [searcher_for(each, memory=memory).turn_at_once() for each in tables]
    line = max(lines, key=lambda each: each.odds)
    chance = calibrated(evidence_of(line.network, position, line.odds, memory))
    return _looked_into(position, move, level, chance)


def _looked_into(position: Position, move: Move, level: Level, chance: float) -> float:
    """A search stops where a card turns up, so look beyond that before calling a move worse."""
    if position_chance(position, level) - chance < _DOUBTED_GAP:
        return chance
    turns = _sampled_turns(position, move, _SAMPLED_DRAWS // 2)
    return max(chance, _mean(position_chance(each, level) for each in turns))


def _after_moves_that_can_wait(position: Position, memory: bool) -> Position:
    """Make those moves of the best line that a draw would not prevent."""
    wastes = position.rules.names(Kind.WASTE)
    for move in until_a_card_turns(position, searched(position, memory=memory).moves):
        if move.target and move.source not in wastes and move in position.legal_moves():
            after = position.play(move)
            cannot_wait = shows_blank(after) or any(it.source in wastes for it in safe_moves(after))
            position = position if cannot_wait else after
    return position


def _guesses(position: Position) -> list[Position]:
    """Fill a real table's face-up blanks in several ways. Empty if it has none."""
    if with_guesses(position) is position:
        return []
    return [with_guesses(position, seed) for seed in range(_GUESSES)]


def _mean(chances: Iterable[float]) -> float:
    return round(fmean(chances), 4)


def _sampled_turns(position: Position, move: Move, most: int = _SAMPLED_DRAWS) -> list[Position]:
    """Make a move several times, turning up cards that are spread over the unseen ones."""
    unseen, drawn = position.unknown_cards(), position.play(move)
    names = drawn.unknown_tops() if move.target else position.rules.names(Kind.WASTE)
    names = [name for name in names if drawn.piles[name][-1:] == (BLANK,)]
    size, count = len(unseen), min(len(unseen), most)
    return [
        drawn.with_piles(
            {
                name: (*drawn.piles[name][:-1], unseen[(first + n * size // len(names)) % size])
                for n, name in enumerate(names)
            }
        )
        for first in (each * size // count for each in range(count))
    ]
