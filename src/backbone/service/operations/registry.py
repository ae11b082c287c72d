"""The one list of operations, and calling one with JSON. The server and the site both use it."""

from collections.abc import Awaitable, Callable
from functools import cache
from typing import Any, Literal, TypedDict, get_type_hints

import msgspec

from backbone.coach.worker.client import CoachAbsent, Dropped
from backbone.engine import IllegalMove, RecordError, SetupError
from backbone.service.context import Service
from backbone.service.dealer import Preparing
from backbone.service.operations import (
    catalogue,
    coaching,
    course,
    daily,
    dealing,
    friends,
    guided,
    importing,
    looking,
    playing,
    practising,
    progress,
    real_table,
    reports,
    results,
    reviewing,
    settings,
)
from backbone.store import Stale, StoreError, Unreadable
from backbone.store.backup import BadBackup
from backbone.wording import _, explain, using_language

Operation = Callable[[Service, Any], Awaitable[Any]]

_ALL: list[Operation] = [
    *(dealing.open_link, dealing.open_game, dealing.resume, dealing.take_over),
    *(dealing.deal, dealing.deal_again, dealing.find_deal, dealing.prepare_deal),
    *(importing.import_record, playing.act, playing.check_in, settings.change_settings),
    *(looking.look, looking.timeline, looking.record, catalogue.catalogue, catalogue.guide),
    *(coaching.hint, coaching.outlook, coaching.winning_line),
    *(coaching.compare, coaching.why_not, coaching.wait_for_coach),
    *(guided.start_guided, guided.rejoin_guided, guided.leave_guided, daily.calendar),
    *(friends.share, friends.friends_games, friends.open_message),
    *(friends.duel, friends.both_tables),
    *(reviewing.review, reviewing.chances, reviewing.rescue, reviewing.reminder),
    *(reviewing.seen_stock, course.course, course.lesson),
    *(practising.pick_set, practising.pose_exercise, practising.set_result),
    *(practising.find_mistakes, practising.try_move, practising.show_answer),
    *(reports.prepare_report, reports.report, reports.explain_choice, reports.judge_older),
    *(progress.progress, progress.start_afresh, progress.undo_fresh_start),
    *(results.statistics, results.history, results.back_up, results.restore),
    *(real_table.last_real_table, real_table.begin_real_table),
    *(real_table.answer_real_table, real_table.leave_real_table),
]
OPERATIONS = {operation.__name__: operation for operation in _ALL}

FailureKind = Literal[
    "refusal", "invalid", "stale", "storage", "preparing", "dropped", "absent", "out of reach"
]
# The first that fits is taken.
FAILURES: dict[type[Exception], FailureKind] = {
    IllegalMove: "refusal",
    SetupError: "invalid",
    RecordError: "invalid",
    BadBackup: "invalid",
    Unreadable: "invalid",
    msgspec.DecodeError: "invalid",
    Stale: "stale",
    StoreError: "storage",
    Preparing: "preparing",
    Dropped: "dropped",
    CoachAbsent: "absent",
    dealing.OutOfReach: "out of reach",
}


class Failure(TypedDict):
    kind: FailureKind
    message: str


def failure(error: Exception) -> Failure:
    """What the page is told of an error that `FAILURES` lists."""
    kind = next(kind for expected, kind in FAILURES.items() if isinstance(error, expected))
    message = explain(error)
    if kind == "stale":
        message = _("This game has moved on in another window.")
    elif isinstance(error, msgspec.DecodeError):
        message = _("Backbone can't use what was entered: {detail}", detail=message)
    return Failure(kind=kind, message=message.encode(errors="replace").decode())


async def call(service: Service, name: str, request: bytes, language: str = "en") -> bytes:
    """Gives `{"result": …}` or `{"failure": {"kind", "message"}}`."""
    with using_language(language):
        try:
            operation, arguments = _decoded(name, request)
            result = await real_table.route(service, operation, arguments)
            return msgspec.json.encode({"result": result})
        except tuple(FAILURES) as error:
            return msgspec.json.encode({"failure": failure(error)})


@cache
def _request_type(name: str) -> Any:
    return get_type_hints(OPERATIONS[name])["request"]


def _decoded(name: str, request: bytes) -> tuple[Operation, object]:
    if name not in OPERATIONS:
        raise msgspec.DecodeError("There is no such operation.")
    try:
        return OPERATIONS[name], msgspec.json.decode(request, type=_request_type(name))
    except (UnicodeDecodeError, RecursionError) as error:
        raise msgspec.DecodeError("The request is not JSON.") from error
