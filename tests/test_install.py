"""The installed product serves its page from outside the checkout."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tools import PACKAGE, ROOT


def call(*words, **details):
    return subprocess.run(words, check=True, capture_output=True, text=True, **details).stdout


def wheel(folder):
    call(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the work tree as it stands, so that uncommitted changes are tested too."""
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@localhost")
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "Copy the source"]):
        call("git", *words, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize(
    ("make_source", "with_dependencies"),
    [
        (wheel, False),
        pytest.param(wheel, True, marks=pytest.mark.slow),
        pytest.param(git_url, False, marks=pytest.mark.slow),
    ],
)
def test_an_install_serves_the_page(make_source, with_dependencies, tmp_path, start_server):
    place = tmp_path / "venv"
    venv.create(place, symlinks=True)
    python = place / "bin" / "python"
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    source = make_source(tmp_path / "source")
    if with_dependencies:  # which proves that the declared ones suffice
        call(*pip, source)
    else:
        call(*pip, "--no-deps", source)
        (next(place.glob("lib/*/site-packages")) / "shared.pth").write_text(
            sysconfig.get_path("purelib")
        )
    installed = Path(call(python, "-c", "import backbone; print(backbone.__path__[0])").strip())
    assert installed.is_relative_to(place)
    sources = [path for path in PACKAGE.rglob("*.*") if "__pycache__" not in path.parts]
    assert [path for path in sources if not (installed / path.relative_to(PACKAGE)).exists()] == []

    server = start_server(command=[place / "bin" / "backbone"], cwd=tmp_path)
    linked = re.findall(r'"(static/[^"]+)"', server.http.get("/").text)
    assert {server.http.get(path).status_code for path in linked} == {200}
    assert server.on(server("open_link")["table"], "hint")["move"]
    assert server("deal", game="well", level="daily")["table"]["deal"]
