"""Gives each real choice its theme, and chooses a family's positions from them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from backbone.coach.hints.reasons.drawbacks import harm_to_another_card
from backbone.coach.hints.steps import step_of
from backbone.coach.lessons.maxims import ruling
from backbone.coach.lessons.practice import Puzzle, family_maxims
from backbone.engine import Game, Kind, Move, Position
from backbone.players.learner import next_moves
from tools.data.practice.choices import GAP, Choices
from tools.data.practice.vetting import Verdict, answer_kind, judged, played_out

POSITIONS = 156  # a family, besides each theme's example
MOST_ALIKE = 2 / 3
_STANDARD_GAME, _FIRST_ROUND, _LOOKS_HARMFUL = 0.25, 0.1, 0.3  # how much of a gap each is worth

Remember = Callable[[str, Callable[[], Any]], Any]
"""Gives what is kept under a name, and works it out if nothing is."""


class Candidate(NamedTuple):
    puzzle: Puzzle  # with only its first best move, and no wins
    answer: str
    shape: tuple[str, str]  # the kinds of pile that the best move and the rival go to
    promise: float


class Chosen(NamedTuple):
    puzzle: Puzzle
    verdict: Verdict


def candidates(games: Iterable[Choices]) -> list[Candidate]:
    """List each choice once for each maxim that it is about.

    A maxim that says when to hold back would always have the same answer. So its theme also takes
    choices of the opposite shape, in which no maxim keeps the learner from the best move.
    """
    found = [each for choices in games for each in _candidates_in(choices)]
    shapes: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
    for each in found:
        shapes[each.puzzle.theme][each.shape] += 1
    opposites = {
        theme: counts.most_common(1)[0][0][::-1] for theme, counts in shapes.items() if theme
    }
    return [each for each in found if each.puzzle.theme] + [
        each._replace(puzzle=each.puzzle._replace(theme=theme))
        for theme, shape in opposites.items()
        for each in found
        if not each.puzzle.theme and each.shape == shape != shape[::-1]
    ]


def _candidates_in(choices: Choices) -> Iterator[Candidate]:
    """Those that the learner gets right. The theme is "" where no maxim decides."""
    name, deal, moves, rated = choices
    game = Game.deal(name, deal)
    for move in moves:
        game.play(move)
    positions = game.positions
    for count, listed in rated:
        position, chances = positions[count], {Move.parse(it): listed[it] for it in listed}
        is_direction = all(position.play(it).direction != position.direction for it in chances)
        best = max(chances, key=chances.get) if is_direction else next(iter(chances))
        learnt = next_moves(position)[:1]
        if not (
            is_direction or (learnt and position.play(*learnt).key() == position.play(best).key())
        ):
            continue
        bonus = _STANDARD_GAME * (name == game.variant.family) + _FIRST_ROUND * (
            position.round == 1
        )
        # A move that looks as if it did harm is a better test of knowing when not to hold back.
        bonus += _LOOKS_HARMFUL * bool(
            best.target and harm_to_another_card(step_of(position, best))
        )
        for rival, chance in chances.items():
            if (gap := chances[best] - chance) < GAP:
                continue
            decided = ruling(position, best, rival)
            shape = _target_kind(position, best), _target_kind(position, rival)
            if is_direction == ("direction" in shape):
                theme = decided.maxim.value if decided else ""
                way = _short(moves[:count])
                puzzle = Puzzle(name, deal, way, str(best), str(rival), (0, 0), theme)
                yield Candidate(puzzle, answer_kind(position, best), shape, gap + bonus)


def _target_kind(position: Position, move: Move) -> str:
    if not move.target:
        return "draw"
    if position.play(move).direction != position.direction:
        return "direction"
    kind = position.rules.piles[move.target].kind
    is_empty = kind is Kind.ROW and not position.piles[move.target]
    return "empty row" if is_empty else kind.value


def _short(moves: list[str]) -> str:
    runs = groupby(moves, "draw".__eq__)
    return " ".join(str(len(list(run))) if is_draw else " ".join(run) for is_draw, run in runs)


def choose(family: str, games: Iterable[Choices], remember: Remember) -> dict[str, list[Puzzle]]:
    """Each theme takes a position in turn, until there are enough or none is left."""
    waiting: dict[str, list[Candidate]] = defaultdict(list)
    for candidate in sorted(candidates(games), key=lambda it: -it.promise):
        waiting[candidate.puzzle.theme].append(candidate)
    chosen: dict[str, list[Chosen]] = {theme: [] for theme in family_maxims(family)}
    growing, used = sorted(chosen, key=lambda theme: len(waiting[theme])), set()
    while growing and sum(len(_balanced(it)[1:]) for it in chosen.values()) < POSITIONS:
        theme = growing.pop(0)
        if found := _next(waiting[theme], chosen[theme], used, remember):
            chosen[theme].append(found)
            growing.append(theme)
    return {theme: [it.puzzle for it in _balanced(found)] for theme, found in chosen.items()}


def _next(
    waiting: list[Candidate], chosen: list[Chosen], used: set[object], remember: Remember
) -> Chosen | None:
    """Take the most promising candidate of those whose answer is rarest so far."""
    counts = Counter(answer for each in chosen for answer in each.verdict.answers)
    targets = Counter(answer.split()[-1] for each in chosen for answer in each.verdict.answers)

    def has_room(answers: Iterable[str]) -> bool:
        return all(
            counts[answer] + 1 <= max(MOST_ALIKE * (len(chosen) + 1), 2) for answer in answers
        )

    for candidate in sorted(
        waiting, key=lambda it: (targets[it.answer.split()[-1]], counts[it.answer])
    ):
        puzzle = candidate.puzzle
        # Positions that follow one another in a game are much alike.
        marks = {(puzzle.game, puzzle.deal, it) for it in (puzzle.theme, len(puzzle.played) // 20)}
        if marks & used or not has_room([candidate.answer]):
            continue
        waiting.remove(candidate)
        verdict = _verdict(puzzle, remember)
        if verdict and has_room(verdict.answers) and (wins := _wins(puzzle, verdict, remember)):
            used |= marks
            return Chosen(puzzle._replace(best=verdict.best, wins=tuple(wins)), verdict)
    return None


def _name(puzzle: Puzzle) -> str:
    return f"{puzzle.game} {puzzle.deal} {len(puzzle.played)} {puzzle.best} {puzzle.rival}"


def _verdict(puzzle: Puzzle, remember: Remember) -> Verdict | None:
    moves = puzzle.line[0], Move.parse(puzzle.rival)
    found = remember(f"judged {_name(puzzle)}", lambda: judged(puzzle.replay(), *moves))
    return found and Verdict(*found)


def _wins(puzzle: Puzzle, verdict: Verdict, remember: Remember) -> list[int] | None:
    moves = map(Move.parse, (puzzle.best, puzzle.rival, verdict.closest))
    name = f"played {_name(puzzle)} {verdict.closest}"
    return remember(name, lambda: played_out(puzzle.replay().position, *moves))


def _balanced(chosen: list[Chosen]) -> list[Chosen]:
    """The example, and the rest from easy to hard, less any that make an answer too common."""
    if not chosen:
        return []
    example, *rest = sorted(chosen, key=lambda it: it.verdict.difficulty)
    while rest:
        ((commonest, count),) = Counter(a for it in rest for a in it.verdict.answers).most_common(1)
        if count <= MOST_ALIKE * len(rest):
            break
        rest.remove(next(it for it in reversed(rest) if commonest in it.verdict.answers))
    return [example, *_varied(rest)] if rest else []


def _varied(ordered: list[Chosen]) -> list[Chosen]:
    """Keep to the order, but where possible give no three in a row the same answer."""
    found: list[Chosen] = []
    while ordered:
        last = [set(it.verdict.answers) for it in found[-2:]]
        repeated = set.intersection(*last) if len(last) == 2 else set()
        other = next((it for it in ordered if not repeated & set(it.verdict.answers)), ordered[0])
        ordered.remove(other)
        found.append(other)
    return found
