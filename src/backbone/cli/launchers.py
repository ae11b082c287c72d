"""Each system's kind of icon. All of them run `desktop`, with this Python and this data folder."""

import os
import plistlib
import re
import shlex
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from backbone.cli.windows_link import write_link

_ICONS = Path(__file__).parent / "icons"
_ABOUT = "Patience games with a real solver"


@dataclass
class Launcher(ABC):
    home: Path
    words: list[str]

    @abstractmethod
    def in_menu(self) -> Path:
        """Where the icon goes."""

    @abstractmethod
    def write(self, path: Path) -> None:
        """Make the icon."""

    def copy_to_desktop(self, path: Path) -> None:
        shutil.copy(self.in_menu(), path)

    def install(self) -> list[Path]:
        in_menu, on_desktop = self._places()
        self.remove()
        in_menu.parent.mkdir(parents=True, exist_ok=True)
        self.write(in_menu)
        if not on_desktop.parent.is_dir() or on_desktop.parent == Path.home():
            return [in_menu]
        self.copy_to_desktop(on_desktop)
        return [in_menu, on_desktop]

    def remove(self) -> list[Path]:
        present = [path for path in self._places() if os.path.lexists(path)]
        for path in present:
            self.erase(path)
        return present

    def erase(self, path: Path) -> None:
        path.unlink()

    def arguments(self, words: list[str]) -> list[str]:
        return ["-P", "-m", "backbone.cli.desktop", str(self.home), *words]

    def _places(self) -> tuple[Path, Path]:
        return self.in_menu(), platformdirs.user_desktop_path() / self.in_menu().name


class DesktopEntry(Launcher):
    """Linux, and others that follow freedesktop.org."""

    def in_menu(self) -> Path:
        return platformdirs.user_data_path() / "applications" / "backbone-solitaire.desktop"

    def write(self, path: Path) -> None:
        lines = [
            *("[Desktop Entry]", "Type=Application", "Name=Backbone", f"Comment={_ABOUT}"),
            f"Icon={_escaped(str(_ICONS / 'backbone.png'))}",
            f"TryExec={_escaped(sys.executable)}",
            f"Exec={self._exec(self.words)}",
            *("Terminal=false", "StartupNotify=false", "Categories=Game;CardGame;"),
            *("Keywords=patience;solitaire;", "Actions=stop;", ""),
            *("[Desktop Action stop]", "Name=Stop Backbone", f"Exec={self._exec(['stop'])}", ""),
        ]
        path.write_text("\n".join(lines), "utf-8", "surrogateescape")
        path.chmod(0o755)

    def copy_to_desktop(self, path: Path) -> None:
        super().copy_to_desktop(path)
        with suppress(OSError, subprocess.SubprocessError):  # or else GNOME asks first
            trust = ["gio", "set", str(path), "metadata::trusted", "true"]
            subprocess.run(trust, capture_output=True, timeout=10, check=False)

    def _exec(self, words: list[str]) -> str:
        quoted = (
            '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'
            for word in (sys.executable, *self.arguments(words))
        )
        return _escaped(" ".join(quoted))


class MacApplication(Launcher):
    _ID = "backbone-solitaire.launcher"

    def in_menu(self) -> Path:
        return Path.home() / "Applications" / "Backbone.app"

    def write(self, path: Path) -> None:
        contents = path / "Contents"
        for folder in ("MacOS", "Resources"):
            (contents / folder).mkdir(parents=True)
        shutil.copy(_ICONS / "backbone.icns", contents / "Resources")
        info = {
            "CFBundleName": "Backbone",
            "CFBundleIdentifier": self._ID,
            "CFBundlePackageType": "APPL",
            "CFBundleExecutable": "Backbone",
            "CFBundleIconFile": "backbone.icns",
            "LSArchitecturePriority": ["arm64", "x86_64"],  # or a script asks for Rosetta
            "LSUIElement": True,
        }
        (contents / "Info.plist").write_bytes(plistlib.dumps(info))
        missing = 'display alert "Backbone is no longer installed. Install it again."'
        command = shlex.join([sys.executable, *self.arguments(self.words)])
        script = contents / "MacOS" / "Backbone"
        script.write_text(
            "#!/bin/sh\n"
            f"[ -x {shlex.quote(sys.executable)} ] || exec osascript -e '{missing}'\n"
            "# In the background, since a click on a running application starts nothing.\n"
            f"nohup {command} >/dev/null 2>&1 &\n",
            "utf-8",
            "surrogateescape",
        )
        script.chmod(0o755)

    def copy_to_desktop(self, path: Path) -> None:
        path.symlink_to(self.in_menu())

    def erase(self, path: Path) -> None:
        info = path / "Contents" / "Info.plist"
        if path.is_symlink():
            path.unlink()
        elif info.exists() and self._ID.encode() not in info.read_bytes():
            raise OSError(f"{path} is another program")
        else:
            shutil.rmtree(path)


class WindowsLink(Launcher):
    def in_menu(self) -> Path:
        roaming = platformdirs.user_data_path(roaming=True)
        return roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / "Backbone.lnk"

    def write(self, path: Path) -> None:
        windowless = Path(sys.executable).with_name("pythonw.exe")
        target = str(windowless) if windowless.exists() else sys.executable
        arguments = subprocess.list2cmdline(self.arguments(self.words))
        write_link(path, target, arguments, _ICONS / "backbone.ico", _ABOUT)


def this_system(home: Path, words: list[str]) -> Launcher:
    kinds: dict[str, type[Launcher]] = {"win32": WindowsLink, "darwin": MacApplication}
    return kinds.get(sys.platform, DesktopEntry)(home, words)


def _escaped(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r")
