"""Games recorded from other programs, kept beside the checkout rather than in it."""

import gzip
import json
from functools import cache

import pytest

from tools import ROOT

FOLDER = ROOT.resolve().parent / "shared" / "conformance"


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
