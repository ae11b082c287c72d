"""Writes a Windows shortcut through the shell's Unicode interface, IShellLinkW.

The usual way, WScript.Shell, turns each letter outside the system's code page into "?". It then
can't save into the folder of a user whose name has one.
"""

import ctypes
from pathlib import Path
from typing import Any
from uuid import UUID

_SHELL_LINK = UUID("00021401-0000-0000-C000-000000000046")
_I_SHELL_LINK_W = UUID("000214F9-0000-0000-C000-000000000046")
_I_PERSIST_FILE = UUID("0000010B-0000-0000-C000-000000000046")
_IN_PROCESS = 1
# Each method's index in its interface's table.
_QUERY_INTERFACE, _RELEASE, _SAVE = 0, 2, 6
_SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 7, 11, 17, 20


def write_link(path: Path, target: str, arguments: str, icon: Path, description: str) -> None:
    """Raises OSError with Windows' own words if any step fails."""
    windows: Any = ctypes  # whose COM support exists only there

    def call(interface: ctypes.c_void_p, index: int, *values: object) -> None:
        types = [ctypes.c_wchar_p if isinstance(each, str) else ctypes.c_void_p for each in values]
        windows.WINFUNCTYPE(windows.HRESULT, *types)(index, f"method {index}")(interface, *values)

    com, link, file = windows.OleDLL("ole32"), ctypes.c_void_p(), ctypes.c_void_p()
    com.CoInitialize(None)
    com.CoCreateInstance(
        _SHELL_LINK.bytes_le, None, _IN_PROCESS, _I_SHELL_LINK_W.bytes_le, ctypes.byref(link)
    )
    try:
        call(link, _SET_PATH, target)
        call(link, _SET_ARGUMENTS, arguments)
        call(link, _SET_ICON_LOCATION, str(icon), 0)
        call(link, _SET_DESCRIPTION, description)
        call(link, _QUERY_INTERFACE, _I_PERSIST_FILE.bytes_le, ctypes.byref(file))
        call(file, _SAVE, str(path), 1)
    finally:
        for interface in filter(None, (file, link)):
            call(interface, _RELEASE)
