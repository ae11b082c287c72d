"""Games recorded from other programs, kept beside the checkout rather than in it."""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "conformance"


@cache
def _read(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"the conformance data ({name}) is not beside this checkout")
    with gzip.open(path, "rt") as lines:
        return [json.loads(line) for line in lines]


def verdicts():
    return _read("verdicts.jsonl.gz")


def pysolfc_games():
    return _read("pysolfc.jsonl.gz")
