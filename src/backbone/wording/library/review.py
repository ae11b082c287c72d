"""The library's review of a game, whose fields are those of `backbone review --json`."""

import reprlib
from dataclasses import dataclass, field, fields
from functools import cached_property

from backbone.coach.report.accuracy import accuracy
from backbone.coach.review import finding
from backbone.coach.review.causes import card_and_pile
from backbone.coach.review.drops import chart
from backbone.coach.review.mistakes import Chart, Mistake
from backbone.engine import Card, Game, Move
from backbone.wording.review import drop_words, mistake_words, review_summary
from backbone.wording.speech import sentences


@dataclass(frozen=True)
class Drop:
    """A big fall in the chance of winning, at the move with this `number`, counted from 1.

    `blame` is "mistake", "luck" or None. A mistake has a `better_move`.

    >>> game = Game.deal("braid", 8)
    >>> game.play(*"h2-f1 draw draw draw w-f5 draw draw draw w-f3".split())
    >>> drop = review(game).drops[-1]
    >>> drop.number, drop.blame
    (9, 'mistake')
    """

    number: int
    blame: str | None
    better_move: Move | None
    summary: str


@dataclass(frozen=True)
class Review:
    """What a review found. The fields are those of `backbone review --json`.

    `turning_point` is the number of the move that lost the game, counted from 1. It is None if
    the game is won, can still be won or never could be. If it is `proved`, it is the `losing_move`.
    If not, no win was found after it. `last_winnable` and `first_unwinnable` count the moves played
    up to what is proved, and are None where nothing is. `better_move` wins from `last_winnable`.
    `blame`, `needed_memory`, `cause` and its `cards` are about the turning point.

    >>> game = Game.deal("braid", 8)
    >>> game.play(*"h2-f1 draw draw draw w-f5 draw draw draw w-f3".split())
    >>> found = review(game)
    >>> found.turning_point, found.proved, found.losing_move, found.cause
    (9, True, <Move w-f3>, 'direction')
    """

    game: str
    deal: str | None
    options: dict[str, int]
    move_count: int
    summary: str
    last_winnable: int | None
    first_unwinnable: int | None
    turning_point: int | None
    proved: bool
    losing_move: Move | None
    better_move: Move | None
    blame: str | None
    needed_memory: bool
    cause: str | None
    cards: tuple[Card, ...]
    _reviewed: Game = field(repr=False, compare=False)

    @cached_property
    def _chart(self) -> Chart:
        return chart(self._reviewed)

    @cached_property
    def accuracy(self) -> int | None:
        """How good the choices were by the cards on the table, from 0 to 100.

        It is None if there was no real choice, and is worked out when first read.

        >>> game = Game.deal("braid", 8)
        >>> game.play(*"h2-f1 draw draw draw w-f5 draw draw draw w-f3".split())
        >>> review(game).accuracy < 60
        True
        """
        found = accuracy(self._reviewed)
        return None if found is None else round(found)

    @property
    def chances(self) -> tuple[float, ...]:
        """The chance at each position, judged on the table. It is worked out when first read.

        >>> game = Game.deal("fort", 1)
        >>> game.play("draw")
        >>> len(review(game).chances)
        2
        """
        return self._chart.chances

    @property
    def drops(self) -> tuple[Drop, ...]:
        """The three biggest falls of 8 points or more in `chances`, in the order of play.

        >>> review(Game.deal("fort", 1)).drops
        ()
        """
        found = []
        for drop in self._chart.drops:
            words, blame, better = [drop_words(drop, self.chances)], None, None
            if self.better_move and drop.count + 1 == self.turning_point:
                blame, better = self.blame, self.better_move  # the summary tells the rest
            elif drop.mistake:
                before = self._reviewed.positions[drop.count]
                told = mistake_words(before, drop.mistake, numbered=True)
                words += [told.played, told.why, told.better, told.judgement]
                blame, better = "mistake", Move.parse(drop.mistake.better[0])
            elif drop.is_luck:
                blame = "luck"
            found.append(Drop(drop.count + 1, blame, better, sentences(words)))
        return tuple(found)

    def as_json(self) -> dict[str, object]:
        """Give the fields, the accuracy, the chances and the drops as plain values.

        >>> review(Game.deal("fort", 1)).as_json()["proved"]
        False
        """
        return _plain_fields(self, "accuracy", "chances", "drops")


def review(game: Game, seconds: float = finding.SECONDS) -> Review:
    """Find the move that lost a game and why, seeing every card and searching for `seconds`.

    A longer search may prove a turning point that a shorter one could not, or find a later one.

    >>> game = Game.deal("braid", 8)
    >>> game.play(*"h2-f1 draw draw draw w-f5 draw draw draw w-f3".split())
    >>> print(review(game).summary)
    Move 9 lost the game. ...
    """
    if not isinstance(game, Game):
        raise TypeError(f"review takes a Game, not {reprlib.repr(game)}.")
    game = game.up_to(game.move_count)
    found = finding.review(game, seconds)
    mistake, before = found.mistake or Mistake("", ()), game.positions[found.last_winnable or 0]
    serials = mistake.causes[0].cards if mistake.causes else ()
    return Review(
        game=game.id,
        deal=game.deal_number,
        options=game.options,
        move_count=game.move_count,
        summary=review_summary(game, found, numbered=True),
        last_winnable=found.last_winnable,
        first_unwinnable=found.first_unwinnable,
        turning_point=found.turning_point,
        proved=found.proved,
        losing_move=Move.parse(mistake.played) if found.proved else None,
        better_move=Move.parse(found.better_move) if found.better_move else None,
        blame=mistake.blame,
        needed_memory=mistake.needed_memory,
        cause=mistake.cause,
        cards=tuple(card_and_pile(before, serial)[0] for serial in serials),
        _reviewed=game,
    )


def _plain_fields(found: Review | Drop, *more: str) -> dict[str, object]:
    names = [each.name for each in fields(found) if each.repr]
    return {name: _plain(getattr(found, name)) for name in (*names, *more)}


def _plain(value: object) -> object:
    if isinstance(value, Drop):
        return _plain_fields(value)
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    return str(value) if isinstance(value, Move | Card) else value
