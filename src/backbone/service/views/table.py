"""What the page is told about a position. Hidden cards are only ever counted."""

from collections import defaultdict
from typing import Literal, TypedDict, cast

from backbone.engine import Card, Game, Kind, Pile, Position, assist
from backbone.engine.cards import UNKNOWN, wrap_rank
from backbone.engine.options import format_options
from backbone.service.layouts import arrangements
from backbone.service.layouts.canvas import Arrangement
from backbone.service.views.guided import GuidedStep, guided_step
from backbone.service.views.real_table import Asking
from backbone.store import Help, SavedGame
from backbone.wording import empty_place, game_name, options_text, pile_onto, pile_title, rank_mark

_IDS_A_PILE = 200


class Place(TypedDict):
    mark: str
    note: str
    words: str
    suit: str | None


class PileView(TypedDict):
    name: str
    kind: str
    label: str  # in English, with its number
    title: str  # for a screen reader
    onto: str  # "to the waste"
    hidden: int  # cards under the visible ones
    cards: list[tuple[int, str]]  # ids and faces, bottom first
    place: Place | None  # what it takes, while it is empty
    builds: int  # for a foundation, 1 up or -1 down


class View(TypedDict):
    game: str
    name: str
    deal: str | None
    options: dict[str, int | bool]  # those that differ from the standard rules
    options_text: str
    options_words: str
    arrangements: list[Arrangement]
    piles: list[PileView]
    move_count: int
    score: int
    card_count: int
    round: int
    rounds: int
    base_rank: str | None
    direction: int


class Moves(TypedDict):
    stock_move: str | None
    shifts: list[tuple[str, int, str]]  # every legal card move: source, count and target
    home: dict[str, str]  # where a double tap sends each pile's card
    choices: list[str]  # piles whose card the player must send home for themselves
    only: dict[str, str]  # each pile's target, where just one is useful


class Table(View, Moves):
    id: int
    revision: int
    level: str
    state: Literal["playing", "won", "stuck"]
    can_undo: bool
    can_redo: bool
    can_finish: bool
    seconds: float
    helped: bool
    imported: bool
    untouched: bool  # no move has been made in this attempt
    timed: bool  # whether time spent here goes on its clock
    guided: GuidedStep | None
    real: Asking | None  # only for the table of real cards


def table_view(saved: SavedGame) -> Table:
    """A game in play."""
    game, position = saved.game, saved.game.position
    return {
        **position_view(game, position, game.move_count),
        **move_view(position),
        "id": saved.id,
        "revision": saved.revision,
        "level": saved.level,
        "state": game.state,
        "can_undo": game.can_undo,
        "can_redo": game.can_redo,
        "can_finish": bool(assist.finishing_moves(position)),
        "seconds": saved.seconds,
        "helped": bool(saved.help),
        "imported": Help.IMPORTED in saved.help,
        "untouched": not saved.entry.listed,
        "timed": saved.is_under_way,
        "guided": guided_step(saved),
        "real": None,
    }


def position_view(game: Game, position: Position, move_count: int) -> View:
    """A position to look at."""
    rules = position.rules
    return {
        "game": game.id,
        "name": game_name(game.variant),
        "deal": game.deal_number,
        "options": game.options,
        "options_text": format_options(game.options),
        "options_words": options_text(game.variant, game.options),
        "arrangements": arrangements(rules),
        "piles": [_pile_view(position, pile, n) for n, pile in enumerate(rules.piles.values())],
        "move_count": move_count,
        "score": position.score,
        "card_count": rules.card_count,
        "round": position.round,
        "rounds": rules.redeals + 1,
        "base_rank": rank_mark(position.base_rank) if position.base_rank else None,
        "direction": position.direction,
    }


def _pile_view(position: Position, pile: Pile, number: int) -> PileView:
    cards, hidden = position.piles[pile.name], position.hidden_count(pile.name)
    return {
        "name": pile.name,
        "kind": pile.kind,
        "label": pile.label,
        "title": pile_title(position.rules, pile),
        "onto": pile_onto(position.rules, pile),
        "hidden": hidden,
        # A card's id is its place in the pack, which says nothing about any other card.
        # An unknown card has no such place, and goes by where it lies.
        "cards": [
            (-1 - at - _IDS_A_PILE * number if card is UNKNOWN else card.serial, str(card))
            for at, card in enumerate(cards[hidden:])
        ],
        "place": None if cards else cast("Place", empty_place(position, pile)._asdict()),
        "builds": _building_way(position, pile) if cards and pile.kind is Kind.FOUNDATION else 0,
    }


def _building_way(position: Position, pile: Pile) -> int:
    """1 if a foundation goes up from its top card, -1 if down, and 0 if neither or either."""
    codes = position.rules.intake(position, pile).codes
    if len(codes) != 1:
        return 0
    rank = position.piles[pile.name][-1].rank
    return 1 if Card.from_code(min(codes)).rank == wrap_rank(rank + 1) else -1


def move_view(position: Position) -> Moves:
    """The legal moves, and what a double tap or a single tap on each pile would do."""
    legal = position.legal_moves()
    useful = defaultdict(list)
    for move in assist.useful_moves(position):
        useful[move.source].append(move.target)
    homes = {move.source: move.target for move in assist.home_moves(position)}
    choices = {move.source for move in assist.foundation_moves(position)} - homes.keys()
    on_foundations = position.rules.names(Kind.FOUNDATION)
    return {
        "stock_move": next((str(move) for move in legal if not move.target), None),
        "shifts": [(move.source, 1, move.target) for move in legal if move.target]
        + list(assist.legal_runs(position)),
        "home": homes,
        "choices": sorted(choices),
        "only": {
            source: targets[0]
            for source, targets in useful.items()
            if len(targets) == 1 and source not in choices and source not in on_foundations
        },
    }
