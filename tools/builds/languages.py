"""Bring every language's .po file up to date with the source, or start one.

    make languages [ARGS=CODE]

It lists what is still to be translated, and copies the games' names and the cards' letters to the
engine, which can't import the catalogues. See docs/developers/translating.md.
"""

import ast
import io
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

from backbone.engine import CATALOGUE
from backbone.wording.errors import fault_sentences
from backbone.wording.games import catalogue_sentences
from backbone.wording.language import FOLDER
from tools import PACKAGE

LITERALS = {"_": 1, "ngettext": 2, "pgettext": 2}  # how many strings each call starts with
STRING = r"""\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')\s*[,)]"""
JAVASCRIPT_CALL = re.compile(rf"(?<!function )\b(_|[np]gettext)\((?:{STRING}(?:{STRING})?)?")
NOTE = re.compile(r"(?:#|//) Translators: (.*)")
ENGINE_NAMES = PACKAGE / "engine" / "translated_names.py"
LETTERS = {1: ("A", "ace"), 11: ("J", "jack"), 12: ("Q", "queen"), 13: ("K", "king")}


class Call(NamedTuple):
    line: int
    function: str
    strings: list[str]


# Babel's own extractors pass over a call inside another's parts or inside an f-string, and
# over one whose message is not written out. These two miss none.
def python_calls(source: str) -> Iterator[Call]:
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name), arguments) if name in LITERALS:
                first = arguments[: LITERALS[name]]
                yield Call(
                    node.lineno, name, [a.value for a in first if isinstance(a, ast.Constant)]
                )


def javascript_calls(source: str) -> Iterator[Call]:
    for call in JAVASCRIPT_CALL.finditer(source):
        function, *strings = call.groups()
        given = [ast.literal_eval(text) for text in strings[: LITERALS[function]] if text]
        yield Call(source.count("\n", 0, call.start()) + 1, function, given)


def template() -> Catalog:
    """Every message of the source."""
    catalogue = Catalog()
    for text in fault_sentences():
        catalogue.add(text, locations=[("faults.py", None)])
    for text in catalogue_sentences():
        catalogue.add(text, locations=[("engine/catalogue.py", None)])
    for suffix, calls in ((".py", python_calls), (".js", javascript_calls)):
        for path in sorted(PACKAGE.rglob(f"*{suffix}")):
            source, name = path.read_text(encoding="utf-8"), path.relative_to(PACKAGE).as_posix()
            lines = ["", "", *source.splitlines()]
            for line, function, strings in sorted(calls(source)):
                if len(strings) != LITERALS[function]:
                    sys.exit(f"{name}:{line}: give {function}() its message as a plain string.")
                context = strings.pop(0) if function == "pgettext" else None
                catalogue.add(
                    tuple(strings) if function == "ngettext" else strings[0],
                    locations=[(name.removeprefix("page/"), None)],
                    auto_comments=NOTE.findall(lines[line]),  # on the line above the call
                    context=context,
                )
    return catalogue


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if isinstance(text, str | None) else list(text)


def named_parts(text: str) -> set[tuple[str, str | None]]:
    try:
        return {(name, style) for _, name, style, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return {("a stray brace", None)}


def problems(translation: Catalog, source: Catalog) -> Iterator[str]:
    """What is missing, stale, or has other named parts than its English."""

    def by_key(catalogue: Catalog) -> dict[tuple[str | None, ...], Message]:
        return {(each.context, *forms(each.id)): each for each in catalogue if each.id}

    wanted, given = by_key(source), by_key(translation)
    for key in given.keys() - wanted.keys():
        yield f"no longer used: {key[1]}"
    for key, english in wanted.items():
        message, parts = given.get(key), named_parts(forms(english.id)[-1])
        # A plural form may spell its count out, as in "one card".
        allowed = [parts, parts - {("count", "")}] if english.pluralizable else [parts]
        if not message or not all(forms(message.string)):
            yield f"not translated: {key[1]}"
        elif message.fuzzy:
            yield f"the English has changed: {key[1]}"
        elif any(named_parts(text) not in allowed for text in forms(message.string)):
            yield f"its named parts differ: {key[1]}"


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    """With a header that holds no dates, so that it changes only with the language."""
    header = {
        "Language": catalogue.locale_identifier,
        "Language-Team": catalogue.language_team,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = [catalogue.header_comment, 'msgid ""', 'msgstr ""']
    lines += [f'"{name}: {value}\\n"' for name, value in header.items()]
    body = io.BytesIO()
    write_po(body, catalogue, 0, omit_header=True, ignore_obsolete=True, include_previous=True)
    path.write_bytes("\n".join([*lines, "", ""]).encode() + body.getvalue().rstrip() + b"\n")


def started(code: str) -> Catalog:
    locale = Locale.parse(code)
    return Catalog(
        locale,
        header_comment=f"# Backbone in {locale.english_name}.",
        language_team=locale.display_name.capitalize(),
    )


def engine_names(catalogues: Iterable[Catalog]) -> str:
    """The source of ENGINE_NAMES. A word that has two meanings is left out, and so is refused."""
    games, ranks = defaultdict(set), defaultdict(set)
    for catalogue in catalogues:
        for variant in CATALOGUE.values():
            if (name := catalogue.get(variant.name)) and name.string:
                games[name.string].add(variant.id)
        for rank, (english, word) in LETTERS.items():
            if (letter := catalogue.get(english, f"letter for {word}")) and letter.string:
                ranks[letter.string.upper()].add(rank)
    text = '"""The games and ranks in other languages. `make languages` writes this file."""\n'
    for title, meanings in (("GAMES_BY_NAME", games), ("RANKS_BY_LETTER", ranks)):
        entries = (
            f"    {json.dumps(word, ensure_ascii=False)}: {json.dumps(*found)},\n"
            for word, found in meanings.items()
            if len(found) == 1
        )
        text += f"\n{title} = {{\n{''.join(entries)}}}\n"
    return text


def write_engine_names() -> None:
    source = engine_names(map(read, sorted(FOLDER.glob("*.po"))))
    ENGINE_NAMES.write_text(source, encoding="utf-8", newline="\n")


def main(codes: list[str]) -> int:
    source, found = template(), 0
    for path in sorted({*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in codes)}):
        catalogue = read(path) if path.exists() else started(path.stem)
        catalogue.update(source)
        write(catalogue, path)
        for problem in problems(catalogue, source):
            print(f"{path.name}: {problem}")
            found += 1
    write_engine_names()
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main([code.replace("-", "_") for code in sys.argv[1:]]))
