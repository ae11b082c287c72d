"""The chance of winning through a game, and what made it fall the most."""

from backbone.coach.blame import needs_memory
from backbone.coach.fair import analyse, chances, fair_plan
from backbone.coach.fair.knowledge import remember
from backbone.coach.mistakes import Chart, Drop, Mistake, is_clearly_better, to_the_point
from backbone.coach.oracle import Oracle
from backbone.engine import Game

_DROPS = 3
_LEAST_DROP = 0.08


def chart(game: Game, oracle: Oracle | None = None) -> Chart:
    oracle = oracle or Oracle()
    found = [round(chance, 3) for chance in chances(game, check=oracle.check)]
    falls = sorted((found[at + 1] - found[at], at) for at in range(game.move_count))
    counts = sorted(at for change, at in falls[:_DROPS] if change <= -_LEAST_DROP)
    drops = [_drop(game, count, found[count] - found[count + 1], oracle) for count in counts]
    return Chart(tuple(found), tuple(drops))


def _drop(game: Game, count: int, fall: float, oracle: Oracle) -> Drop:
    """Blame the choice if a better one accounts for much of the fall, or else a new card."""
    oracle.check()
    earlier, played = game.up_to(count), game.moves[count]
    ranked, plan = analyse(earlier), fair_plan(earlier)
    best, own = ranked[0].chance, next(it.chance for it in ranked if it.move == played)
    if not (plan and is_clearly_better(best, own) and best - own >= fall / 3):
        unseen = (len(remember(each).unseen) for each in (earlier, game.up_to(count + 1)))
        return Drop(count, is_luck=next(unseen) > next(unseen))
    better = to_the_point(earlier.position, played, plan)
    by_memory = needs_memory(earlier.position, played, better, oracle)
    mistake = Mistake(
        str(played), better, blame="mistake", needed_memory=by_memory, chances=(best, own)
    )
    return Drop(count, mistake=mistake)
