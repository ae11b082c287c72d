"""The chance that the fair player wins from a position. Every chance shown comes from here."""

from functools import lru_cache, reduce
from statistics import fmean

from backbone.engine import DRAW, REDEAL, Kind, Move, Position
from backbone.engine.assist import safe_moves
from backbone.players.fair.calibration import Evidence, calibrated, evidence_of
from backbone.players.fair.knowledge import BLANK, Level, on_the_table, unseen_cards
from backbone.players.fair.strategy import is_open_endgame, searcher_for, solved
from backbone.solver import Verdict

PROVED = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}
_SAMPLED_DRAWS = 16


@lru_cache(maxsize=1024)
def position_chance(position: Position, level: Level = Level.TABLE) -> float:
    """Give the chance from a position that has BLANK for each card not known at this level."""
    found = weigh(position, level)
    return calibrated(found) if isinstance(found, Evidence) else found


def weigh(position: Position, level: Level) -> float | Evidence:
    """Return 1 or 0 if the end is proved, or else what the chance is estimated from."""
    if level is Level.TABLE:
        position = on_the_table(position)
    may_solve = level is not Level.TABLE and not unseen_cards(position)
    is_unsolved = may_solve or is_open_endgame(position)
    if is_unsolved and (verdict := solved(position).verdict) in PROVED:
        return PROVED[verdict]
    searcher = searcher_for(position)
    line = searcher.best_line(horizon=1 if level is Level.TABLE else None)
    if level is Level.TABLE and REDEAL in line.moves:
        # The search knows the next stock's order, which this level is about to forget.
        return weigh(reduce(Position.play, line.moves, position), level)
    return evidence_of(searcher.network_name, position, level, line.odds, is_unsolved)


def chance_after(position: Position, move: Move, level: Level) -> float:
    """Give the chance after a move, before any card that it turns up is seen."""
    if move != DRAW or position.piles["s"][-1] is not BLANK:
        return position_chance(position.play(move), level)
    wastes = position.rules.names(Kind.WASTE)
    if any(safe.source in wastes for safe in safe_moves(position)):
        # The search makes safe moves unasked, so it can't rate a draw that buries one.
        return round(fmean(position_chance(each, level) for each in _sampled_draws(position)), 4)
    searcher = searcher_for(position)
    return calibrated(
        evidence_of(searcher.network_name, position, level, searcher.odds_of_drawing())
    )


def _sampled_draws(position: Position) -> list[Position]:
    """Make a blind draw several times, turning up cards that are spread over the unseen ones."""
    unseen, drawn = unseen_cards(position), position.play(DRAW)
    wastes = position.rules.names(Kind.WASTE)
    names = [name for name in wastes if drawn.piles[name][-1:] == (BLANK,)]
    size, count = len(unseen), min(len(unseen), _SAMPLED_DRAWS)
    return [
        drawn.with_piles(
            {
                name: (*drawn.piles[name][:-1], unseen[(first + n * size // len(names)) % size])
                for n, name in enumerate(names)
            }
        )
        for first in (each * size // count for each in range(count))
    ]
