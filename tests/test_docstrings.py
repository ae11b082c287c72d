"""Every public name has a docstring with an example, and every example runs.

`-k "not kernels"` leaves out the examples that need compiled code.
"""

import doctest
import inspect
from functools import cached_property
from importlib import import_module

import pytest

import backbone
import backbone.survey
from backbone.engine.history import History
from backbone.players.fair import MoveChance
from backbone.wording.library.hint import Hint
from backbone.wording.library.review import Drop
from tools import PACKAGE

EXPORTED = {
    name: getattr(package, name)
    for package in (backbone, backbone.survey)
    for name in package.__all__
}
RETURNED = {kind.__name__: kind for kind in (Drop, Hint, MoveChance)}
INHERITED = {"History": History}
MEMBER_KINDS = (property, cached_property, classmethod, staticmethod)
WITH_EXAMPLES = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(PACKAGE.rglob("*.py"))
    if ">>>" in path.read_text(encoding="utf-8")
]


def without_an_example(names):
    """Those of these names, and of their public methods and properties, that lack one."""
    for name, value in names.items():
        members = vars(value) if inspect.isclass(value) else {}
        documented = {name: value} | {
            f"{name}.{key}": member
            for key, member in members.items()
            if not key.startswith("_")
            and (inspect.isfunction(member) or isinstance(member, MEMBER_KINDS))
        }
        yield from (key for key, each in documented.items() if ">>>" not in (each.__doc__ or ""))


def test_a_name_without_an_example_is_found():
    class Sample:
        """>>> 1"""

        def method(self):
            """Words alone."""

        @property
        def field(self): ...

        def _private(self): ...

    found = without_an_example({"Sample": Sample, "function": lambda: None})
    assert list(found) == ["Sample.method", "Sample.field", "function"]


def test_every_public_name_has_an_example():
    assert list(without_an_example(EXPORTED | RETURNED | INHERITED)) == []


def case_name(module):
    return module if module.startswith(("backbone.engine", "backbone.gym")) else f"kernels-{module}"


@pytest.mark.parametrize("module", WITH_EXAMPLES, ids=case_name)
def test_the_examples_run(module, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    imported = import_module(module)
    found = doctest.testmod(imported, globs=EXPORTED | vars(imported), optionflags=doctest.ELLIPSIS)
    assert (found.failed, found.attempted > 0) == (0, True)
