"""The faults that scripts/break_rules.py makes still fit the source and the tests."""

import re
import runpy
from pathlib import Path

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "break_rules.py"))


def test_each_fault_can_be_made_and_names_a_test():
    faults = list(SCRIPT["faults"]())
    assert faults
    for fault in faults:
        compile(SCRIPT["broken_source"](fault), fault.file, "exec")
        module, name = re.match(r"(.+)::(\w+)", fault.test).groups()
        assert f"def {name}(" in (SCRIPT["TESTS"] / module).read_text(encoding="utf-8"), fault
