"""Working out a report a move at a time. Work that is interrupted goes on where it stopped."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache

from backbone.coach.hints.reasons.rivals import temptation
from backbone.coach.hints.steps import step_of
from backbone.coach.lessons.maxims import ruling
from backbone.coach.oracle import Interrupted
from backbone.coach.report.accuracy import (
    COSTLY_LOSS,
    Choice,
    choices,
    from_losses,
    is_mistake,
    loss,
)
from backbone.coach.report.assessment import Assessment, Breach, KeyChoice
from backbone.engine import DRAW, Game, Move, Position, assist
from backbone.players.fair import fair_move
from backbone.players.fair.judgement import is_clearly_better
from backbone.players.learner import next_moves

Check = Callable[[], None]
"""Called between moves. It raises Interrupted to stop the work."""

_KEY_CHOICES = 6
_MOST_FOUND = 3
_EPISODE = 2  # moves
_KEPT_GAMES = 4


def assess(record: str, left_out: tuple[int, ...] = (), check: Check = lambda: None) -> Assessment:
    """Judge a game's choices, but for the moves `left_out`, which are counted from 0."""
    return _assessor(record, left_out).finish(check)


def coach_score(record: str, check: Check = lambda: None) -> int:
    """Give the score that following the hints reaches, from where a record ends."""
    game = _coach_game(record)
    while move := fair_move(game):
        game.play(move)
        check()
    return game.score


@lru_cache(maxsize=_KEPT_GAMES)
def _coach_game(record: str) -> Game:
    return Game.from_record(record)


@lru_cache(maxsize=_KEPT_GAMES)
def _assessor(record: str, left_out: tuple[int, ...]) -> "_Assessor":
    return _Assessor(Game.from_record(record), left_out)


class _Assessor:
    def __init__(self, game: Game, left_out: tuple[int, ...]) -> None:
        self._choices, self._helped = choices(game, left_out), len(left_out)
        self._losses: list[float] = []
        self._costly = 0
        self._key_choices: dict[Hashable, KeyChoice] = {}
        self._breaches: dict[str, Breach] = {}

    def finish(self, check: Check) -> Assessment:
        try:
            for choice in self._choices:
                if choice:
                    self._add(choice)
                    check()
        except Interrupted:
            raise
        except BaseException:
            _assessor.cache_clear()  # or the next call would give half a report
            raise
        losses, key_choices = self._losses, _biggest(self._key_choices.values())
        slips = self._costly - sum(not it.is_found for it in key_choices)
        return Assessment(
            from_losses(losses), len(losses), self._helped, key_choices, self._breaches, slips
        )

    def _add(self, choice: Choice) -> None:
        position, move = choice.game.position, choice.move
        self._losses.append(choice.loss)
        if choice.is_mistake or choice.loss >= COSTLY_LOSS:
            self._costly += 1
            maxim, gain = _breach(choice)
            if maxim:
                earlier = self._breaches.get(maxim, Breach(0, 0))
                self._breaches[maxim] = Breach(earlier.moves + 1, round(earlier.loss + gain, 2))
            if choice.is_mistake:
                self._add_key_choice(choice, choice.judgement.plan[0], move, maxim)
        elif (rival := _tempting_rival(position, move)) and _resisted(choice, rival):
            self._add_key_choice(choice, move, rival, _maxim(position, move, rival))

    def _add_key_choice(self, choice: Choice, better: Move, worse: Move, maxim: str) -> None:
        """One temptation often lasts for many moves. It is one choice, missed if it ever was."""
        position, is_found = choice.game.position, better == choice.move
        chances = choice.judgement.chance_after(better), choice.judgement.chance_after(worse)
        other = str(worse if is_found else better)
        new = KeyChoice(choice.game.move_count, is_found, other, chances, maxim)
        subject = _subject(position, better, worse)
        earlier = self._key_choices.get(subject, new)
        self._key_choices[subject] = max(earlier, new, key=lambda it: (not it.is_found, it.gap))


def _biggest(candidates: Iterable[KeyChoice]) -> tuple[KeyChoice, ...]:
    """Those on which most hung, in the order of play. Neighbours of one kind are one episode.

    The missed ones come first: the biggest choices are often obvious, and would crowd them out.
    """
    missed: list[KeyChoice] = []
    found: list[KeyChoice] = []
    for new in sorted(candidates, key=lambda it: -it.gap):
        kept = found if new.is_found else missed
        if all(abs(it.count - new.count) > _EPISODE for it in kept):
            kept.append(new)
    shown = missed[: _KEY_CHOICES - bool(found)] + found[:_MOST_FOUND]
    return tuple(sorted(shown[:_KEY_CHOICES], key=lambda it: it.count))


def _breach(choice: Choice) -> tuple[str, float]:
    """The maxim that points to a move which the table rates higher, if any, and by how much."""
    position, judgement = choice.game.position, choice.judgement
    for better in dict.fromkeys([*judgement.plan[:1], *next_moves(position)[:1]]):
        if better != choice.move and (maxim := _maxim(position, better, choice.move)):
            gain = choice.loss - loss(judgement.chance, judgement.chance_after(better))
            if gain >= COSTLY_LOSS / 2:
                return maxim, gain
    return "", 0


def _resisted(choice: Choice, rival: Move) -> bool:
    """Whether the move made was clearly better than a rival that a review would have blamed."""
    after = choice.judgement.chance_after
    is_better = is_clearly_better(after(choice.move), after(rival))
    return is_better and is_mistake(choice.game, choice.judgement, rival)


def _subject(position: Position, better: Move, worse: Move) -> Hashable:
    """What a choice is about: the direction, or else the card that should stay or should move."""
    if position.play(worse).direction != position.direction:
        return "direction"
    card = step_of(position, worse if worse.target else better).card
    return card and card.serial


def _tempting_rival(position: Position, played: Move) -> Move | None:
    """The move that a player who doesn't look ahead would as soon have made, if there is one."""
    own = step_of(position, played)
    others = (step_of(position, move) for move in assist.useful_moves(position))
    rival = max((it for it in others if it.move != played), key=temptation, default=None)
    if rival and temptation(rival) >= max(temptation(own), 1):
        return rival.move
    is_quiet = played.target and not temptation(own)
    return DRAW if is_quiet and DRAW in position.legal_moves() else None


def _maxim(position: Position, better: Move, worse: Move) -> str:
    found = ruling(position, better, worse)
    return found.maxim.value if found else ""
