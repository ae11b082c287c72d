"""Say which Python to use, where this one can't run Backbone. It runs before any install."""

import platform
import sys

NUMBA_ENDS_ON_INTEL_MACS = (3, 14)


def advice(system: str, machine: str, version: "tuple[int, ...]") -> str:
    """An empty text where the version will do."""
    if version < (3, 11):
        need = "Backbone needs Python 3.11 or later."
    elif (system, machine) == ("darwin", "x86_64") and version >= NUMBA_ENDS_ON_INTEL_MACS:
        need = "On an Intel Mac, Backbone needs Python 3.11 to 3.13."
    else:
        return ""
    return f"{need} Install Python 3.13, and add PYTHON=python3.13 to the make command."


if __name__ == "__main__":
    sys.exit(advice(sys.platform, platform.machine(), sys.version_info[:2]) or 0)
