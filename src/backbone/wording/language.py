"""The language being spoken, and its sentences. Each language is one file in `languages/`."""

import gettext
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import polib

FOLDER = Path(__file__).with_name("languages")
ENGLISH = "en"  # the source's own language, which has no file

_UNTRANSLATED = gettext.NullTranslations()
_spoken = ContextVar("translations", default=_UNTRANSLATED)


def language_files() -> dict[str, Path]:
    """Each translation's file by its code, spelt as browsers spell it: `pt_BR.po` is "pt-BR"."""
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


@cache
def read_catalogue(path: Path) -> polib.POFile:
    return polib.pofile(path.read_text(encoding="utf-8-sig"))


@cache
def _translations(path: Path) -> gettext.NullTranslations:
    return gettext.GNUTranslations(io.BytesIO(read_catalogue(path).to_binary()))


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Word everything within in this language: "de" or "de-AT". Any other is English."""
    files = {known.lower(): path for known, path in language_files().items()}
    wanted = (code or ENGLISH).lower().replace("_", "-")
    path = files.get(wanted) or files.get(wanted.partition("-")[0])
    token = _spoken.set(_translations(path) if path else _UNTRANSLATED)
    try:
        yield
    finally:
        _spoken.reset(token)


def translated(message: str, /, **parts: object) -> str:
    """A message that is held as data, with its `{named}` parts filled in."""
    return _filled(_spoken.get().gettext(message), parts)


_ = translated  # for a message written out at the call, which is how extraction finds it


def ngettext(one: str, many: str, count: int, /, **parts: object) -> str:
    """The sentence that suits `count`, which fills `{count}`."""
    return _filled(_spoken.get().ngettext(one, many, count), {"count": count, **parts})


def pgettext(context: str, message: str, /, **parts: object) -> str:
    """A message whose translation depends on where it stands."""
    return _filled(_spoken.get().pgettext(context, message), parts)


class _Number(int):
    """Groups its digits as the language does, where a message asks for `{number:,}`."""

    def __format__(self, style: str) -> str:
        digits = format(int(self), style)
        return digits.replace(",", pgettext("between thousands", ",")) if style else digits


def _filled(text: str, parts: dict[str, object]) -> str:
    return text.format_map({name: _Number(p) if type(p) is int else p for name, p in parts.items()})
