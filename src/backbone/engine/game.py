"""A game: where its cards came from, its record, and which of its cards are known."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import accumulate, islice
from random import Random
from typing import Self

from backbone.engine.cards import UNKNOWN, Card, UnknownCard, numbered_card
from backbone.engine.catalogue import Variant, find_variant
from backbone.engine.deals import checked_pack, deal_number, random_deal, shuffled_pack
from backbone.engine.errors import IllegalMove, InputError, RecordError, SetupError, excerpt
from backbone.engine.faults import Refusal
from backbone.engine.history import History
from backbone.engine.moves import Move
from backbone.engine.position import Position
from backbone.engine.record import read_record, write_record
from backbone.engine.rules import Rules


class Game(History):
    """A game and its history. Start one with `deal`, `from_pack` or `from_record`.

    >>> game = Game.deal("braid", 7)
    >>> game.play("draw")
    >>> game
    <Game braid, deal 7, move 1>

    `deal_number` is text, or None for a game that was not dealt by number. `pack` holds the cards
    in the order that they were dealt, and is empty for a game that starts from a given position.

    A game holds its face-down cards too: give a player that must not peek `game.seen()`. It changes
    in place, and `copy.copy(game)` has a history of its own.
    """

    def __init__(
        self, variant: Variant, rules: Rules, start: Sequence[Card] | Position, number: str | None
    ) -> None:
        super().__init__(start if isinstance(start, Position) else rules.deal(start))
        self.variant = variant
        self.deal_number = number
        self.pack = () if isinstance(start, Position) else tuple(start)

    @classmethod
    def deal(cls, game: str, deal: int | str | None = None, **options: int | str) -> Self:
        """Deal a game by its id or any of its names. Without a number, one is picked at random.

        >>> Game.deal("Der Zopf", "#12,345", redeals=1)
        <Game braid, deal 12345, move 0>

        The numbers are PySolFC's. Raises SetupError for a bad name, number or option.
        """
        variant = find_variant(game)
        rules = variant.rules(options)
        number = random_deal() if deal is None else deal_number(deal)
        return cls(variant, rules, shuffled_pack(rules, number), number)

    @classmethod
    def from_pack(cls, game: str, pack: Iterable[Card | str] | str, **options: int | str) -> Self:
        """Deal a game from cards, listed in the order that they are dealt.

        >>> dealt = Game.deal("fort", 1)
        >>> Game.from_pack("fort", dealt.pack).position == dealt.position
        True

        Fort's pack leaves out the eight cards that start its foundations. Raises SetupError
        unless the cards are exactly those that the game deals.
        """
        variant = find_variant(game)
        rules = variant.rules(options)
        if isinstance(pack, bytes) or not isinstance(pack, Iterable):
            raise TypeError(f"A pack is text or a list of cards, not {type(pack).__name__}.")
        cards = pack.split() if isinstance(pack, str) else pack
        return cls(variant, rules, checked_pack(rules, cards), None)

    @classmethod
    def from_record(cls, record: str | bytes) -> Self:
        r"""Replay a record. Raises RecordError with the line and the cause.

        >>> Game.from_record("game: braid\ndeal: 7\nmoves: draw draw")
        <Game braid, deal 7, move 2>

        This takes the record, not a file's name. Pass `path.read_bytes()`, which leaves the
        encoding to the reader.
        """
        parsed = read_record(record)
        game = cls(parsed.variant, parsed.rules, parsed.start, parsed.deal_number)
        for line, event in parsed.events:
            try:
                if isinstance(event, Move):
                    game.play(event)
                else:
                    game.reveal(*event)
            except IllegalMove as error:
                fault = Refusal.ILLEGAL_MOVE.fault(
                    number=game.move_count + 1, move=event, refusal=error.fault
                )
                raise RecordError(line, fault) from None
            except InputError as error:
                raise RecordError(line, error.fault or str(error)) from None
        return game

    def to_record(self) -> str:
        """The game as text, which `from_record` reads.

        >>> game = Game.deal("braid", 7, redeals=1)
        >>> game.play("draw")
        >>> print(game.to_record(), end="")
        game: braid
        deal: 7
        options: redeals=1
        moves:
        draw

        Undone moves are left out, and each move is read back as an undo step of its own.
        """
        start: str | Sequence[Card] | Position = self.deal_number or self.pack
        if not self.deal_number and (not self.pack or UNKNOWN in self.pack):
            start = self._positions[0]
        return write_record(self.id, start, self.options, self.moves)

    @property
    def id(self) -> str:
        """The game's id, by whichever name it was dealt.

        >>> Game.deal("Backbone +", 1).id
        'backbone-plus'
        """
        return self.variant.id

    @property
    def options(self) -> dict[str, int]:
        """Only those options that differ from this game's standard rules.

        >>> Game.deal("braid", 7, redeals=1, decks=2).options
        {'redeals': 1}
        """
        return self.variant.custom_options(self.position.rules)

    def unseen_counts(self) -> dict[str, int]:
        """For each face-down pile, how many of its cards, from the bottom, have never shown.

        >>> game = Game.deal("casket", 1)
        >>> game.unseen_counts()
        {'s': ..., 'j': 13}

        After the first round the whole stock has shown, also in a game that starts there.
        """
        positions = self.positions
        start = positions[0]
        return {
            # A card shows before it leaves its pile, so the unseen are those hidden all along.
            name: min(position.hidden_count(name) for position in positions)
            for name in start.piles
            if start.hidden_count(name) and (name != "s" or start.round == 1)
        }

    def seen(self) -> Self:
        """A copy with no deal number, in which each card that has never shown is `??`.

        >>> game = Game.deal("braid", 7)
        >>> game.play("draw")
        >>> game.seen().positions[0].piles["s"][-3:]
        (<Card ??>, <Card ??>, <Card ...>)

        A card that has shown stays known when it is face down again. Undone moves count as never
        played. A draw in the copy turns up `??`: to look ahead, play in a `sample`.
        """
        return self._replayed(self._seen_cards())

    def sample(self, seed: int | str | None = None) -> Self:
        """A copy that agrees with all that has shown, with the other cards dealt at random.

        >>> game = Game.deal("braid", 7)
        >>> guess = game.sample(1)
        >>> guess.seen().position == game.seen().position, guess.position == game.position
        (True, False)

        Every order of those cards is equally likely. The result depends only on the seed and on
        what has shown, so `game.seen().sample(1)` is the same. With no seed, it is new each time.
        """
        cards = self._seen_cards()
        unknown = list(self._start_with(cards).unknown_cards())
        Random(None if seed is None else str(seed)).shuffle(unknown)
        return self._replayed(
            [
                numbered_card(unknown.pop().code, serial) if card is UNKNOWN else card
                for serial, card in enumerate(cards)
            ]
        )

    def reveal(self, pile: str, card: Card | str) -> None:
        r"""Say which card the `??` on top of a pile is, as after a draw at a table of real cards.

        >>> game = Game.from_record("game: braid\nposition:\nf1: 5C\nh1: 9D")
        >>> game.play("draw")
        >>> game.position.unknown_tops()
        ['w']
        >>> game.reveal("w", "6C")
        >>> game.play("w-f1")

        The card is then known in the whole history and in the record, and `undo` doesn't forget it.
        Raises SetupError if another card or none shows there, or all copies of it lie elsewhere.
        """
        name, named, position = str(pile).lower(), Card.parse(str(card)), self.position
        if name not in position.piles:
            raise SetupError.because(Refusal.NO_SUCH_PILE, text=excerpt(pile))
        if position.piles[name][position.hidden_count(name) :][-1:] == (named,):
            return
        if name not in position.unknown_tops():
            raise SetupError.because(Refusal.NOTHING_TO_REVEAL, name=name)
        if named not in position.unknown_cards():
            decks = position.rules.decks
            raise SetupError.because(Refusal.EXTRA_COPY, name=name, card=named, decks=decks)
        # Number the unknown cards and replay, to find where this one lay at the start.
        cards = self._cards()
        traced = [UnknownCard(at) if each is UNKNOWN else each for at, each in enumerate(cards)]
        serial = self._replayed(traced).position.piles[name][-1].serial
        cards[serial] = numbered_card(named.code, serial)
        self._restart_with(cards)

    def _cards(self) -> list[Card]:
        """The pack, or else the first position's cards. A known card's serial is its index."""
        start = self._positions[0]
        return list(self.pack) or [card for pile in start.piles.values() for card in pile]

    def _seen_cards(self) -> list[Card]:
        piles = self._positions[0].piles
        counts = self.unseen_counts()
        unseen = {card.serial for name, count in counts.items() for card in piles[name][:count]}
        return [UNKNOWN if card.serial in unseen else card for card in self._cards()]

    def _start_with(self, cards: Sequence[Card]) -> Position:
        """The first position, with these cards in place of `_cards()`."""
        start, rest = self._positions[0], iter(cards)
        if self.pack:
            return start.rules.deal(cards)
        piles = start.piles.items()
        return start.with_piles({name: tuple(islice(rest, len(pile))) for name, pile in piles})

    def _restart_with(self, cards: Sequence[Card]) -> None:
        start = self._start_with(cards)
        self._positions = list(accumulate(self._moves, Position.play, initial=start))
        self.pack = tuple(cards) if self.pack else ()

    def _replayed(self, cards: Sequence[Card]) -> Self:
        """A copy with other cards, and without what would give ours away: its number, its redo."""
        game = copy(self)
        game.deal_number = None
        del game._moves[self.move_count :], game._step_ends[self._step + 1 :]
        game._restart_with(cards)
        return game

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    def __repr__(self) -> str:
        origin = self.deal_number or ("from a pack" if self.pack else "from a position")
        return f"<Game {self.id}, deal {origin}, move {self.move_count}>"
