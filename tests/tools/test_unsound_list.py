"""The faults that tools/checks/break_rules.py makes still fit the source and the tests."""

import re

from tools.checks import break_rules


def test_each_fault_can_be_made_and_names_a_test():
    faults = list(break_rules.faults())
    assert faults
    for fault in faults:
        compile(break_rules.broken_source(fault), fault.file, "exec")
        module, name = re.match(r"(.+)::(\w+)", fault.test).groups()
        assert f"def {name}(" in (break_rules.TESTS / module).read_text(encoding="utf-8"), fault
