"""Install the browsers that the tests drive. With `--plan`, only say what would be installed.

A browser that can't be had here is no error: the tests that need it skip, or in CI fail.
"""

import os
import shutil
import subprocess
import sys

CHROMIUM = "chromium-headless-shell"
# Each program, and the Debian packages that bring it.
PACKAGES = {
    CHROMIUM: ("chromium-headless-shell", "fonts-dejavu-core"),
    "firefox-esr": ("firefox-esr",),
    "WebKitWebDriver": ("webkit2gtk-driver",),
    "Xvfb": ("xvfb",),
}
SUDO = ("sudo", "--non-interactive")


def succeeds(*command: str, quietly: bool = False) -> bool:
    if not shutil.which(command[0]):
        return False
    return subprocess.run(command, check=False, capture_output=quietly).returncode == 0


def missing() -> list[str]:
    return [program for program in PACKAGES if not shutil.which(program)]


def can_use_apt() -> bool:
    """Whether this is Debian or a relative, and root can be had without asking for a password."""
    if not shutil.which("apt-get"):
        return False
    return os.geteuid() == 0 or succeeds(*SUDO, "true", quietly=True)


def say_plan() -> None:
    if missing() and can_use_apt():
        packages = ", ".join(name for program in missing() for name in PACKAGES[program])
        print(f"Will install with apt, as root: {packages}.")
    elif CHROMIUM in missing():
        print("Will download Playwright's Chromium into your user's cache.")


def install() -> None:
    if missing() and can_use_apt():
        root = () if os.geteuid() == 0 else SUDO
        apt = (*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
        succeeds(*apt, "update")
        for program in missing():  # one at a time, as a system may lack some of them
            succeeds(*apt, "install", "--yes", "--no-install-recommends", *PACKAGES[program])
    for program in missing():
        playwright = (sys.executable, "-m", "playwright", "install", "chromium")
        if not (program == CHROMIUM and succeeds(*playwright)):
            print(f"No {program}: the tests that need it will skip.")


if __name__ == "__main__":
    say_plan() if sys.argv[1:] == ["--plan"] else install()
