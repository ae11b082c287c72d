"""One deal, and how the hasty players have fared at it so far."""

from functools import cache, cached_property

from backbone.engine import Move, Position, Rules
from backbone.engine.deals import shuffled_pack
from backbone.players.hasty.encoding import board_of, rulebook_of
from backbone.players.hasty.players import Playout, hasty_players, play_deal
from backbone.solver import Verdict, solve
from backbone.solver.search.contract import MoveLog, move_decoder

_SOLVER_NODES = 30_000
_PROGRESS_WORTH = 0.02  # Enough to order the deals that nobody wins.


class Candidate:
    """A deal that is being graded. `players` have tried it, and `wins` of them won."""

    def __init__(self, rules: Rules, deal: str) -> None:
        self.rules, self.deal = rules, deal
        self.players = self.wins = 0
        self._cards_home = self._winner = 0
        position = self.position()
        self._start = board_of(position), rulebook_of(rules, position.base_rank)

    def position(self) -> Position:
        """Deal the cards."""
        return self.rules.deal(shuffled_pack(self.rules, self.deal))

    @property
    def ease(self) -> float:
        """The share of the players that won, and a little for the cards that they sent home."""
        progress = self._cards_home / self.rules.card_count
        return (self.wins + _PROGRESS_WORTH * progress) / self.players

    @property
    def percent_won(self) -> int:
        """The percentage of the players that won."""
        return round(100 * self.wins / self.players)

    def extend(self, players: int) -> "Candidate":
        """Let more players try, until this many have."""
        if players > self.players:
            wins, cards_home, winner = self._play(self.players, players)
            if wins:
                self._winner = self.players + winner
            self.players = players
            self.wins += wins
            self._cards_home += cards_home
        return self

    def line(self, player: int) -> list[Move]:
        """Return the moves that one player makes."""
        self._play(player, player + 1)
        return move_decoder(list(self.rules.piles))(_scratch()[1].to_list())

    @cached_property
    def is_proved(self) -> bool:
        """Whether a win has replayed through the engine: a player's, or else the solver's."""
        position = self.position()
        if not self.wins:
            return solve(position, nodes=_SOLVER_NODES).verdict is Verdict.WINNABLE
        for move in self.line(self._winner):
            position = position.play(move)
        return position.is_won

    def _play(self, first: int, end: int) -> tuple[int, int, int]:
        return play_deal(*self._start, hasty_players()[first:end], *_scratch())


@cache
def _scratch() -> tuple[Playout, MoveLog]:
    return Playout.new(), MoveLog.empty(is_recording=True)
