"""Whatever is sent to an operation, the answer is a result or a reason, never a crash."""

import json
from datetime import date
from random import Random
from typing import get_type_hints

import pytest
from msgspec import inspect

from backbone.service import OPERATIONS
from tests.support.sampling import sample_shares
from tools.harness.wins import won_game

TEXTS = [
    *("", " ", "0", "-1", "7", "9" * 200, "é♠", "\x00", "{move}", "%s", "'; --", "../..", "?deal="),
    *("braid", "fort", "well", "redeals", "theme", "draw", "redeal", "w", "w-f1", "s-s", "f1-f1"),
]
WRONG = [None, True, -1, 0.5, 2**70, 1e300, "x", "\ud800", [], [[]], {}, {"": None}]
DAYS = [date.min, date(2026, 12, 1), date.max]


def example(kind, rng, table):
    """A value of this type, often at a limit, and now and then a value of another type."""
    if rng.random() < 0.03:
        return rng.choice(WRONG)
    match kind:
        case inspect.StructType():
            fields = [each for each in kind.fields if each.required or rng.random() < 0.5]
            values = {each.name: example(each.type, rng, table) for each in fields}
            real = {name: table[name] for name in ("id", "revision", "game") if name in values}
            return values | (real if rng.random() < 0.8 else {})
        case inspect.UnionType():
            return example(rng.choice(kind.types), rng, table)
        case inspect.LiteralType():
            return rng.choice(kind.values)
        case inspect.IntType() | inspect.FloatType():
            return rng.choice([0, 1, 2, 105, kind.le or 2**63])
        case inspect.DictType():
            return {rng.choice(TEXTS): example(kind.value_type, rng, table)}
        case inspect.VarTupleType():
            return [example(kind.item_type, rng, table) for _ in range(rng.randrange(3))]
        case inspect.StrType():
            return rng.choice(TEXTS)
        case inspect.BytesType():
            return rng.choice(["", "AAAA", "H4sI", "//4A", "Z2FtZTogZm9ydA=="])
        case inspect.DateType():
            return rng.choice(DAYS).isoformat()
        case inspect.BoolType():
            return rng.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(f"Give examples of {kind}.")


@sample_shares
def test_no_request_crashes_an_operation(start_server, share):
    server, rng, win = start_server(), Random(1), won_game("fort")
    for name, operation in OPERATIONS.items():
        kind = inspect.type_info(get_type_hints(operation)["request"])
        table = server.play(server.deal(win.id, win.deal_number), *win.moves[:3])
        for _ in range(int(40 * share)):
            request = json.dumps(example(kind, rng, table)).encode()
            answer = server.http.post(f"/operations/{name}", content=request)
            assert answer.status_code == 200, (name, request)
            assert "result" in answer.json() or answer.json()["failure"]["kind"], (name, request)
    assert "Traceback" not in server.stop()


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff\xfe\x00",
        b'{"game": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"game": "braid", "options": {"game": 1, "deal": 2}}',
        b'{"id": 1, "revision": 0, "action": "undo", "seconds": NaN}',
        pytest.param(b"[" * 100_000, id="deep"),
        pytest.param(b'{"game": "braid", "options": {"decks": 1' + b"0" * 5000 + b"}}", id="huge"),
    ],
)
def test_a_malformed_body_gets_a_reason_from_every_operation(server, body):
    for name in [*OPERATIONS, "no_such_operation"]:
        failure = server.send(name, body)["failure"]
        assert (failure["kind"], bool(failure["message"])) == ("invalid", True), name


@pytest.mark.parametrize(
    "path",
    [
        *("/static/%00", "/static/..%2f__init__.py", "/static/languages/x", "/%ff"),
        pytest.param("/static/" + "a" * 5000, id="long"),
    ],
)
def test_a_malformed_path_is_refused(server, path):
    assert server.http.get(path).status_code in (400, 404)
