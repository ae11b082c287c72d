"""The chance of winning through a game, and what made it fall the most."""

from backbone.coach.oracle import Oracle
from backbone.coach.review.blame import needs_memory
from backbone.coach.review.mistakes import Chart, Drop, Mistake, is_clearly_better, to_the_point
from backbone.engine import Game
from backbone.players.fair import analyse, chances, fair_plan, position_chance
from backbone.players.fair.knowledge import known_positions, remember

_DROPS = 3
_LEAST_DROP = 0.08
_MOST_POINTS = 1000


def chart(game: Game, oracle: Oracle | None = None) -> Chart:
    oracle = oracle or Oracle()
    if game.move_count > _MOST_POINTS:
        return Chart(_sketch(game, oracle), ())
    found = [round(chance, 3) for chance in chances(game, check=oracle.check)]
    falls = sorted((found[at + 1] - found[at], at) for at in range(game.move_count))
    counts = sorted(at for change, at in falls[:_DROPS] if change <= -_LEAST_DROP)
    drops = [_drop(game, count, found[count] - found[count + 1], oracle) for count in counts]
    return Chart(tuple(found), tuple(drops))


def _sketch(game: Game, oracle: Oracle) -> tuple[float, ...]:
    """For a very long game, weigh some of the positions, and let each stand for those after it."""
    stride, found = game.move_count // _MOST_POINTS + 1, []
    for count, position in enumerate(known_positions(game)):
        if count % stride == 0 or count == game.move_count:
            oracle.check()
            chance = round(position_chance(position), 3)
        found.append(chance)
    return tuple(found)


def _drop(game: Game, count: int, fall: float, oracle: Oracle) -> Drop:
    """Blame the choice if a better one accounts for much of the fall, or else a new card."""
    oracle.check()
    earlier, played = game.up_to(count), game.moves[count]
    ranked, plan = analyse(earlier), fair_plan(earlier)
    best, own = ranked[0].chance, next(it.chance for it in ranked if it.move == played)
    unseen, still_unseen = (len(remember(it).unseen) for it in (earlier, game.up_to(count + 1)))
    if not (plan and is_clearly_better(best, own) and best - own >= fall / 3):
        return Drop(count, is_luck=still_unseen < unseen)
    if own and not unseen:  # with every card known, only a search that ran out made it look worse
        return Drop(count)
    better = to_the_point(earlier.position, played, plan)
    by_memory = needs_memory(earlier.position, played, better, oracle)
    mistake = Mistake(
        str(played), better, blame="mistake", needed_memory=by_memory, chances=(best, own)
    )
    return Drop(count, mistake=mistake)
