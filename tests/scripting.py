"""The modules in scripts/, which import each other by their bare names."""

import sys
from importlib import import_module
from pathlib import Path

FOLDER = str(Path(__file__).parents[1] / "scripts")


def script(name):
    sys.path.insert(0, FOLDER)
    try:
        return import_module(name)
    finally:
        sys.path.remove(FOLDER)
