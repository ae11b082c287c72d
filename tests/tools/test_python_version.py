import pytest

from tools.checks.python_version import advice


@pytest.mark.parametrize(
    ("system", "machine", "version", "will_do"),
    [
        ("darwin", "x86_64", (3, 13), True),
        ("darwin", "x86_64", (3, 14), False),
        ("darwin", "arm64", (3, 14), True),
        ("darwin", "arm64", (3, 9), False),  # the Python that comes with macOS
        ("linux", "x86_64", (3, 11), True),
        ("linux", "x86_64", (3, 14), True),
    ],
)
def test_it_names_a_python_that_works(system, machine, version, will_do):
    said = advice(system, machine, version)
    assert said == "" if will_do else "PYTHON=python3.13" in said
