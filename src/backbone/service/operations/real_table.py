"""Set up my table: its own operations, and what the others do when they are asked about it."""

from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any, Literal, TypedDict

from backbone.engine import Game, IllegalMove, Move, SetupError
from backbone.service import links
from backbone.service.context import Service
from backbone.service.operations import dealing, playing, settings
from backbone.service.operations.looking import resolve
from backbone.service.operations.requests import Choice, Moment, Request, Stored, Text, Whole
from backbone.service.real_table import stored
from backbone.service.real_table.draft import Draft, read_card
from backbone.service.real_table.entering import Entering
from backbone.service.real_table.following import Following
from backbone.service.views.real_table import draft_position, entering_view, following_view
from backbone.service.views.table import Table, position_view, table_view
from backbone.store import Stale, real_table
from backbone.wording import game_name
from backbone.wording import real_table as words

Operation = Callable[[Service, Any], Awaitable[Any]]

# These run as for any game. Every other that is not in `_REPLACED` is refused.
_WITH_UNKNOWN_CARDS = ("look", "record", "hint", "compare", "why_not", "seen_stock")
_WITH_EVERY_CARD = ("outlook", "winning_line")


class Answer(Request, frozen=True):
    revision: Whole
    action: (
        Literal["open", "card", "choose", "count", "skip", "remove", "add", "name more"]
        | Literal["check", "start", "correct"]
    )
    text: Text = ""  # the place to open, or the card
    number: int = 0  # the depth to open, the choice, or the count


class Begun(TypedDict):
    id: int
    name: str


async def last_real_table(service: Service, request: Request) -> Begun | None:
    """The table that can be gone back to, if any."""
    try:
        game = stored.game_of(stored.read(service.database)[1])
    except Stale:
        return None
    return Begun(id=real_table.ID, name=game_name(game.variant))


async def begin_real_table(service: Service, request: Choice) -> dealing.Opened:
    """Start entering a table. Undo brings back the one before."""
    variant, rules = request.resolved()
    draft = Draft.empty(variant.id, variant.custom_options(rules))
    stored.write(service.database, Entering.begin(draft))
    return _opened(service)


def follow(service: Service, game: Game) -> dealing.Opened:
    """Make a record's position the real table."""
    stored.write(service.database, Following(game.to_record()))
    return _opened(service)


async def leave_real_table(service: Service, request: Request) -> dealing.Opened:
    """Go back to the last game on the screen. The real table is kept."""
    return await dealing.open_link(service, dealing.Link())


async def answer_real_table(service: Service, request: Answer) -> playing.Acted:
    """Answer the question that the table asks, or turn to another."""
    with service.database.transaction(write=True):
        stage = stored.read(service.database, request.revision)[1]
        after = _entered(stage, request) if isinstance(stage, Entering) else _named(stage, request)
        is_step = request.action not in ("open", "add", "name more")
        stored.write(service.database, after, is_step=is_step or _cards(after) != _cards(stage))
    return _acted(service)


def _cards(stage: stored.Stage) -> object:
    return stage.draft if isinstance(stage, Entering) else stage.record


def _entered(stage: Entering, answer: Answer) -> stored.Stage:
    match answer.action:
        case "open":
            return stage.open(answer.text, max(0, answer.number))
        case "card":
            return stage.enter(read_card(answer.text))
        case "choose":
            return stage.choose(answer.number)
        case "count":
            return stage.count(answer.number)
        case "skip":
            return stage.skip()
        case "check":
            return stage.check()
        case "start":
            try:
                return Following.begin(stage.draft.to_game())
            except SetupError as error:
                raise SetupError(words.impossible(stage.draft.rules, error)) from None
    return stage.act(answer.action)


def _named(stage: Following, answer: Answer) -> stored.Stage:
    match answer.action:
        case "open":
            return stage.open(answer.text)
        case "card":
            return stage.enter(read_card(answer.text))
        case "correct":
            return Entering(Draft.of(stage.game))
    raise SetupError(words.not_asked())


def _table(service: Service) -> Table:
    database, saved = service.database, service.real_table_games.get(real_table.ID)
    stage = stored.read(database)[1]
    table = table_view(saved)
    table["can_undo"], table["can_redo"] = (real_table.can_step(database, by) for by in (-1, 1))
    table["untouched"] = False
    if isinstance(stage, Following):
        return table | {"real": following_view(stage)}
    table["piles"] = position_view(saved.game, draft_position(stage), 0)["piles"]
    for pile in table["piles"]:
        if pile["place"]:  # what it would take is not yet known
            pile["place"] |= {"mark": "", "note": ""}
    return table | {"real": entering_view(stage), "state": "playing", "can_finish": False}


def _opened(service: Service) -> dealing.Opened:
    saved = service.real_table_games.get(real_table.ID)
    real_table.put_in_front(service.database)
    service.coach.drop("game/")
    return dealing.opened(service, saved, None) | {"table": _table(service), "left": None}


def _acted(service: Service) -> playing.Acted:
    service.coach.drop(f"game/{real_table.ID}/")
    return playing.Acted(table=_table(service), order=[])


def _following(service: Service, revision: int | None) -> Following:
    stage = stored.read(service.database, revision)[1]
    if isinstance(stage, Entering):
        raise IllegalMove(words.still_entering())
    return stage


async def _act(service: Service, request: playing.Action) -> playing.Acted:
    database = service.database
    with database.transaction(write=True):
        stored.read(database, request.revision)
        if request.action in ("undo", "redo"):
            real_table.step(database, -1 if request.action == "undo" else 1)
        else:
            stage = _following(service, request.revision)
            moves = playing.moves_for(stage.game.position, request, auto_play=False)
            stored.write(database, stage.play(moves))
    return _acted(service)


async def _take_over(service: Service, request: Moment) -> dealing.Opened:
    with service.database.transaction(write=True):
        stage = _following(service, request.revision)
        if request.count not in (None, stage.game.move_count):
            raise SetupError(words.needs_the_deal())
        if request.line:
            stored.write(service.database, stage.play(list(map(Move.parse, request.line))))
    return _opened(service)


async def _resume(service: Service, request: Stored) -> dealing.Opened:
    return _opened(service)


async def _check_in(service: Service, request: playing.Clock) -> playing.News:
    revision, _state = real_table.current(service.database) or (None, None)
    return playing.News(revision=revision, settings=settings.current(service))


_REPLACED: dict[str, Operation] = {
    "act": _act,
    "take_over": _take_over,
    "resume": _resume,
    "check_in": _check_in,
}


async def route(service: Service, operation: Operation, request: object) -> Any:
    """Call any operation. One about the real table never reaches the stored games."""
    name, id = operation.__name__, getattr(request, "id", None)
    if isinstance(request, dealing.Link) and not links.parameters(request.link):
        is_wanted = id == real_table.ID or (not id and real_table.is_in_front(service.database))
        if is_wanted and await last_real_table(service, request):
            return _opened(service)
    if id != real_table.ID or isinstance(request, dealing.Link):
        return await operation(service, request)
    if name in _REPLACED:
        return await _REPLACED[name](service, request)
    if name == "deal_again":
        raise SetupError(words.no_restart())
    if name not in _WITH_UNKNOWN_CARDS + _WITH_EVERY_CARD or not isinstance(request, Moment):
        raise SetupError(words.needs_the_deal())
    apart = copy(service)
    apart.games = service.real_table_games
    if name == "record":  # of a table that is half entered too
        return await operation(apart, request)
    start = _following(service, request.revision).game.position
    position = resolve(apart, request).position
    # The coach can't play on from a card that it has turned up itself.
    is_blind = name != "look" and len(position.unknown_tops()) > len(start.unknown_tops())
    if is_blind or (name in _WITH_EVERY_CARD and position.unknown_cards()):
        raise SetupError(words.needs_every_card())
    return await operation(apart, request)
