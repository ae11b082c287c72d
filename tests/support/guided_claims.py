"""What each sentence of a guided game claims, as a check through the engine."""

from backbone.coach.guided import Topic
from backbone.engine import DRAW, Kind, Position, assist
from backbone.engine.cards import ACE, KING, wrap_rank
from backbone.players.learner import next_moves

ROWS = (Kind.ROW, Kind.OUTER)


class Scene:
    """A step, and the position in which it is read."""

    def __init__(self, before, move, named):
        self.before, self.move, self.named = before, move, list(named)
        self.after, self.rules = before.play(move), before.rules
        self.family, self.draws = self.rules.family, move == DRAW
        self.source, self.target = (self.kind(name) for name in (move.source, move.target))
        self.card, self.onto = self.top(move.source), self.top(move.target)
        self.is_home = self.target is Kind.FOUNDATION
        self.builds = self.target in ROWS and self.onto is not None
        self.fills = self.target in ROWS and self.onto is None
        self.waste = self.top("w")

    def kind(self, name):
        return self.rules.piles[name].kind if name in self.rules.piles else None

    def top(self, name, position=None):
        return next(reversed((position or self.before).piles.get(name, ())), None)

    def moves(self, position=None):
        legal = (position or self.before).legal_moves()
        return [m for m in legal if m.target and self.kind(m.source) is not Kind.FOUNDATION]

    def homeward(self, position=None):
        return list(assist.foundation_moves(position or self.before))

    def building(self):
        return [m for m in self.moves() if self.kind(m.target) in ROWS and self.top(m.target)]

    def is_the_only(self, moves):
        return {self.before.play(move).key() for move in moves} == {self.after.key()}

    def steps_by(self, ranks):
        return self.onto and (self.card.suit, self.card.rank) == (
            self.onto.suit,
            self.onto.rank + ranks,
        )

    def refills_from(self, supply):
        return self.top(supply) and self.after.piles[self.move.source] == (self.top(supply),)

    def empties(self):
        return not self.after.piles[self.move.source]

    def wait(self, card, position=None):
        """The fewest cards that must go home before this one can, by playing them there."""
        waits, start = [99], position or self.before
        # Braid's guide has said that it will build down.
        start = Position(self.rules, dict(start.piles), start.round, start.base_rank, -1)
        for home in self.rules.foundations_of(card.suit):
            trial = start
            for count in range(13):
                codes = self.rules.intake(trial, self.rules.piles[home]).codes
                if card.code in codes:
                    waits.append(count)
                if len(codes) != 1:
                    break
                next_card = card.from_code(min(codes))
                trial = trial.with_piles({home: (*trial.piles[home], next_card)})
        return min(waits)

    def goes_to_reserve(self, name, ranks):
        """A card of these ranks fits nowhere else, and goes where the lessons would put it."""
        elsewhere = [m for m in self.moves() if m.source == "w" and not m.target.startswith("r")]
        return (
            (self.family, self.move.target) == ("casket", name)
            and not elsewhere
            and DRAW not in self.before.legal_moves()
            and self.card.rank in ranks
            and next_moves(self.before) == [self.move]
        )

    def way_of(self, move):
        return self.before.play(move).direction


LOW, MIDDLE, HIGH = range(1, 6), range(6, 9), range(9, 14)


def _direction(s):
    """Downwards, and the named cards are among the braid's next four and wanted early."""
    ranks = [wrap_rank(s.before.base_rank - step) for step in (1, 2, 3)]
    return (
        (s.before.direction, s.after.direction) == (0, -1)
        and len(s.named) == 2
        and all(card in s.before.piles["b"][-4:] and card.rank in ranks for card in s.named)
    )


def _hold_back(s):
    """The named card could go home. Its twin, in the braid, would then have to wait."""
    held = [move for move in s.homeward() if [s.top(move.source)] == s.named]
    return (
        not s.is_home
        and held
        and s.named[0] in s.before.piles["b"][-3:]
        and all(s.wait(s.named[0], s.before.play(move)) > 5 for move in held)
    )


CLAIMS = {
    Topic.HOME: lambda s: s.is_home,
    Topic.DOUBLE_TAP: lambda s: (
        s.is_home and s.is_the_only(m for m in assist.home_moves(s.before) if m == s.move)
    ),
    Topic.FIND_HOME: lambda s: s.is_the_only(s.homeward()),
    Topic.FIND_BUILD: lambda s: s.is_the_only(s.building()),
    Topic.BUILD: lambda s: s.builds,
    Topic.DRAW: lambda s: s.draws and not s.homeward() and s.top("w", s.after) == s.top("s"),
    Topic.DRAW_ON: lambda s: s.draws,
    Topic.WASTE: lambda s: s.move.source == "w",
    Topic.UP_FROM_ACE: lambda s: (
        s.family in ("backbone", "casket")
        and s.is_home
        and len(s.rules.names(Kind.FOUNDATION)) == 8
    ),
    Topic.ROWS_DOWN: lambda s: s.family == "backbone" and s.builds and s.steps_by(-1),
    Topic.JOIN_ROWS: lambda s: (
        s.family == "backbone" and s.source is Kind.ROW and s.builds and s.empties()
    ),
    Topic.COCCYX: lambda s: (
        s.source is Kind.COCCYX
        and all(
            s.rules.why_immobile(s.before, s.rules.piles[name])
            and not s.rules.why_immobile(s.after, s.rules.piles[name])
            for name in s.rules.names(Kind.COLUMN)
        )
    ),
    Topic.COLUMN: lambda s: s.source is Kind.COLUMN and Kind.COLUMN not in s.rules.target_kinds,
    Topic.DIG: lambda s: (
        s.source is Kind.COLUMN
        and s.fills
        and [s.top(s.move.source, s.after)] == s.named
        and any(move.source == s.move.source for move in s.homeward(s.after))
    ),
    Topic.SPACE: lambda s: s.source is Kind.COLUMN and s.fills,
    Topic.CASKET_DOWN: lambda s: s.family == "casket" and s.builds and s.steps_by(-1),
    Topic.JOIN_PILES: lambda s: (
        s.family == "casket" and s.source is Kind.ROW and s.builds and s.empties()
    ),
    Topic.LID: lambda s: s.source is Kind.LID and s.refills_from("j"),
    Topic.HIGH_RESERVE: lambda s: s.goes_to_reserve("r3", HIGH) and not s.onto,
    Topic.MIDDLE_RESERVE: lambda s: s.goes_to_reserve("r2", HIGH) and not s.onto,
    Topic.LOW_RESERVE: lambda s: s.goes_to_reserve("r1", LOW) and not s.onto,
    Topic.FIND_RESERVE: lambda s: (
        s.onto and any(map(s.goes_to_reserve, ("r1", "r2", "r3"), (LOW, MIDDLE, HIGH)))
    ),
    Topic.FROM_RESERVE: lambda s: s.family == "casket" and s.source is Kind.RESERVE,
    Topic.CASKET_SPACE: lambda s: (
        s.family == "casket"
        and s.fills
        and not any(s.kind(m.source) is Kind.LID and m.target == s.move.target for m in s.moves())
    ),
    Topic.BASE_RANK: lambda s: s.is_home and not s.onto and s.card.rank == s.before.base_rank,
    Topic.CHOICE_AHEAD: lambda s: s.family == "braid" and not s.after.direction,
    Topic.WRONG_WAY: lambda s: (
        s.draws
        and s.before.base_rank == KING
        and [card.rank for card in s.named] == [ACE]
        and not s.before.direction
        and {(s.top(m.source), s.way_of(m)) for m in s.homeward()} == {(*s.named, 1)}
    ),
    Topic.DIRECTION: _direction,
    Topic.FORT_UP: lambda s: (
        s.family == "fort" and s.is_home and s.onto.rank == ACE and s.steps_by(1)
    ),
    Topic.FORT_DOWN: lambda s: (
        s.family == "fort" and s.is_home and s.onto.rank == KING and s.steps_by(-1)
    ),
    Topic.FIELD: lambda s: s.source is Kind.FIELD and s.refills_from("b"),
    Topic.BRAID_END: lambda s: s.source is Kind.BRAID and s.is_home,
    Topic.HELPER: lambda s: s.source is Kind.HELPER and s.empties(),
    Topic.PARK: lambda s: (
        (s.source, s.target) == (Kind.WASTE, Kind.HELPER) and 0 < s.wait(s.card) <= 3
    ),
    Topic.KEEP_HELPER: lambda s: (
        s.draws
        and any(s.kind(move.target) is Kind.HELPER for move in s.moves())
        and [s.waste] == s.named
        and 3 < s.wait(s.waste) < 13
    ),
    Topic.HOLD_BACK: _hold_back,
    Topic.DOWN_FROM_KING: lambda s: (
        s.family == "well" and s.is_home and not s.onto and s.card.rank == KING
    ),
    Topic.ROWS_UP: lambda s: (
        s.family == "well" and s.builds and s.steps_by(1) and s.wait(s.card) < s.wait(s.onto)
    ),
    Topic.RESERVE: lambda s: (
        (s.family, s.source) == ("well", Kind.RESERVE)
        and s.after.hidden_count(s.move.source) == s.before.hidden_count(s.move.source) - 1
    ),
    Topic.REFILL: lambda s: (
        (s.family, s.source) == ("well", Kind.ROW)
        and s.refills_from(s.rules.refills[s.move.source])
    ),
    Topic.WASTES: lambda s: (
        s.draws
        and not s.moves()
        and [len(s.after.piles[n]) - len(s.before.piles[n]) for n in s.rules.names(Kind.WASTE)]
        == [1] * 5
    ),
    Topic.BEFORE_COVERED: lambda s: (
        (s.family, s.source) == ("well", Kind.WASTE)
        and s.builds
        and s.before.play(DRAW).piles[s.move.source][:-1] == s.before.piles[s.move.source]
    ),
    Topic.OUTER_ROW: lambda s: s.target is Kind.OUTER and s.fills and s.card.rank == ACE,
}
