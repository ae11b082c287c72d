"""What a player should practise next, and which maxims they have mastered."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, zip_longest

from backbone.coach.lessons.practice import family_of, theme_of, themes
from backbone.store.practice import Standing

Standings = Mapping[str, Standing]

MASTERY = 3
"""So many different positions of a theme in a row, each right at the first try, master it."""
SET_SIZE = 5
_MOST_REPEATS = 2  # in a set of new positions


def streak(standings: Standings, family: str, theme: str) -> int:
    """Count towards mastery. Once it is reached, it stays."""
    tries = sorted(
        (each, key)
        for key, standing in standings.items()
        if (family_of(key), theme_of(key)) == (family, theme)
        for each in standing.first_tries
    )
    right: set[str] = set()
    for each, key in tries:
        right = right | {key} if each.is_right else set()
        if len(right) == MASTERY:
            break
    return len(right)


def due(standings: Standings, keys: Iterable[str], day: int) -> list[str]:
    """Those of the positions that were missed and are due again, the longest overdue first."""
    found = (key for key in keys if key in standings and standings[key].is_due(day))
    return sorted(found, key=lambda key: (standings[key].due_day, standings[key].last_seen))


def in_turn(standings: Standings, keys: Sequence[str]) -> list[str]:
    """The positions never answered, in their order, and then those that were seen longest ago.

    One that is waiting to come back is last, so that its gap is kept.
    """

    def turn(key: str) -> tuple[bool, float]:
        standing = standings.get(key, Standing())
        return standing.due_day is not None, standing.last_seen if standing.first_tries else 0

    return sorted(keys, key=turn)


def mixed(standings: Standings, family: str) -> list[str]:
    """A family's positions, from each theme in turn, and first from the least practised."""

    def answered(key: str) -> int:
        return len(standings.get(key, Standing()).first_tries)

    lists = [[puzzle.key for puzzle in theme.puzzles] for theme in themes(family).values()]
    lists.sort(key=lambda keys: sum(map(answered, keys)))
    rounds = zip_longest(*(in_turn(standings, keys) for keys in lists))
    return [key for key in chain.from_iterable(rounds) if key]


def repeats_first(standings: Standings, keys: Sequence[str], day: int) -> list[str]:
    """Bring a few of the positions that are due again to the front."""
    return list(dict.fromkeys([*due(standings, keys, day)[:_MOST_REPEATS], *keys]))
