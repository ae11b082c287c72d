"""Following a game of real cards: its moves, and each card that they turn up."""

from copy import copy
from functools import lru_cache

from msgspec import Struct

from backbone.engine import Card, Game, Move, SetupError
from backbone.engine.cards import UNKNOWN
from backbone.wording import real_table as words

_replayed = lru_cache(maxsize=4)(Game.from_record)


class Following(Struct, frozen=True, tag=True):
    record: str
    left_unknown: tuple[str, ...] = ()  # piles whose top card the player has chosen not to name

    @classmethod
    def begin(cls, game: Game) -> "Following":
        return cls(game.to_record(), tuple(game.position.unknown_tops()))

    @property
    def game(self) -> Game:
        return copy(_replayed(self.record))

    @property
    def turned_up(self) -> str | None:
        """The pile whose new card is to be named next."""
        tops = self.game.position.unknown_tops()
        return next((name for name in tops if name not in self.left_unknown), None)

    def play(self, moves: list[Move]) -> "Following":
        game = self.game
        before = game.position.piles
        game.play(*moves)
        same = (name for name in self.left_unknown if game.position.piles[name] == before[name])
        return Following(game.to_record(), tuple(same))

    def open(self, name: str) -> "Following":
        """Ask again about a card that was left unknown."""
        return Following(self.record, tuple(it for it in self.left_unknown if it != name))

    def takes(self) -> list[Card]:
        """What the card that was turned up may be."""
        return [*dict.fromkeys(self.game.position.unknown_cards()), UNKNOWN]

    def enter(self, card: Card) -> "Following":
        game, name = self.game, self.turned_up
        if not name:
            raise SetupError(words.not_asked())
        if card is UNKNOWN:
            return Following(self.record, (*self.left_unknown, name))
        if card not in self.takes():
            position = game.position
            raise SetupError(words.all_copies_used(position, position.rules.piles[name], card))
        game.reveal(name, card)
        return Following(game.to_record(), self.left_unknown)
