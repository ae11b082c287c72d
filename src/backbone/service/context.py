"""What every operation works with."""

from functools import cached_property

from backbone.coach.worker.client import Coach
from backbone.service.dealer import Dealer
from backbone.service.real_table.stored import RealTableGames
from backbone.store import Database, Games


class Service:
    """One player's database, games, coach and dealer."""

    def __init__(self, database: Database, coach: Coach) -> None:
        self.database = database
        self.coach = coach
        self.games = Games(database)
        self.dealer = Dealer(coach, self.games)
        # By game and count of moves: whether the hints had called it as good as lost.
        self.called_lost: dict[int, dict[int, bool]] = {}

    @cached_property
    def real_table_games(self) -> RealTableGames:
        return RealTableGames(self.database)
