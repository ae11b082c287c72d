"""Gives each real choice the themes in which it could be asked."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from backbone.coach.hints.reasons.drawbacks import harm_to_another_card
from backbone.coach.hints.steps import step_of
from backbone.coach.lessons.maxims import Maxim, followed, ruling
from backbone.coach.lessons.practice import Puzzle
from backbone.engine import Game, Kind, Move, Position
from backbone.players.learner import next_moves, prefers
from tools.data.practice.choices import GAP, Choices
from tools.data.practice.vetting import AS_GOOD, answer_kind

# What each of these adds to a candidate's gap, when candidates are put in order.
_STANDARD_GAME, _FIRST_ROUND, _LOOKS_HARMFUL, _SOLE_MAXIM = 0.15, 0.05, 0.1, 0.2
_USUAL_CHOICE, _NO_OTHER_MAXIM = 2, 0.5
_MOST_RIVALS = 3


class Candidate(NamedTuple):
    """A choice that may be worth vetting."""

    puzzle: Puzzle  # with only its first best move, and no wins
    answers: tuple[str, str]  # the kinds of the best move and of the rival
    targets: tuple[str, str]  # the kinds of place that the best move and the rival go to
    promise: float
    maxim_count: int  # of those that give the same answer
    is_contrast: bool = False  # its theme's maxim does not decide it
    needs_other_maxim: bool = False


def candidates(games: Iterable[Choices]) -> dict[str, list[Candidate]]:
    """List each theme's, the most promising first.

    Most maxims favour one kind of move, which would then always be the answer. So a theme also has
    contrasts, in which that answer is the tempting move, and the kind that it turns down is right.
    """
    decided: dict[str, list[Candidate]] = defaultdict(list)
    for each in (each for choices in games for each in _candidates_in(choices)):
        decided[each.puzzle.theme].append(each)
    return {
        theme: sorted(_with_contrasts(theme, decided), key=lambda it: -it.promise)
        for theme in decided
        if theme
    }


def _with_contrasts(theme: str, decided: dict[str, list[Candidate]]) -> Iterator[Candidate]:
    """A choice between the theme's usual two kinds of move is best, as it asks about no other."""
    sole = [it for it in decided[theme] if it.maxim_count == 1]
    ((usual, _count),) = Counter(it.targets for it in sole or decided[theme]).most_common(1)
    for each in (it for it in decided[theme] if it.maxim_count == 1 or it.targets == usual):
        yield each._replace(promise=each.promise + _USUAL_CHOICE * (each.targets == usual))
    own = {it.puzzle for it in decided[theme]}
    answers = Counter(it.answers[0] for it in decided[theme])

    def is_contrast(each: Candidate) -> bool:
        if usual[0] == usual[1]:  # then it is enough that the commonest answer is wrong
            return answers[each.answers[1]] == max(answers.values())
        return each.targets[0] == usual[1] and each.answers[1] in answers

    for other in decided:
        for each in decided[other]:
            puzzle = each.puzzle._replace(theme=theme)
            if is_contrast(each) and puzzle not in own:
                bonus = _USUAL_CHOICE * (each.targets == usual[::-1])
                yield each._replace(
                    puzzle=puzzle,
                    promise=each.promise + bonus + _NO_OTHER_MAXIM * (not other),
                    is_contrast=True,
                    needs_other_maxim=bool(other),
                )


def _candidates_in(choices: Choices) -> Iterator[Candidate]:
    """Those that the learner gets right. The theme is "" where no maxim decides."""
    name, deal, moves, rated = choices
    game = Game.deal(name, deal)
    for move in moves:
        game.play(move)
    positions, maxims = game.positions, followed(game.position.rules)
    for count, listed in rated:
        position, chances = positions[count], {Move.parse(it): listed[it] for it in listed}
        is_direction = all(_target(position, move) == "direction" for move in chances)
        ends = [position.play(move).key() for move in next_moves(position, maxims)[:1]]
        learnt = [move for move in chances if is_direction or position.play(move).key() in ends]
        best = max(learnt, key=chances.get, default=None)
        if not best or chances[best] < max(chances.values()) - AS_GOOD:
            continue
        # A move that looks as if it did harm is a better test of knowing when not to hold back.
        looks_harmful = bool(best.target and harm_to_another_card(step_of(position, best)))
        bonus = _STANDARD_GAME * (name == game.variant.family) + _LOOKS_HARMFUL * looks_harmful
        bonus += _FIRST_ROUND * (position.round == 1)
        # Of the moves from one pile to one kind of place, the worst stands for all.
        worst_last = sorted(chances, key=chances.get, reverse=True)
        rivals = {(it.source, _target(position, it)): it for it in worst_last}
        for rival in sorted(rivals.values(), key=chances.get)[:_MOST_RIVALS]:
            targets = _target(position, best), _target(position, rival)
            if (gap := chances[best] - chances[rival]) >= GAP and is_direction == (
                "direction" in targets
            ):
                way = _short(moves[:count])
                answers = answer_kind(position, best), answer_kind(position, rival)
                themes = _themes(position, best, rival, is_direction)
                for theme in themes:
                    puzzle = Puzzle(name, deal, way, str(best), str(rival), (0, 0), theme)
                    promise = gap + bonus + _SOLE_MAXIM * (len(themes) == 1)
                    yield Candidate(puzzle, answers, targets, promise, len(themes))


def _themes(position: Position, best: Move, rival: Move, is_direction: bool) -> list[str]:
    """List the maxims that the choice tests, or just "" if none has a say in it.

    It tests none if the baseline would choose `best` anyway, such as a card that can go home.
    """
    if is_direction:
        return [Maxim.READ_BRAID.value] if ruling(position, best, rival, Maxim.READ_BRAID) else []
    if not ruling(position, best, rival):
        return [""]
    maxims, is_plain = followed(position.rules), prefers(position, best, rival, ())
    return [
        it.value
        for it in maxims
        if ruling(position, best, rival, it)
        and not (is_plain and prefers(position, best, rival, set(maxims) - {it}))
    ]


def _target(position: Position, move: Move) -> str:
    if not move.target:
        return "draw"
    if position.play(move).direction != position.direction:
        return "direction"
    kind = position.rules.piles[move.target].kind
    return "empty row" if kind is Kind.ROW and not position.piles[move.target] else kind.value


def _short(moves: list[str]) -> str:
    runs = groupby(moves, "draw".__eq__)
    return " ".join(str(len(list(run))) if is_draw else " ".join(run) for is_draw, run in runs)
