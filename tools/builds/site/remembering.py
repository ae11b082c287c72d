"""Keeps the results of slow steps beside the compiled kernels, so that a second build is quick."""

import hashlib
import inspect
import pickle
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from backbone.kernels import cache
from tools.builds.site.folders import PYODIDE

Result = TypeVar("Result")


def remembered(make: Callable[..., Result]) -> Callable[..., Result]:
    """It is made again when its arguments, its module or Pyodide change."""

    @wraps(make)
    def recall(*arguments: Any) -> Result:
        recipe = inspect.getsource(inspect.getmodule(make) or make)
        inputs = repr((recipe, (PYODIDE / "package.json").read_bytes(), arguments))
        name = f"site-{make.__name__}-{hashlib.sha256(inputs.encode()).hexdigest()[:24]}"
        if not (data := cache.read(name)):
            cache.write(name, data := pickle.dumps(make(*arguments)))
        result: Result = pickle.loads(data)
        return result

    return recall
