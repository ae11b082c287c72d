"""What an icon runs: the command with no terminal. Output goes to a log, and trouble to a dialog.

    python -m backbone.cli.desktop DATA-FOLDER play

Until it can show an error it imports nothing that an upgrade of Python may have broken.
"""

import os
import subprocess
import sys
import traceback
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TextIO

LOG_NAME = "backbone.log"
_LONGEST_LOG_BYTES = 1_000_000
_WARNING_ON_TOP = 0x30 | 0x40000


def main(home: str, *words: str) -> int:
    os.environ["BACKBONE_HOME"] = home
    log = Path(home, LOG_NAME)
    sys.stdout = sys.stderr = _open_log(log)
    try:
        from backbone.cli import app, common

        common.alert_hooks.append(lambda text: show_dialog(text, log))
        return app.run(list(words))
    except Exception as error:
        traceback.print_exc()
        cause = f"{type(error).__name__}: {error}"
        show_dialog(f"Backbone could not run ({cause}). The details are in {log}", log)
        return 1


def show_dialog(text: str, log: Path) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Backbone", _WARNING_ON_TOP)
        return
    script = 'on run texts\ndisplay alert "Backbone" message (item 1 of texts)\nend run'
    for command in (
        ["osascript", "-e", script, text],
        ["zenity", "--warning", "--no-markup", "--title=Backbone", f"--text={text}"],
        ["kdialog", "--title", "Backbone", "--sorry", text],
        ["notify-send", "--urgency=critical", "Backbone", text],
        ["xmessage", "-center", text],
    ):
        with suppress(OSError):
            subprocess.run(command, check=False)
            return
    webbrowser.open(log.as_uri())


def _open_log(path: Path) -> TextIO:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG_BYTES:
            path.write_bytes(b"")
        return path.open("a", 1, "utf-8", "replace")
    except OSError:
        return Path(os.devnull).open("w", encoding="utf-8", errors="replace")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
