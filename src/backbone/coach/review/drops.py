"""The chance of winning through a game, judged on the table, and what made it fall the most."""

from backbone.coach.oracle import Oracle
from backbone.coach.review.blame import continued, judged_move
from backbone.coach.review.mistakes import Chart, Drop
from backbone.engine import Game, Move
from backbone.players.fair import Level, judge, position_chance
from backbone.players.fair.knowledge import on_the_table, turns_a_card

_DROPS = 3
_LEAST_DROP = 0.08
_MOST_POINTS = 1000


def chart(game: Game, oracle: Oracle | None = None) -> Chart:
    """Chart a game. One of over 1,000 moves gets a coarser curve, and no drops."""
    oracle = oracle or Oracle()
    found = chances(game, oracle)
    if game.move_count > _MOST_POINTS:
        return Chart(found, ())
    falls = sorted((found[at + 1] - found[at], at) for at in range(game.move_count))
    drops = []
    for count in sorted(at for change, at in falls[:_DROPS] if change <= -_LEAST_DROP):
        oracle.check()
        drops.append(_drop(game, count, found[count] - found[count + 1]))
    return Chart(found, tuple(drops))


def chances(game: Game, oracle: Oracle) -> tuple[float, ...]:
    """Give each position's chance. In a very long game, some stand for those after them."""
    stride, found = game.move_count // (_MOST_POINTS + 1) + 1, []
    for count, position in enumerate(game.positions):
        if count % stride == 0 or count == game.move_count:
            oracle.check()
            chance = round(position_chance(on_the_table(position), Level.TABLE), 3)
        found.append(chance)
    for count, move in enumerate(game.moves if stride == 1 else ()):
        is_jump = abs(found[count + 1] - found[count]) >= _LEAST_DROP
        if is_jump and not turns_a_card(move, on_the_table(game.positions[count]).play(move)):
            for at in (count, count + 1):  # the judgement knows the plan too, but takes longer
                oracle.check()
                found[at] = round(judge(game.up_to(at), Level.TABLE).chance, 3)
    return tuple(found)


def _drop(game: Game, count: int, fall: float) -> Drop:
    """Blame the choice if the table shows that it made much of the fall, or else a turned card."""
    earlier, played = game.up_to(count), game.moves[count]
    mistake = judged_move(earlier, played)
    if mistake.chances and mistake.chances[0] - mistake.chances[1] >= fall / 3:
        # A move is not blamed if the better ones are proved to lose too.
        better = continued(earlier, [Move.parse(text) for text in mistake.better])
        if judge(better, Level.EVERY_CARD).chance:
            return Drop(count, mistake=mistake)
        return Drop(count, coach_loses_too=True)
    is_turned = turns_a_card(played, on_the_table(earlier.position).play(played))
    return Drop(count, is_luck=is_turned and mistake.blame == "luck")
