"""Chooses a family's positions from its candidates, and puts each theme in order."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from itertools import chain
from typing import Any, NamedTuple

from backbone.coach.lessons.practice import Puzzle, family_maxims
from backbone.engine import Move
from backbone.service.mastery import MASTERY
from tools.data.practice.choices import Choices
from tools.data.practice.themes import Candidate, candidates
from tools.data.practice.vetting import Verdict, judged, played_out

POSITIONS = 152  # a family, besides each theme's example
MOST_ALIKE = 2 / 3
_CONTRASTS = 0.4  # the share of a theme that they should have
_PATIENCE = 30  # play-outs that may fail in a row, before a kind of candidate is given up
_ALIKE_MOVES = 12  # positions of one game that lie so near each other are much the same

Remember = Callable[[str, Callable[[], Any]], Any]
"""Gives what is kept under a name, and works it out if nothing is."""


class Chosen(NamedTuple):
    puzzle: Puzzle
    verdict: Verdict
    candidate: Candidate


def choose(family: str, games: Iterable[Choices], remember: Remember) -> dict[str, list[Puzzle]]:
    """Each theme takes a position in turn, until there are enough or none is left."""
    waiting, taken = candidates(games), set()
    themes = {id: _Theme(waiting.get(id, []), taken, remember) for id in family_maxims(family)}
    growing = sorted(themes.values(), key=lambda it: sum(not c.is_contrast for c in it.waiting))
    while growing and sum(len(it.in_order()[1:]) for it in themes.values()) < POSITIONS:
        if (theme := growing.pop(0)).grow():
            growing.append(theme)
    return {id: [it.puzzle for it in theme.in_order()] for id, theme in themes.items()}


class _Theme:
    def __init__(self, waiting: list[Candidate], taken: set[Hashable], remember: Remember) -> None:
        self.waiting, self._taken, self._remember = waiting, taken, remember
        # A choice among moves of one kind has answers of its own, and takes contrasts only in need.
        usual = next((it.targets for it in waiting if not it.is_contrast), ())
        self._contrast_share = _CONTRASTS * (len(set(usual)) > 1)
        self._chosen: list[Chosen] = []
        self._failures: Counter[tuple[bool, str]] = Counter()

    def grow(self) -> bool:
        """Take the most promising candidate of the kind that is scarcest. False if none will do."""
        counts, size = _answer_counts(self._chosen), len(self._chosen)
        contrasts = sum(it.candidate.is_contrast for it in self._chosen)
        wants_contrast = contrasts < self._contrast_share * size

        def has_room(answers: Iterable[str]) -> bool:
            return all(counts[it] + 1 <= max(MOST_ALIKE * (size + 1), 3) for it in answers)

        def scarcity(it: Candidate) -> tuple[bool, bool]:
            return it.is_contrast != wants_contrast, counts[it.answers[0]] > size / 2

        for each in sorted(self.waiting, key=scarcity):
            kind, place = (each.is_contrast, each.targets[0]), _place(each.puzzle)
            is_spare = each.is_contrast and 2 * contrasts >= size
            is_out = place in self._taken or self._failures[kind] >= _PATIENCE
            if is_spare or is_out or not has_room(each.answers[:1]):
                continue
            if not ((verdict := self._verdict(each.puzzle)) and has_room(verdict.answers)):
                continue
            self.waiting.remove(each)
            if not (wins := self._wins(each.puzzle, verdict)):
                self._failures[kind] += 1
                continue
            puzzle = each.puzzle._replace(best=verdict.best, wins=tuple(wins))
            self._chosen.append(Chosen(puzzle, verdict, each))
            self._failures[kind] = 0
            self._taken.add(place)
            return True
        return False

    def _verdict(self, puzzle: Puzzle) -> Verdict | None:
        moves = map(Move.parse, (puzzle.best, puzzle.rival))
        found = self._remember(f"judged {_name(puzzle)}", lambda: judged(puzzle.replay(), *moves))
        return found and Verdict(*found)

    def _wins(self, puzzle: Puzzle, verdict: Verdict) -> list[int] | None:
        moves = map(Move.parse, (puzzle.best, puzzle.rival, verdict.closest))
        name = f"played {_name(puzzle)} {verdict.closest}"
        return self._remember(name, lambda: played_out(puzzle.replay().position, *moves))

    def in_order(self) -> list[Chosen]:
        """The example, and the rest from easy to hard, less any that make an answer too common."""
        rest = sorted(self._chosen, key=lambda it: it.verdict.difficulty)
        own = (it for it in rest if not it.candidate.is_contrast)
        if not (example := max(own, key=_clearness, default=None)):
            return []
        rest.remove(example)
        while rest:
            ((commonest, count),) = _answer_counts(rest).most_common(1)
            if count <= MOST_ALIKE * len(rest):
                return [example, *_varied(rest)]
            rest.remove(next(it for it in reversed(rest) if commonest in it.verdict.answers))
        return []


def _clearness(each: Chosen) -> tuple[bool, int, bool, int]:
    """An example is clearest if few other maxims apply, and it is about one card or one place.

    Early in a game, there is less on the table to distract from it.
    """
    best, rival = each.puzzle.line[0], Move.parse(each.puzzle.rival)
    is_move_or_draw = not (best.target and rival.target)
    return (
        is_move_or_draw,
        -each.candidate.maxim_count,
        best.source == rival.source or best.target == rival.target,
        -len(each.puzzle.played),
    )


def _name(puzzle: Puzzle) -> str:
    return f"{puzzle.game} {puzzle.deal} {len(puzzle.played)} {puzzle.best} {puzzle.rival}"


def _place(puzzle: Puzzle) -> Hashable:
    return puzzle.game, puzzle.deal, len(puzzle.played) // _ALIKE_MOVES


def _answer_counts(chosen: Iterable[Chosen]) -> Counter[str]:
    return Counter(answer for each in chosen for answer in each.verdict.answers)


def _varied(ordered: list[Chosen]) -> list[Chosen]:
    """Keep near the order, with no answer three times in a row, and no contrast twice.

    The first positions are a lesson's, so its own maxim must answer them.
    """
    found: list[Chosen] = []

    def fits(each: Chosen) -> bool:
        last = [*found[-2:], each]
        it = each.candidate
        if it.is_contrast and (not found or found[-1].candidate.is_contrast):
            return False
        is_aside = it.is_contrast and (it.needs_other_maxim or "draw" not in it.targets)
        if len(found) < MASTERY and is_aside:
            return False
        return max(_answer_counts(last).values()) < 3

    while ordered:
        own = (it for it in ordered if not it.candidate.is_contrast)
        found.append(next(chain(filter(fits, ordered), own), ordered[0]))
        ordered.remove(found[-1])
    return found
