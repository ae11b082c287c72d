"""The language being spoken, and its sentences. Each language is one file in `languages/`."""

import gettext
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import TypeVarTuple

import polib

FOLDER = Path(__file__).with_name("languages")
ENGLISH = "en"  # the source's own language, which has no file

Arguments = TypeVarTuple("Arguments")

_UNTRANSLATED = gettext.NullTranslations()
_current = ContextVar("translations", default=_UNTRANSLATED)


@cache
def language_files() -> dict[str, Path]:
    """Each translation's file by its code, spelt as browsers spell it: `pt_BR.po` is "pt-BR"."""
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


@cache
def read_catalogue(path: Path) -> polib.POFile:
    return polib.pofile(path.read_text(encoding="utf-8-sig"))


@cache
def _translations(path: Path) -> gettext.NullTranslations:
    return gettext.GNUTranslations(io.BytesIO(read_catalogue(path).to_binary()))


def _file_for(wanted: str) -> Path | None:
    files = {code.lower(): path for code, path in language_files().items()}
    for tag in re.findall("[a-z]{2,3}(?:-[a-z0-9]+)?", wanted[:200].lower().replace("_", "-")):
        language = tag.partition("-")[0]
        if (path := files.get(tag) or files.get(language)) or language == ENGLISH:
            return path
    return None


@contextmanager
def using_language(wanted: str | None) -> Iterator[None]:
    """Word everything within in the first that we have of "de", or "fr,de-AT;q=0.9", or English."""
    path = _file_for(wanted or "")
    token = _current.set(_translations(path) if path else _UNTRANSLATED)
    try:
        yield
    finally:
        _current.reset(token)


def cached_per_language(function: Callable[[*Arguments], str]) -> Callable[[*Arguments], str]:
    """Keeps each language's answers, for words that every move asks for again."""
    by_language = lru_cache(maxsize=2048)(lambda translations, *arguments: function(*arguments))

    @wraps(function)
    def cached(*arguments: *Arguments) -> str:
        return by_language(_current.get(), *arguments)

    return cached


def translated(message: str, /, **parts: object) -> str:
    """A message that is held as data, with its `{named}` parts filled in."""
    return _filled(_current.get().gettext(message), parts)


_ = translated  # for a message written out at the call, which is how extraction finds it


def ngettext(one: str, many: str, count: int, /, **parts: object) -> str:
    """The sentence that suits `count`, which fills `{count}`."""
    return _filled(_current.get().ngettext(one, many, count), {"count": count, **parts})


def pgettext(context: str, message: str, /, **parts: object) -> str:
    """A message whose translation depends on where it stands."""
    return _filled(_current.get().pgettext(context, message), parts)


class _Number(int):
    """Groups its digits as the language does, where a message asks for `{number:,}`."""

    def __format__(self, style: str) -> str:
        digits = format(int(self), style)
        return digits.replace(",", pgettext("between thousands", ",")) if style else digits


def _filled(text: str, parts: dict[str, object]) -> str:
    return text.format_map({name: _Number(p) if type(p) is int else p for name, p in parts.items()})
